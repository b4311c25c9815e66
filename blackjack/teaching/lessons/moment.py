"""What the first game shows between two taps."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.engine.round import Round

NEXT = "next"
"""The choice that leaves a round."""


@dataclass(frozen=True)
class Moment:
    played: Round
    sentence: str
    choices: Mapping[str, str]
    """Labels, by id."""
    note: str = ""
    right: str | None = None
    """The one choice that the rules allow, where the others are mistakes."""
    correction: str = ""
    """What to say to a mistake."""
    dealt: int | None = None
    """How many cards are out, while the learner deals them."""
    focus: int | None = None
    """The seat being asked about, if it is not the one in turn."""
    settled: int | None = None
    """How many players have been given their points, while the learner awards them."""
    new_moves: int = 1
    """How many of the round's last moves have only just happened."""
    is_last: bool = False
