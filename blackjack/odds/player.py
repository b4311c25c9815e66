"""The player's chances with every hand within reach, from the longest hands back."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import settle
from blackjack.odds.counts import FULL_DECK, ONE_CARD, Flags, Floats, Ints, encode
from blackjack.odds.dealer import dealer_showing
from blackjack.odds.draws import every_draw
from blackjack.odds.states import EMPTY, examples, states_where

ROUNDING = 1e-13
"""Chances closer than this are equal: the rest is floating-point noise."""


@dataclass(frozen=True, slots=True)
class PlayerHands:
    """Every hand that is not bust, fewest cards first."""

    counts: Ints
    state: Ints
    after: Ints
    """By hand and card value: the hand that results, or one past the last for a bust."""


@dataclass(frozen=True, slots=True)
class Solution:
    """One row for each hand within reach, fewest cards first."""

    hands: Ints
    """Rows of `player_hands()`."""
    stand: Floats
    hit: Floats


@cache
def player_hands() -> PlayerHands:
    alive = states_where(lambda hand: not hand.is_bust)
    draws = every_draw(EMPTY, FULL_DECK, alive)
    draws = draws.take(alive[draws.state])
    codes = encode(draws.counts)
    by_code = np.argsort(codes)
    wanted = codes[:, None] + encode(ONE_CARD)
    nearest = by_code[np.searchsorted(codes, wanted, sorter=by_code).clip(max=len(codes) - 1)]
    exists = (codes[nearest] == wanted) & (draws.counts < FULL_DECK)
    # Column by column in memory, which makes comparing all hands with one much quicker.
    counts = np.asfortranarray(draws.counts)
    return PlayerHands(counts, draws.state, np.where(exists, nearest, len(codes)))


def solve(held: Ints, deck: Ints, up: int, rules: HouseRules) -> Solution:
    """The hand `held`, which is not bust, and all that it can grow into from `deck`."""
    counts = player_hands().counts
    hands = np.flatnonzero(((counts >= held) & (counts <= held + deck)).all(axis=1))
    decks = held + deck - counts[hands]
    stand = _stand_chances(hands, decks, up, rules)
    return Solution(hands, stand, _hit_chances(hands, decks, stand))


def levels(decks: Ints) -> list[slice]:
    """The runs of rows that have drawn equally many cards."""
    edges = [0, *(np.flatnonzero(np.diff(decks.sum(axis=1))) + 1).tolist(), len(decks)]
    return list(map(slice, edges, edges[1:]))


def _stand_chances(hands: Ints, decks: Ints, up: int, rules: HouseRules) -> Floats:
    dealer = dealer_showing(up, rules)
    if dealer.can_run_out(decks):
        raise BlackjackError("too_few_cards")
    # Most hands are high and few finishes stop them, so the misses are the shorter sum.
    win = 1 - dealer.chance_of_any(decks, _no_point(up, rules)[player_hands().state[hands]])
    return np.where(win < ROUNDING, 0, win)


def _hit_chances(hands: Ints, decks: Ints, stand: Floats) -> Floats:
    after = player_hands().after
    best = np.zeros(len(after) + 1)
    hit = np.empty_like(stand)
    for level in reversed(levels(decks)):
        rows, left = hands[level], decks[level]
        hit[level] = np.einsum("ij,ij->i", left, best[after[rows]]) / left[0].sum()
        best[rows] = np.maximum(stand[level], hit[level])
    return hit


@cache
def _no_point(up: int, rules: HouseRules) -> Flags:
    """By the player's state and the dealer's finish."""
    finishes = dealer_showing(up, rules).finishes.values()
    return np.array(
        [
            [not hand or not settle(hand, dealer, rules).points for dealer in finishes]
            for hand in examples()
        ]
    )
