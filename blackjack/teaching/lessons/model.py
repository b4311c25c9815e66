"""A lesson is a list of steps. Each may show an example and may set a task."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from blackjack.engine.hand import Hand
from blackjack.teaching.lessons.examples import Example
from blackjack.teaching.lessons.tasks import Task

FREE_PLAY = "free-play"
"""The id of the step that the runner adds to the end of every lesson."""


class Part(StrEnum):
    """The sections of the course overview."""

    BASICS = "basics"
    CHILDREN = "children"
    FURTHER = "further"


class FreePlay(StrEnum):
    """What the builder at the end of a lesson shows."""

    HAND = "hand"
    FLIP = "flip"
    DEALER = "dealer"
    TABLE = "table"
    TWO_TABLES = "two-tables"


@dataclass(frozen=True)
class Step:
    id: str
    example: Example | None = None
    task: Task | None = None


@dataclass(frozen=True)
class StepProse:
    title: str
    text: str
    task: str = ""
    grown_up: str = ""


@dataclass(frozen=True)
class Prose:
    title: str
    summary: str
    steps: Mapping[str, StepProse]


@dataclass(frozen=True)
class Plan:
    """The contents of a `lesson.toml`."""

    part: Part
    next: str
    """The path of the page to go on to."""
    cover: Hand
    """The cards drawn beside the title."""
    free_play: FreePlay
    steps: tuple[Step, ...]
    rules: tuple[int, ...] = ()
    """The numbers of the rules it teaches."""


@dataclass(frozen=True)
class Lesson:
    id: str
    plan: Plan
    prose: Mapping[str, Prose]
    """By language."""

    @property
    def step_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.plan.steps)

    @property
    def is_for_children(self) -> bool:
        return self.plan.part is Part.CHILDREN
