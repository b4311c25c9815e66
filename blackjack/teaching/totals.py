"""Hands that make a given total, for explaining a term such as "soft 17"."""

from itertools import combinations_with_replacement

from blackjack.engine.cards import Rank
from blackjack.engine.hand import Hand, Kind
from blackjack.engine.oddities import table_oddities

_VALUES = [rank for rank in Rank if not rank.is_face]


def hands_making(total: int, kind: Kind | None) -> list[Hand]:
    """One hand of each length, kind and number of aces, the simplest first."""
    samples: dict[tuple[int, Kind, int], Hand] = {}
    for length in (2, 3):
        for ranks in combinations_with_replacement(_VALUES, length):
            hand = Hand.of(*ranks)
            if hand.total == total and kind in (None, hand.kind) and not table_oddities([hand]):
                samples.setdefault((length, hand.kind, hand.aces), hand)
    return list(samples.values())[:4]
