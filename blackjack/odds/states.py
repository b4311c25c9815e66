"""The engine's rules as look-up tables.

Hands of one kind and total play alike, so the engine is asked about one example of each.
A state is an index into those examples.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from blackjack.engine.hand import Hand, Kind
from blackjack.odds.counts import VALUES, Flags, Ints

EMPTY = 0


def examples() -> tuple[Hand, ...]:
    return _explore()[0]


def next_state() -> Ints:
    """By state and card value."""
    return _explore()[1]


def states_where(is_true: Callable[[Hand], bool]) -> Flags:
    return np.array([is_true(hand) for hand in examples()])


@cache
def _explore() -> tuple[tuple[Hand, ...], Ints]:
    hands = [Hand()]
    states = {_likeness(hands[EMPTY]): EMPTY}

    def state_of(hand: Hand) -> int:
        state = states.setdefault(_likeness(hand), len(hands))
        if state == len(hands):
            hands.append(hand)
        return state

    # `hands` grows during the loop, until no card leads anywhere new.
    steps = [[state_of(hand.add(card)) for card in VALUES] for hand in hands]
    return tuple(hands), np.array(steps)


def _likeness(hand: Hand) -> tuple[Kind, int | None]:
    return hand.kind, None if hand.is_bust else hand.total
