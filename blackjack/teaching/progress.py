"""How far a learner has come. It goes by ids, so lessons can be reordered and translated."""

from dataclasses import dataclass, field, replace

from blackjack.teaching.lessons.model import Lesson
from blackjack.teaching.quiz.learner import Learner
from blackjack.teaching.quiz.ready import CheckResult, SavedCheck


@dataclass(frozen=True)
class Progress:
    done: frozenset[str] = frozenset()
    """Finished steps and passed levels, each as `lesson-id/step-id`."""
    last_page: str = ""
    learner: Learner = field(default_factory=Learner)
    missed_ideas: tuple[str, ...] = ()
    """What the children's game must come back to, oldest first."""
    shown_tasks: frozenset[str] = frozenset()
    """The kinds of task that the game's pointing hand has shown."""
    check: SavedCheck | None = None
    """The latest ready check, which may still be under way."""
    result: CheckResult | None = None
    """How the latest finished one went."""

    @property
    def is_ready(self) -> bool:
        return bool(self.result and self.result.is_passed)

    def done_in(self, lesson_id: str) -> frozenset[str]:
        start = f"{lesson_id}/"
        return frozenset(each.removeprefix(start) for each in self.done if each.startswith(start))

    def with_done(self, lesson_id: str, step: str) -> "Progress":
        return replace(self, done=self.done | {f"{lesson_id}/{step}"}, last_page=lesson_id)

    def is_done(self, lesson: Lesson, step: str) -> bool:
        return f"{lesson.id}/{step}" in self.done

    def next_step(self, lesson: Lesson) -> str | None:
        """The first required step that is left."""
        return next((step for step in lesson.required_ids if not self.is_done(lesson, step)), None)

    def finish(self, lesson: Lesson, step: str) -> "Progress":
        return self.with_done(lesson.id, step)
