"""Cards as ten counts, ace first and the ten-valued last. Order and suits change no chance."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from blackjack.engine.cards import COPIES_OF_A_RANK, DECK, Card, Rank

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

VALUES = tuple(Card(rank) for rank in Rank if not rank.is_face)
ONE_CARD = np.eye(len(VALUES), dtype=np.int64)
# Only the last count can pass four, and the leading digit of a number has no limit.
_PLACES = (COPIES_OF_A_RANK + 1) ** np.arange(len(VALUES), dtype=np.int64)


def value_index(rank: Rank) -> int:
    return rank.low_value - 1


def count_values(ranks: Iterable[Rank]) -> Ints:
    return np.bincount([value_index(rank) for rank in ranks], minlength=len(VALUES))


def encode(counts: Ints) -> Ints:
    """One number for each row of counts. Adding cards adds their codes."""
    return counts @ _PLACES[: counts.shape[-1]]


def distinct(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, and which of them each row is."""
    _, first, which = np.unique(encode(counts), return_index=True, return_inverse=True)
    return counts[first], which


FULL_DECK = count_values(card.rank for card in DECK)
