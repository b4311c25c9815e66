import pytest

from blackjack import BlackjackError, Hand
from blackjack.engine.cards import Card, Rank, Suit
from blackjack.odds import chances
from blackjack.odds.unseen import unseen_cards

TEN_OF_HEARTS = Card(Rank.TEN, Suit.HEARTS)


def test_thirteen_ranks_with_the_busting_ones_marked():
    groups = unseen_cards(Hand.of("K", "6"), Hand.of("6"), Hand.of(*"AAAA"))
    assert [group.rank for group in groups] == list(Rank)
    assert [group.count for group in groups] == [0, 4, 4, 4, 4, 2, 4, 4, 4, 4, 4, 4, 3]
    assert [group.busts for group in groups] == [False] * 5 + [True] * 8


def test_no_card_busts_a_soft_hand():
    assert not any(group.busts for group in unseen_cards(Hand.of("A", "9"), Hand.of("2")))


def test_surplus_tens_are_the_face_cards_nobody_named():
    groups = unseen_cards(Hand.of("10", "10"), Hand.of("10"), Hand.of(*["10"] * 4, *"JJJ"))
    assert [group.count for group in groups[-4:]] == [0, 0, 2, 4]


@pytest.mark.parametrize("function", [chances, unseen_cards])
@pytest.mark.parametrize(
    ("hand", "up", "seen", "code", "fields"),
    [
        (Hand(), Hand.of("5"), None, "empty", {}),
        (Hand.of("5"), Hand(), None, "one_up_card", {"count": 0}),
        (Hand.of("5"), Hand.of("5", "6"), None, "one_up_card", {"count": 2}),
        (Hand.of(*"KK"), Hand.of("K"), Hand.of(*"KK"), "impossible_cards", {"card": Card("K")}),
        (
            Hand.of("K"),
            Hand.of("Q"),
            Hand.of(*["10"] * 15),
            "impossible_cards",
            {"card": Card("10")},
        ),
        (
            Hand((TEN_OF_HEARTS,)),
            Hand((TEN_OF_HEARTS,)),
            None,
            "impossible_cards",
            {"card": TEN_OF_HEARTS},
        ),
    ],
)
def test_bad_input(function, hand, up, seen, code, fields):
    with pytest.raises(BlackjackError) as raised:
        function(hand, up, seen)
    assert (raised.value.code, raised.value.fields) == (code, fields)
