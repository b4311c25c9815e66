"""How far a learner has come. It goes by ids, so lessons can be reordered and translated."""

from dataclasses import dataclass, field, replace

from blackjack.teaching.lessons.model import Lesson
from blackjack.teaching.quiz.learner import Learner


@dataclass(frozen=True)
class Progress:
    done: frozenset[str] = frozenset()
    """Finished steps, each as `lesson-id/step-id`."""
    last_page: str = ""
    learner: Learner = field(default_factory=Learner)
    is_ready: bool = False
    """Has passed “ready to play?”."""

    def is_done(self, lesson: Lesson, step: str) -> bool:
        return f"{lesson.id}/{step}" in self.done

    def steps_done(self, lesson: Lesson) -> int:
        return sum(self.is_done(lesson, step) for step in lesson.step_ids)

    def next_step(self, lesson: Lesson) -> str | None:
        return next((step for step in lesson.step_ids if not self.is_done(lesson, step)), None)

    def finish(self, lesson: Lesson, step: str) -> "Progress":
        return replace(self, done=self.done | {f"{lesson.id}/{step}"}, last_page=lesson.id)
