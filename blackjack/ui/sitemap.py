"""Every page, and the four groups that the navigation shows."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from blackjack.teaching.lessons.loader import course
from blackjack.teaching.lessons.model import Lesson
from blackjack.text.catalogue import Words

GROUPS = ("check", "learn", "play", "look_up")


@dataclass(frozen=True)
class Page:
    path: str
    script: str
    group: str
    lesson: Lesson | None = None

    def title(self, t: Words) -> str:
        if self.lesson:
            return self.lesson.prose[t.lang].title
        return t(f"site.page.{self.script.removesuffix('.py')}")

    def window_title(self, t: Words) -> str:
        return f"{self.title(t)} · {t('site.name')}"


@cache
def site_pages() -> dict[str, Page]:
    """By path. A group's first page is the one that its tab opens."""
    pages = (
        Page("", "checker.py", "check"),
        Page("learn", "course.py", "learn"),
        *(Page(lesson.id, "lesson.py", "learn", lesson) for lesson in course().values()),
        Page("practice", "practice.py", "learn"),
        Page("worksheets", "worksheets.py", "learn"),
        Page("play", "play.py", "play"),
        Page("score-sheet", "score_sheet.py", "play"),
        Page("rules", "rules.py", "look_up"),
        Page("odds", "odds.py", "look_up"),
    )
    return {page.path: page for page in pages}


def pages_in(group: str) -> list[Page]:
    return [page for page in site_pages().values() if page.group == group]


def href(path: str, anchor: str = "", **query: object) -> str:
    """Relative, so that links work under a sub-path."""
    pairs = urlencode({key: value for key, value in query.items() if value}, safe=",")
    return f"./{path}{'?' if pairs else ''}{pairs}{'#' if anchor else ''}{anchor}"
