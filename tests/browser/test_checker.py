import pytest

from tests.browser.relay import Relay

BURST = """async ([ranks, pause]) => {
    const seen = [];
    const look = () => seen.push([
        document.querySelector("[data-seat]").dataset.cards,
        document.querySelector(".verdict").textContent.trim(),
    ]);
    document.querySelector(".book").addEventListener("painted", look);
    for (const rank of ranks) {
        document.querySelector(`[data-add="${rank}"]`).click();
        look();
        await new Promise((done) => setTimeout(done, pause));
    }
    return seen;
}"""
VERDICTS = {
    "A": "Soft 11. The dealer draws.",
    "A,5": "Soft 16. The dealer draws.",
    "A,5,5": "Soft 21. The dealer stands.",
    "A,5,5,K": "Hard 21. The dealer stands.",
    "A,5,5,K,2": "23 is over 21. The hand is bust.",
}


@pytest.mark.parametrize(
    ("locale", "keys", "verdict", "rule"),
    [
        ("en-GB", ("Add ace", "Add 6"), "Soft 17. The dealer stands.", "includes soft 17"),
        ("nb-NO", ("Legg til ess", "Legg til 6"), "Mykt 17. Giveren stopper.", "også på mykt 17"),
    ],
)
def test_two_taps_answer_on_a_phone_without_scrolling(new_visitor, locale, keys, verdict, rule):
    visitor = new_visitor(locale=locale).open()
    for key in keys:
        visitor.tap(key)
    assert visitor.status == verdict
    assert rule in visitor.text(".because")
    box = visitor.page.locator(".because").bounding_box()
    assert visitor.page.evaluate("scrollY") == 0
    assert box["y"] + box["height"] <= 740
    sizes = [key.bounding_box() for key in visitor.page.locator("[data-add]").all()]
    assert len(sizes) == 13
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44


@pytest.mark.parametrize("delay", [0, 0.08])
def test_a_burst_of_taps_keeps_its_order_and_never_shows_an_old_verdict(new_visitor, server, delay):
    with Relay(server) as network:
        visitor = new_visitor(network.url).open()
        network.delay = delay
        for pause in (0, 10, 30, 60, 100):
            seen = visitor.page.evaluate(BURST, [["A", "5", "5", "K", "2"], pause])
            assert list(dict.fromkeys(cards for cards, _ in seen)) == list(VERDICTS)
            assert all(verdict in ("", VERDICTS[cards]) for cards, verdict in seen)
            assert visitor.settle().status == VERDICTS["A,5,5,K,2"]
            visitor.tap("Clear")


def test_a_verdict_sent_ahead_follows_the_switch_and_is_dropped_with_it(new_visitor, server):
    with Relay(server) as network:
        visitor = new_visitor(network.url).open("?hand=A&soft17=hit")
        network.cut()
        visitor.button("Add 6").click()
        assert visitor.status == "Soft 17. The dealer draws."
        network.mend()
        visitor.settle().tap("Undo")
        network.cut()
        visitor.page.locator(".switch").click()
        visitor.button("Add 6").click()
        assert visitor.status == ""


def test_cards_can_be_removed_undone_and_cleared(visitor):
    visitor.open().add("A 6 9")
    visitor.sees("26 would be too much, so the ace now counts 1")
    assert visitor.tap("Remove 6").status == "Soft 20. The dealer stands."
    assert visitor.tap("Undo").cards() == ["A", "6", "9"]
    assert visitor.tap("Clear").cards() == []
    assert visitor.tap("Undo").status == "Hard 16. The dealer draws."


def test_the_address_reproduces_a_round_and_adds_no_history(visitor, new_visitor):
    before = visitor.open().page.evaluate("history.length")
    visitor.add("K 9").tap("Add the dealer's hand").add("10 6")
    assert "must still draw" in visitor.status
    verdict = visitor.add("2").status
    assert verdict == "Player wins with hard 19 against hard 18: 1 point."
    assert visitor.page.evaluate("history.length") == before
    assert new_visitor().open(visitor.page.url.split("/")[-1]).status == verdict


def test_a_damaged_link_says_so_and_the_builder_works(visitor):
    visitor.open("?hand=A,<b>zebra</b>").sees("could not be read (“A,<b>zebra</b>”)")
    assert visitor.add("A 6").status == "Soft 17. The dealer stands."


