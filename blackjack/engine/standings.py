"""Points and places, counted from a score sheet's rounds."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from blackjack.engine.outcome import Outcome
from blackjack.engine.score_sheet import ScoreSheet


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    points: int
    place: int
    is_shared: bool
    rounds: int
    """Rounds at the table, as a player or as the dealer."""


def points_of(sheet: ScoreSheet) -> dict[str, int]:
    wins = Counter(name for winners in sheet.winners for name in winners)
    return {name: wins[name] * Outcome.WIN.points for name in sheet.people}


@lru_cache(maxsize=8)
def standings(sheet: ScoreSheet) -> tuple[Standing, ...]:
    """Best first. Equal points share the place: 1, 1, 3."""
    points = points_of(sheet)
    ranked = sorted(points.values(), reverse=True)
    played = sheet.schedule[: len(sheet.winners)]
    rounds = Counter(name for each in played for name in (each.dealer, *each.players))
    table = (
        Standing(name, score, ranked.index(score) + 1, ranked.count(score) > 1, rounds[name])
        for name, score in points.items()
    )
    return tuple(sorted(table, key=lambda standing: standing.place))
