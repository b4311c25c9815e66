import json

import pytest

from blackjack.engine.house_rules import HouseRules
from blackjack.records.round_json import SavedRound, dump_round
from tests.browser.relay import Relay

DEALER, TURN = ".is-large .seat:first-child", ".is-large .seat.is-active"


def start(visitor, wanted):
    """Åse deals to Ben and Kari, from the first shuffle for which `wanted(round)` holds."""
    visitor.open("play").page.locator("textarea").fill("Åse\nBen\nKari")
    visitor.tap("Play together")
    shuffles = (SavedRound(1, ("Ben", "Kari"), str(seed)) for seed in range(10**5))
    saved = next(each for each in shuffles if wanted(each.replay(HouseRules())))
    visitor.store(round_key(visitor), dump_round(saved))
    return visitor.reload()


def round_key(visitor):
    return next(key for key in visitor.stored() if key.startswith("blackjack.round."))


def totals(*wanted):
    return lambda dealt: tuple(hand.total for hand in dealt.hands) == wanted


def test_a_round_is_played_explained_and_scored(visitor):
    start(visitor, totals(19, 18, 18))
    assert visitor.text(".game h2") == "Ben to play"
    visitor.tap("Stand").tap("Stand").tap("Turn the hidden card").tap("Draw")
    assert visitor.status.startswith("The dealer cannot draw on 18")
    assert len(visitor.cards(DEALER)) == 2
    visitor.tap("Stand").sees("19 beats the dealer's 18.")
    assert visitor.status.endswith("Ben gets a point. Ben deals next.")
    visitor.follow("Open the score sheet").sees("Round 2 of 6")
    assert visitor.standings() == {"Ben": 1, "Åse": 0, "Kari": 0}


def test_the_hidden_card_is_not_in_the_page_until_it_is_turned(visitor):
    start(visitor, lambda dealt: dealt.hands[-1].cards[1].rank == "Q")
    visitor.click(".switch").sees("rounds in 100", ".hint")
    pages = [visitor.page.content(), visitor.tap("Stand").tap("Stand").page.content()]
    hidden = visitor.tap("Turn the hidden card").cards(DEALER)[1]
    suit = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}[hidden[1]]
    assert f"queen of {suit}" in visitor.page.content()
    assert not any(f'"{hidden}"' in page or f"queen of {suit}" in page for page in pages)


@pytest.mark.parametrize(("gap", "delay"), [(0, 0), (200, 0), (600, 0.5)])
def test_a_double_tap_neither_deals_twice_nor_plays_the_next_turn(new_visitor, server, gap, delay):
    def double_tap(move):
        visitor.page.wait_for_selector(f"[data-move={move}]:not([aria-disabled])").evaluate(
            "async (key, gap) => { key.click(); await new Promise(go => setTimeout(go, gap));"
            " key.click(); }",
            gap,
        )
        visitor.settle()

    with Relay(server) as network:
        visitor = start(new_visitor(network.url), lambda dealt: dealt.hands[0].total < 9)
        network.delay = delay
        double_tap("hit")
        assert len(visitor.cards(TURN)) == 3
        double_tap("stand")
        assert visitor.text(".game h2") == "Kari to play"


def test_a_refresh_or_another_language_keeps_the_round(visitor):
    cards = start(visitor, lambda dealt: dealt.hands[0].total < 9).tap("Hit").cards()
    assert visitor.reload().cards() == cards
    assert visitor.tap("Norsk").cards() == cards
    assert visitor.open("play").cards() == cards


def test_hitting_on_21_takes_a_second_tap(visitor):
    start(visitor, lambda dealt: dealt.hands[0].total == 21).tap("Hit")
    assert len(visitor.cards(TURN)) == 2
    assert len(visitor.tap("Hit anyway").cards(TURN)) == 3


def test_a_game_alone_runs_to_its_finish_and_spares_an_unfinished_sheet(visitor):
    visitor.start_sheet("Åse", "Ben").record("Ben").follow("Play a game")
    visitor.page.locator("[name=rotations]").first.fill("2")
    visitor.tap("Play alone")
    assert visitor.page.locator(".hint").count() == 0
    visitor.tap("Stand").tap("Deal round 2").tap("Stand").sees("Rounds you won:")
    visitor.follow("Score sheet").sees("Round 2 of 4")
    assert visitor.standings() == {"Ben": 1, "Åse": 0}


def test_an_unreadable_round_is_kept_and_the_game_goes_on(visitor):
    start(visitor, bool).store(round_key(visitor), json.dumps({"moves": 7}))
    visitor.reload().tap("Deal round 1").sees("Ben to play")
    assert visitor.download("Download the unreadable data") == b'{"moves": 7}'
