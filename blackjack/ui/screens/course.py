"""The course overview."""

from blackjack.teaching.lessons.loader import course
from blackjack.teaching.lessons.model import Part
from blackjack.teaching.progress import Progress
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import View
from blackjack.ui.screens.with_progress import PROGRESS, SET_ASIDE, ScreenWithProgress
from blackjack.ui.sitemap import site_pages


class Course(ScreenWithProgress):
    template = "course.html"

    def on_reset(self, action: Fields) -> None:
        self.stored.pop(PROGRESS, None)
        self.stored.pop(SET_ASIDE, None)
        self.progress = Progress()
        self.state.clear()
        self.notices = [self.t("course.was_reset")]

    def view(self) -> View:
        lessons = course().values()
        return {
            "parts": {part: [each for each in lessons if each.plan.part is part] for part in Part},
            "progress": self.progress,
            "has_started": self.progress != Progress(),
            "can_reset": PROGRESS in self.stored,
            "resume": site_pages()[self._page_to_resume()],
        }

    def _page_to_resume(self) -> str:
        """Where the learner was, or else the first lesson with something left."""
        unfinished = [each.id for each in course().values() if self.progress.next_step(each)]
        if self.progress.last_page in (*unfinished, "practice"):
            return self.progress.last_page
        return unfinished[0] if unfinished else "practice"
