import pytest

from blackjack import BlackjackError, Hand, HouseRules, settle
from blackjack.engine.dealer import play_dealer
from blackjack.engine.oddities import table_oddities
from tests.cases import read_cases


def hand(text):
    return Hand.of(*text.split())


@pytest.mark.parametrize("case", read_cases("rounds"), ids=lambda case: case["what it shows"])
def test_rounds(case):
    player, dealer = hand(case["player"]), hand(case["dealer"])
    if case["outcome"] == "unfinished":
        with pytest.raises(BlackjackError) as caught:
            settle(player, dealer)
        assert caught.value.code == "unfinished"
    else:
        result = settle(player, dealer)
        assert (result.outcome, result.points) == (case["outcome"], int(case["points"]))


def test_soft_17_is_unfinished_where_the_dealer_hits_it():
    with pytest.raises(BlackjackError, match="unfinished"):
        settle(hand("10 8"), hand("A 6"), HouseRules(dealer_hits_soft_17=True))


def test_the_dealer_plays_step_by_step():
    steps = play_dealer(hand("A 5"), hand("9 2 K"))
    assert [(step.hand.total, step.action) for step in steps] == [
        (16, "draw"),
        (15, "draw"),
        (17, "stand"),
    ]


def test_a_dealer_without_cards_to_draw_is_an_error():
    with pytest.raises(BlackjackError, match="too_few_cards"):
        play_dealer(hand("2 2"), hand("3"))


@pytest.mark.parametrize(
    ("player", "dealer", "codes"),
    [
        ("A A A", "A A", ["too_many_of_rank"]),
        ("K Q 5 2", "", ["cards_after_bust"]),
        ("K Q", "A 6 3", ["dealer_drew_on"]),
        ("K Q A", "K 6 9", []),
    ],
)
def test_oddities(player, dealer, codes):
    assert [oddity.code for oddity in table_oddities([hand(player)], hand(dealer))] == codes
