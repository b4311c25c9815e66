"""How the dealer finishes, for one deck or for a thousand at once.

With (n)k for n(n-1)…(n-k+1), a deck of n cards, c of each value, gives the dealer
a final set of k cards, d of each value, with the chance  orders × ∏ (c)d / (n)k.

Nothing here is a matrix product of floats, so NumPy never wakes its BLAS threads.
"""

from dataclasses import dataclass
from functools import cache
from math import perm
from typing import Literal

import numpy as np

from blackjack.engine.cards import DECK
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.odds.counts import FULL_DECK, ONE_CARD, Flags, Floats, Ints, distinct, encode
from blackjack.odds.draws import Draws, every_draw
from blackjack.odds.states import EMPTY, examples, next_state, states_where

Finish = int | Literal["bust"]

_FALLING = np.array([[perm(n, k) for k in range(LIMIT)] for n in range(len(DECK) + 1)], float)
# A deck of fewer than k cards has no way to give k, so zero is the right quotient.
_OVER_FALLING = np.divide(1, _FALLING, out=np.zeros_like(_FALLING), where=_FALLING > 0)
# Ace to three, and the rest. Decks and final sets come in only about a hundred variants
# of each half, so the product over a half is worked out once and then looked up.
_LOW, _HIGH = slice(None, 3), slice(3, None)
# Decks times final sets in one step: few enough to stay in the processor's cache.
_BLOCK = 16_000


@dataclass(frozen=True, slots=True)
class _Half:
    variants: Ints
    which: Ints
    """The variant of each row that was split."""

    @classmethod
    def of(cls, counts: Ints, values: slice) -> "_Half":
        return cls(*distinct(counts[:, values]))


@dataclass(frozen=True, slots=True)
class Dealer:
    """Everything about one up-card that holds whatever is left in the deck."""

    finishes: dict[Finish, Hand]
    """An example of each, lowest first."""
    _spans: tuple[slice, ...]
    """For each finish, its final sets: a run of the rows below."""
    _orders: Floats
    _sizes: Ints
    _low: _Half
    _high: _Half
    _unfinished: frozenset[int]
    """Codes of the sets after which the dealer must still draw."""

    def can_run_out(self, decks: Ints) -> bool:
        """Whether the dealer could draw the whole of one of the decks and still need a card."""
        return not self._unfinished.isdisjoint(encode(decks).tolist())

    def finish_chances(self, deck: Ints) -> dict[Finish, float]:
        chance = self._orders * _OVER_FALLING[deck.sum()].take(self._sizes)
        for half, values in (self._low, _LOW), (self._high, _HIGH):
            chance *= _FALLING[deck[values], half.variants].prod(axis=1).take(half.which)
        sums = np.array([chance[span].sum() for span in self._spans])
        # Dividing by the sum makes a certain finish exactly 1.
        return dict(zip(self.finishes, (sums / sums.sum()).tolist(), strict=True))

    def chance_of_any(self, decks: Ints, wanted: Flags) -> Floats:
        """For each deck, the chance of one of the finishes flagged in its row of `wanted`."""
        low, high = _Half.of(decks, _LOW), _Half.of(decks, _HIGH)
        low_ways = _ways(low.variants, self._low.variants)
        high_ways = _ways(high.variants, self._high.variants)
        sizes = decks.sum(axis=1)
        fewest = sizes.min()
        over_falling = _OVER_FALLING[fewest : sizes.max() + 1]
        chance = np.zeros(len(decks))
        for span, flags in zip(self._spans, wanted.T, strict=True):
            if len(rows := np.flatnonzero(flags)):
                weights = over_falling.take(self._sizes[span], axis=1) * self._orders[span]
                chance[rows] += _sum_of_products(
                    (low_ways.take(self._low.which[span], axis=1), low.which[rows]),
                    (high_ways.take(self._high.which[span], axis=1), high.which[rows]),
                    (weights, sizes[rows] - fewest),
                )
        return chance


@cache
def dealer_showing(up: int, rules: HouseRules) -> Dealer:
    must_draw = states_where(lambda hand: dealer_must_draw(hand, rules))
    draws = every_draw(next_state()[EMPTY, up], FULL_DECK - ONE_CARD[up], must_draw)
    done = [examples()[state] for state in np.flatnonzero(~must_draw)]
    finishes = {_finish(hand): hand for hand in sorted(done, key=lambda hand: hand.total)}
    finals, spans = _by_finish(draws.take(~must_draw[draws.state]), list(finishes))
    return Dealer(
        finishes,
        spans,
        finals.orders,
        finals.counts.sum(axis=1),
        _Half.of(finals.counts, _LOW),
        _Half.of(finals.counts, _HIGH),
        frozenset(encode(draws.counts[must_draw[draws.state]]).tolist()),
    )


def _by_finish(finals: Draws, finishes: list[Finish]) -> tuple[Draws, tuple[slice, ...]]:
    of_state = [_finish(hand) for hand in examples()]
    groups = [
        np.flatnonzero(np.array([each == finish for each in of_state])[finals.state])
        for finish in finishes
    ]
    edges = np.cumsum([0, *map(len, groups)]).tolist()
    return finals.take(np.concatenate(groups)), tuple(map(slice, edges, edges[1:]))


def _finish(hand: Hand) -> Finish:
    return "bust" if hand.is_bust else hand.total


def _ways(decks: Ints, drawn: Ints) -> Floats:
    """∏ (c)d, for each row c of `decks` and each row d of `drawn`."""
    ways = np.ones((len(decks), len(drawn)))
    falling = _FALLING[: decks.max() + 1]
    for left, taken in zip(decks.T, drawn.T, strict=True):
        ways *= falling.take(taken, axis=1).take(left, axis=0)
    return ways


def _sum_of_products(*factors: tuple[Floats, Ints]) -> Floats:
    """Σⱼ a[p, j] b[q, j] c[r, j], for three tables and three equally long lists of rows."""
    (a, p), (b, q), (c, r) = factors
    sums = np.empty(len(p))
    step = _BLOCK // a.shape[1]
    for start in range(0, len(p), step):
        block = slice(start, start + step)
        product = a.take(p[block], axis=0)
        product *= b.take(q[block], axis=0)
        sums[block] = np.einsum("ij,ij->i", product, c.take(r[block], axis=0))
    return sums
