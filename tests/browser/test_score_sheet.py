import pytest

from tests.browser.relay import Relay
from tests.browser.visitor import NO_STORAGE

FULL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"


def test_an_evening_with_a_correction_a_newcomer_and_a_shared_win(visitor):
    visitor.start_sheet("Åse", "Ben").sees("The dealer stands on soft 17. We play 2 rotations.")
    visitor.record("Ben").record("Åse").tap("Undo round 2").record()
    assert visitor.standings() == {"Ben": 1, "Åse": 0}
    visitor.click("#rounds summary").tap("Correct round 2").record("Åse")
    visitor.click("#people summary").type("textarea", "Åse\nBen\nKari").tap("Change the seating")
    visitor.sees("Round 3 of 5")
    visitor.record("Ben").record("Åse", "Kari").record().sees("Åse and Ben share first place")
    assert [row[0] for row in visitor.rows(".standings")] == ["1 shared", "1 shared", "3"]


def test_entered_hands_tick_the_winners(visitor):
    visitor.start_sheet("Åse", "Ben", "Kari").tap("In doubt? Enter the hands").add("10 8")
    visitor.click("[data-seat=p0]").add("K 9").click("[data-seat=p1]").add("A 7").tap("Save")
    assert visitor.standings() == {"Ben": 1, "Åse": 0, "Kari": 0}


@pytest.mark.parametrize(
    ("names", "message"),
    [(("Åse", "åse"), "is there twice"), (("Åse", "", "Ben"), "Name number 2 is empty")],
)
def test_bad_names_are_explained_and_left_in_the_form(visitor, names, message):
    visitor.start_sheet(*names).sees(message, "#setup")
    assert visitor.page.locator("textarea").input_value() == "\n".join(names)


def test_a_double_tap_on_save_records_one_round(visitor):
    visitor.start_sheet("Åse", "Ben").tick("Ben").button("Save").dblclick(delay=100)
    visitor.settle().reload().sees("Round 2 of 4")


def test_a_new_sheet_leaves_the_unfinished_one(visitor):
    visitor.start_sheet("Åse", "Ben").record("Ben").start_sheet("Kari", "Ola").click(
        ".shelf button"
    )
    assert visitor.reload().standings() == {"Ben": 1, "Åse": 0}


def test_a_save_while_the_connection_is_down_counts_once_it_is_back(new_visitor, server):
    with Relay(server) as network:
        visitor = new_visitor(network.url).start_sheet("Åse", "Ben")
        network.cut()
        visitor.tick("Ben").button("Save").click()
        visitor.sees("No connection", "#connection")
        assert "Round 1 saved" not in visitor.text()
        network.mend()
        visitor.sees("Round 1 saved")
        assert visitor.reload().standings() == {"Ben": 1, "Åse": 0}


def test_the_sheet_survives_a_killed_server(new_visitor, own_server):
    visitor = new_visitor(own_server.url).start_sheet("Åse", "Ben").record("Ben")
    own_server.kill()
    visitor.tick("Åse").button("Save").click()
    visitor.sees("No connection", "#connection")
    own_server.start()
    visitor.sees("Round 2 saved")
    assert visitor.record("Ben").open("score-sheet").standings() == {"Ben": 2, "Åse": 1}


def test_the_sheet_survives_a_locked_phone(visitor):
    visitor.start_sheet("Åse", "Ben").record("Ben")
    discarded, woken = visitor.page, visitor.new_tab()
    discarded.close()
    assert woken.open("score-sheet").record("Åse").standings() == {"Åse": 1, "Ben": 1}


def test_a_second_tab_follows_the_first(visitor):
    other = visitor.start_sheet("Åse", "Ben").new_tab().open("score-sheet")
    visitor.record("Ben")
    other.sees("changed in another tab")
    assert other.record("Åse").standings() == {"Åse": 1, "Ben": 1}


def test_a_tab_that_is_behind_cannot_overwrite_the_other(new_visitor, server):
    with Relay(server) as network:
        first = new_visitor(network.url).start_sheet("Åse", "Ben", "Kari").tick("Ben").settle()
        second = first.new_tab().open("score-sheet").tick("Kari").settle()
        network.delay = 1
        for tab in (first, second):
            tab.button("Save").click()
        network.delay = 0
        first.sees("Round 2 of 6")
        second.sees("Round 2 of 6")
        said = {tab: "changed in another tab" in tab.settle().text() for tab in (first, second)}
        assert sorted(said.values()) == [False, True]
        saved, lost = ("Kari", "Ben") if said[first] else ("Ben", "Kari")
        assert first.reload().standings() == {saved: 1, lost: 0, "Åse": 0}


def test_another_visitor_cannot_open_the_sheet_by_its_link(visitor, new_visitor):
    link = visitor.start_sheet("Åse", "Ben").page.url.split("/")[-1]
    stranger = new_visitor().open(link)
    stranger.sees("That sheet is not in this browser")
    assert "Åse" not in stranger.page.content()


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_saved_is_not_said_when_it_is_not_true(new_visitor, fault):
    visitor = new_visitor(script=NO_STORAGE if fault == "blocked" else None)
    visitor.start_sheet("Åse", "Ben")
    if fault == "full":
        visitor.page.evaluate(FULL_STORAGE)
    visitor.record("Ben").sees("storage is blocked or full")
    assert visitor.text(".saved") == ""
    assert visitor.standings() == {"Ben": 1, "Åse": 0}


def test_the_play_tab_leads_back_to_the_evening(visitor):
    visitor.start_sheet("Åse", "Ben").record("Ben").follow("Look up").follow("Play")
    assert visitor.follow("Score sheet: go on with round 2 of 4").standings()["Ben"] == 1
