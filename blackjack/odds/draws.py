"""Lists the sets of cards that a hand can come to hold."""

from dataclasses import dataclass

import numpy as np

from blackjack.odds.counts import ONE_CARD, Flags, Floats, Ints, encode
from blackjack.odds.states import next_state


@dataclass(frozen=True, slots=True)
class Draws:
    """One row for each set of cards drawn."""

    counts: Ints
    state: Ints
    orders: Floats
    """In how many orders the values can come without ending the hand sooner."""

    def take(self, rows: Ints | Flags) -> "Draws":
        return Draws(self.counts[rows], self.state[rows], self.orders[rows])


def every_draw(start: int, deck: Ints, goes_on: Flags) -> Draws:
    """All that can be drawn from the state `start` while `goes_on`, fewest cards first."""
    levels = [Draws(np.zeros_like(deck)[None], np.array([start]), np.ones(1))]
    while len(levels[-1].state):
        last = levels[-1]
        levels.append(_one_card_more(last.take(goes_on[last.state]), deck))
    return Draws(
        np.concatenate([level.counts for level in levels]),
        np.concatenate([level.state for level in levels]),
        np.concatenate([level.orders for level in levels]),
    )


def _one_card_more(draws: Draws, deck: Ints) -> Draws:
    row, value = np.nonzero(draws.counts < deck)
    codes = encode(draws.counts)[row] + encode(ONE_CARD)[value]
    _, first, same = np.unique(codes, return_index=True, return_inverse=True)
    orders = np.bincount(same, draws.orders[row]).astype(np.float64)
    row, value = row[first], value[first]
    return Draws(draws.counts[row] + ONE_CARD[value], next_state()[draws.state[row], value], orders)