def test_switching_language_keeps_the_hand_and_lasts(visitor):
    visitor.open().add("A 6").tap("Norsk")
    assert visitor.status == "Mykt 17. Giveren stopper."
    assert visitor.page.locator("html").get_attribute("lang") == "nb"
    assert visitor.follow("Slå opp").text("h1") == "Reglene"
    assert visitor.open("odds").text("h1") == "Bør jeg trekke?"


def test_a_typed_question_is_answered_and_a_typo_leaves_the_hand(visitor):
    visitor.open().page.locator(".typed").press_sequentially("er ess + 6 mykt 17?", delay=40)
    assert visitor.settle().status.startswith("Yes")
    assert visitor.page.locator(".typed").input_value() == "er ess + 6 mykt 17?"
    visitor.type(".typed", "kign 5").sees("Did you mean “king”?")
    assert visitor.cards(".seats") == ["A", "6"]
    visitor.type(".typed", "hard 16").click(".sample")
    assert visitor.status == "Hard 16. The dealer draws."


@pytest.mark.parametrize("text", ["does the dealer stand on 17", "I have 20", "kign", "A 6 kign"])
def test_a_half_typed_word_leaves_no_card_behind(visitor, text):
    visitor.open("?hand=A,6")
    for length in range(1, len(text) + 1):
        visitor.type(".typed", text[:length])
    assert visitor.cards(".seats") == ["A", "6"]


def test_a_question_without_cards_still_gets_an_answer(visitor):
    visitor.open().type(".typed", "does the dealer hit on soft 17?").sees("includes soft 17")
    visitor.type(".typed", "må giveren trekke på 16?").sees("must draw, because 16 is below 17")
    visitor.type(".typed", "is 22 bust").sees("22 is over 21, so the hand has lost.")
    visitor.type(".typed", "what happens if we both bust").follow("Look it up in the rules")
    assert visitor.text(".entry h3") == "“We both went over!”"


def test_back_returns_to_the_same_place_in_the_rules(visitor):
    link = visitor.open("rules").page.locator("#five-cards .entry-links a")
    link.scroll_into_view_if_needed()
    place = link.bounding_box()["y"]
    visitor.click("#five-cards .entry-links a").page.go_back()
    visitor.settle()
    assert link.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_the_soft_17_switch_is_marked_and_stays_out_of_the_lessons(visitor):
    visitor.open("?hand=A,6").click(".switch")
    assert visitor.status == "Soft 17. The dealer draws."
    visitor.sees("Switched on: dealer hits soft 17")
    visitor.go("dealer-rule?step=free-play&soft17=hit").add("A 6")
    assert visitor.status == "Soft 17. The dealer stands."


def test_a_verdict_leads_to_its_rule_and_back(visitor):
    visitor.open().add("A 6").follow("See the rule")
    assert "soft 17" in visitor.text(".entry.is-linked")
    assert 0 <= visitor.page.locator(".is-linked").bounding_box()["y"] < 100
    visitor.page.go_back()
    assert visitor.settle().status == "Soft 17. The dealer stands."


def test_a_searched_rule_opens_its_example_in_the_checker(visitor):
    visitor.open("rules").type("[name=q]", "we both went over").click(".entry-links a")
    assert "over 21: no point" in visitor.status


def test_the_checker_leads_to_the_odds_for_its_hand(visitor):
    visitor.open("?hand=10,6&dealer=10").follow("Should I hit?")
    assert visitor.status.startswith("Stand: you win about 21 rounds in 100. Hit: about 20.")
    visitor.sees("29 cards that take you over")
    visitor.sees("With 16, you get the point only when the dealer goes over 21.")
    visitor.add("3").sees("and also against 17 and 18.")


def test_a_tap_on_the_page_being_left_is_not_applied_to_the_next(new_visitor, server):
    with Relay(server) as network:
        visitor = new_visitor(network.url).open()
        key = visitor.button("Add 5").bounding_box()
        network.delay = 0.3
        visitor.page.get_by_role("link", name="New? Start the course").click()
        visitor.page.mouse.click(key["x"] + 5, key["y"] + 5)
        assert visitor.settle().text("h1") == "Card values"
        assert visitor.cards(".task") == []
