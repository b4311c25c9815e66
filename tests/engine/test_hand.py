from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Hand, HouseRules, dealer_must_draw
from blackjack.engine.cards import Rank

IN_A_DECK = {"A": 4, **{str(number): 4 for number in range(2, 10)}, "10": 16}
hands = st.lists(st.sampled_from(list(Rank)), min_size=1, max_size=12)


def count_by_trying_everything(ranks):
    """Every choice of 1 or 11 for every ace; keep the best."""
    choices = [(1, 11) if r == "A" else (10,) if r in "JQK" else (int(r),) for r in ranks]
    ways = [(sum(way), 11 in way) for way in product(*choices)]
    return max((way for way in ways if way[0] <= 21), default=min(ways))


def every_hand(held=(), start=0):
    """Each set of values that one deck allows, up to the card that takes it over 21."""
    yield held
    if sum(1 if rank == "A" else int(rank) for rank in held) <= 21:
        for index, rank in enumerate(IN_A_DECK):
            if index >= start and held.count(rank) < IN_A_DECK[rank]:
                yield from every_hand((*held, rank), index)


def test_every_hand_one_deck_allows():
    standing = 0
    for ranks in every_hand():
        total, soft = count_by_trying_everything(ranks)
        hand = Hand.of(*ranks)
        assert (hand.total, hand.is_soft, hand.is_bust) == (total, soft, total > 21), ranks
        assert dealer_must_draw(hand) == (total <= 16)
        assert dealer_must_draw(hand, HouseRules(True)) == (
            total <= 16 or (total, soft) == (17, True)
        )
        standing += total <= 21
    assert standing > 1500


def test_nine_sets_of_values_make_soft_17():
    hands = [Hand.of(*ranks) for ranks in every_hand()]
    assert sum(hand.is_soft and hand.total == 17 for hand in hands) == 9


@pytest.mark.parametrize(
    ("ranks", "values"),
    [("A 6", (11, 6)), ("A 6 9", (1, 6, 9)), ("5 A A", (5, 11, 1)), ("J Q K", (10, 10, 10))],
)
def test_which_ace_counts_what(ranks, values):
    assert Hand.of(*ranks.split()).values == values


@given(hands, st.randoms())
def test_any_order_gives_the_independent_count(ranks, random):
    expected = count_by_trying_everything(ranks)
    random.shuffle(ranks)
    hand = Hand.of(*ranks)
    assert (hand.total, hand.is_soft) == expected


@given(hands, st.sampled_from(list(Rank)))
def test_one_card_never_busts_a_soft_hand(ranks, extra):
    assert not (Hand.of(*ranks).is_soft and Hand.of(*ranks, extra).is_bust)


@pytest.mark.parametrize("written", ["Hand.of()", "Hand.of('A', '6')", "Hand.of('10H', 'K', 'AS')"])
def test_repr_is_the_call_that_makes_the_hand(written):
    assert repr(eval(written)) == written
