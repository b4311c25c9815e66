"""A lesson is a list of steps. Each may show an example and may set a task."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from blackjack.engine.hand import Hand
from blackjack.teaching.lessons.examples import Example
from blackjack.teaching.lessons.prose import Prose
from blackjack.teaching.lessons.tasks import Task

FREE_PLAY = "free-play"
"""The id of the builder that every lesson offers."""
THE_END = "the_end"
"""The id of the page that sums a lesson up. No step can take it: ids have no underscore."""
READY_CHECK = "ready-check"
"""As a lesson's `next`, the ready check, which has no path of its own."""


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
    optional: bool = False
    """Offered at the lesson's end, and not needed to finish it."""


@dataclass(frozen=True)
class Plan:
    """The contents of a `lesson.toml`."""

    part: Part
    next: str
    """The path of the page to go on to, or `READY_CHECK`."""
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
    """By language, with English wherever a translation is missing."""
    faults: tuple[str, ...] = ()
    """What is wrong with its files, for its author."""

    @property
    def step_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.plan.steps)

    @property
    def is_for_children(self) -> bool:
        return self.plan.part is Part.CHILDREN

    @property
    def is_core(self) -> bool:
        """One of the lessons that lead to the ready check. The others are only offered."""
        return self.plan.part is Part.BASICS

    @property
    def is_broken(self) -> bool:
        """Its files could not be read, so it has a title and nothing more."""
        return not self.plan.steps

    @property
    def required_ids(self) -> tuple[str, ...]:
        """The steps that finish the lesson."""
        return tuple(step.id for step in self.plan.steps if not step.optional)

    @property
    def offered_ids(self) -> tuple[str, ...]:
        return tuple(step.id for step in self.plan.steps if step.optional)

    def step(self, step_id: str) -> Step | None:
        return next((step for step in self.plan.steps if step.id == step_id), None)

    def step_title(self, lang: str, step_id: str) -> str:
        """The lesson's own title, if it has no such step."""
        prose = self.prose[lang]
        return prose.steps[step_id].title if step_id in prose.steps else prose.title

    def before(self, step_id: str) -> str | None:
        """Where Back leads. Offered steps and free play lie beyond the end."""
        if step_id == FREE_PLAY:
            return THE_END
        order = (*self.required_ids, THE_END, *self.offered_ids)
        at = order.index(step_id)
        return order[at - 1] if at else None

    def after(self, step_id: str) -> str:
        """Where Next leads: along the required steps, or along the offered ones, to the end."""
        for row in (self.required_ids, self.offered_ids):
            if step_id in row[:-1]:
                return row[row.index(step_id) + 1]
        return THE_END
