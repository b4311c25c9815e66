"""Small tasks. A task states cards or a goal, never an answer."""

from dataclasses import dataclass, field
from typing import ClassVar

from blackjack.engine.dealer import DealerDecision, DealerReason
from blackjack.engine.hand import Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Reason, settle
from blackjack.teaching.lessons.examples import dealer_steps
from blackjack.teaching.quiz.answers import right_choice
from blackjack.teaching.quiz.question import Ask, Question


@dataclass(frozen=True)
class Build:
    """Build a hand that meets every condition given."""

    type: ClassVar = "build"
    start: Hand = field(default_factory=Hand)
    """Dealt for the learner, and not removable."""
    total: int | None = None
    kind: Kind | None = None
    cards: int | None = None
    aces: int = 0
    """At least this many, and likewise `faces`."""
    faces: int = 0
    decision: DealerReason | None = None
    dealer: Hand | None = None
    others: tuple[Hand, ...] = ()
    result: Reason | None = None
    """The row of the points table to reach against `dealer`."""
    find: int = 1
    """How many different hands to find."""
    offer: Hand | None = None
    """The only ranks on the keypad."""

    def __post_init__(self) -> None:
        if (self.result is None) != (self.dealer is None):
            raise ValueError("`result` and `dealer` go together")
        if not any((self.total, self.kind, self.cards, self.decision, self.result)):
            raise ValueError("a build task needs a total, kind, cards, decision or result")
        if self.find < 1:
            raise ValueError("`find` must be at least 1")
        if self.dealer is not None:
            settle(Hand.of("2"), self.dealer)


@dataclass(frozen=True)
class Quiz:
    """Predict, then see."""

    type: ClassVar = "question"
    ask: Ask
    players: tuple[Hand, ...] = ()
    dealer: Hand | None = None
    dealer_hits_soft_17: bool = False

    def __post_init__(self) -> None:
        right_choice(self.question)

    @property
    def question(self) -> Question:
        return Question(self.ask, self.players, self.dealer, HouseRules(self.dealer_hits_soft_17))


@dataclass(frozen=True)
class PlayDealer:
    type: ClassVar = "play-dealer"
    cards: Hand
    players: tuple[Hand, ...] = ()

    def __post_init__(self) -> None:
        dealer_steps(self.cards)

    @property
    def steps(self) -> tuple[DealerDecision, ...]:
        return dealer_steps(self.cards)


@dataclass(frozen=True)
class Count:
    """For children: pick the total from three numbers."""

    type: ClassVar = "count"
    cards: Hand

    @property
    def choices(self) -> range:
        # The cards decide where the total stands, so it is not always in the middle.
        lowest = self.cards.total - self.cards.values[0] % 3
        return range(lowest, lowest + 3)


@dataclass(frozen=True)
class Flip:
    """For children: flip the aces to get as near the wall as the cards allow."""

    type: ClassVar = "flip"
    cards: Hand
    aces_start_high: bool = False
    draw: Hand | None = None
    """Must be taken first."""


Task = Build | Quiz | PlayDealer | Count | Flip
