"""A few varied hands for a total, for explaining a term such as "soft 17"."""

from blackjack.engine.hand import Hand, Kind
from blackjack.engine.totals import LENGTHS, hands_totalling

_MOST_SHOWN = 4
_LONG_ENOUGH = 3


def hands_making(total: int, kind: Kind | None) -> list[Hand]:
    """One hand of each length, kind and number of aces, the simplest first."""
    samples: dict[tuple[int, Kind, int], Hand] = {}
    for length in LENGTHS:
        if length <= _LONG_ENOUGH or not samples:
            for hand in hands_totalling(total, kind, length):
                samples.setdefault((length, hand.kind, hand.aces), hand)
    return list(samples.values())[:_MOST_SHOWN]
