import pytest

from tests.browser.visitor import NO_STORAGE

PROGRESS = "blackjack.progress"
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { lang: "en-GB", localService: true }, { lang: "nb-NO", localService: false }];
    speechSynthesis.speak = ({ text }) => spoken.push(text.trim());
"""


def finish_first_step(visitor):
    return visitor.go("card-values?step=numbers").add("7 8")


def test_the_learner_plays_the_dealer_and_a_wrong_move_is_only_explained(visitor):
    visitor.open("dealer-rule?step=you-deal")
    dealer = ".task .seat:first-child"
    assert visitor.cards(dealer) == ["7", "back"]
    visitor.click("[data-move=turn]").tap("Stand").sees("11 is below 17", ".task")
    assert visitor.cards(dealer) == ["7", "4"]
    visitor.tap("Draw").tap("Draw").tap("Stand").sees("Yes! Hard 19.", ".task")


def test_the_points_table_lights_a_row_for_each_player(visitor):
    visitor.open("scoring?step=free-play").add("10 8")
    visitor.click("[data-seat=p1]").add("K 9").click("[data-seat=p2]").add("9 9")
    lit = visitor.page.locator(".points [aria-current] th").all_inner_texts()
    assert lit == ["Player is higher", "Equal totals"]


def test_a_child_flips_an_ace_back_from_the_wall(visitor):
    visitor.open("aces?step=too-big").tap("My turn!").tap("Done!")
    assert visitor.status.startswith("26 hits the wall")
    visitor.tap("Flip the ace, now 11")
    assert visitor.text(".piece.is-ace").split()[0] == "1"
    assert visitor.tap("Done!").status.endswith("You have 16.")


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "cheer"), ("reduce", "none")])
def test_the_celebration_respects_reduced_motion(new_visitor, motion, animation):
    visitor = new_visitor(reduced_motion=motion).open("aces").tap("My turn!")
    star = visitor.click(".choice[data-choice='7']").page.locator(".cheer .star").first
    assert star.evaluate("star => getComputedStyle(star).animationName") == animation


def test_reading_aloud_needs_a_voice_on_the_device(new_visitor):
    visitor = new_visitor(script=VOICES).open("aces").tap("Read aloud")
    assert visitor.page.evaluate("spoken") == ["2 and 3 make 5."]
    assert not visitor.tap("Norsk").page.locator(".speak").is_visible()


def test_a_practice_answer_counts_once_and_is_remembered(visitor):
    visitor.open("practice?seed=1").page.locator(".choice").first.dblclick()
    visitor.settle().sees("out of 1 so far")
    assert visitor.reload().text(".counter") == "Question 2"


def test_guessing_fails_the_ready_check_and_each_miss_links_to_its_step(visitor):
    visitor.open("practice?mode=ready&seed=1")
    while visitor.page.locator(".choice").count():
        visitor.click(".choice").click("[data-do=next]")
    visitor.sees("Not quite yet")
    title = visitor.text(".misses a")
    visitor.click(".misses a")
    assert title == f"{visitor.text('h1')}: {visitor.text('.step h2')}"


def test_progress_outlives_the_server_is_shared_by_languages_and_resets(new_visitor, own_server):
    visitor = finish_first_step(new_visitor(own_server.url))
    own_server.kill()
    own_server.start()
    visitor.open("learn?lang=nb").sees("1 av 6")
    visitor.tap("English").follow("Continue where you left off")
    assert visitor.text(".step h2") == "Face cards count 10"
    visitor.follow("Learn").tap("Reset my progress").tap("Yes, reset").sees("Start the course")
    assert PROGRESS not in visitor.stored()


def test_with_storage_blocked_the_course_works_and_says_so(new_visitor):
    visitor = finish_first_step(new_visitor(script=NO_STORAGE))
    visitor.sees("This browser will not store anything")
    visitor.follow("Learn").sees("1 of 6")


def test_damaged_progress_is_set_aside_and_the_course_works(visitor):
    visitor.open().store(PROGRESS, "{broken")
    visitor.follow("Learn").sees("Your saved progress could not be read")
    finish_first_step(visitor).follow("Learn").sees("1 of 6")
    assert "{broken" in visitor.stored().values()


def test_progress_from_a_newer_release_is_left_alone(visitor):
    newer = '{"format": "blackjack-at-home/progress", "version": 99}'
    visitor.open().store(PROGRESS, newer)
    finish_first_step(visitor).sees("saved by a newer version")
    assert visitor.stored()[PROGRESS] == newer


def test_two_visitors_share_nothing(new_visitor):
    one, other = new_visitor(), new_visitor().open("?hand=A,6")
    finish_first_step(one).start_sheet("Åse", "Ben").go("?hand=A,6").click(".switch").tap("Norsk")
    assert other.tap("Undo").add("6").status == "Soft 17. The dealer stands."
    assert "1 of 6" not in other.follow("Learn").text()
    assert "Åse" not in other.go("score-sheet").text()


def test_the_explanation_of_an_answer_comes_into_view(new_visitor):
    visitor = new_visitor(reduced_motion="reduce").open("scoring?step=both-over")
    box = visitor.tap("Tie: 0 points").page.locator(".feedback").bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= 740


def test_a_tap_flips_an_ace_in_the_childrens_free_play(visitor):
    assert visitor.open("aces?step=free-play").add("A 5").status == "11 + 5 = 16"
    assert visitor.tap("Flip the ace, now 11").status == "1 + 5 = 6"
    assert visitor.add("K").status == "1 + 5 + 10 = 16"
    assert visitor.tap("Flip the ace, now 1").status == "11 + 5 + 10 = 26. Crash!"


def test_a_child_is_told_of_a_dead_end_and_of_a_hand_found_before(visitor):
    visitor.open("aces?step=make-21").tap("My turn!")
    assert visitor.add("2").status == "You need 4 more to reach 21."
    assert visitor.tap("Undo").add("9").status.startswith("From 14, these cards cannot make 21.")
    assert visitor.go("aces?step=soft-17s").tap("My turn!").add("6").status.startswith("That is")
    assert visitor.tap("Clear").add("6").status.startswith("You have found that one already.")
