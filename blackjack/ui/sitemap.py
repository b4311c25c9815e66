"""Every page with its screen, and the four groups that the navigation shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from blackjack.text.catalogue import Words
from blackjack.ui import wire
from blackjack.ui.screen import Screen

if TYPE_CHECKING:
    from blackjack.teaching.lessons.model import Lesson

GROUPS = ("check", "learn", "play", "look_up")


@dataclass(frozen=True)
class Page:
    path: str
    name: str
    """Of its module in `screens/`, its script in `pages/` and its title in `site.toml`."""
    group: str = ""
    lesson_titles: Mapping[str, str] | None = None
    """By language."""

    @property
    def lesson(self) -> "Lesson | None":
        from blackjack.teaching.lessons.loader import course

        return course()[self.path] if self.lesson_titles else None

    @property
    def screen(self) -> type[Screen[Any]]:
        """The one that its module defines or exports, imported when first asked for."""
        return _screen_in(f"blackjack.ui.screens.{self.name}")

    def title(self, t: Words) -> str:
        if self.lesson_titles:
            return self.lesson_titles[t.lang]
        return t(f"site.page.{self.name}")

    def window_title(self, t: Words) -> str:
        return f"{self.title(t)} · {t('site.name')}"


@cache
def _screen_in(module: str) -> type[Screen[Any]]:
    (screen,) = (
        member
        for member in vars(import_module(module)).values()
        if isinstance(member, type)
        and issubclass(member, Screen)
        and f"{member.__module__}.".startswith(f"{module}.")
    )
    return screen


def lesson_titles() -> dict[str, dict[str, str]]:
    """By path and language. All that a menu needs, and plain enough for an export to keep."""
    from blackjack.teaching.lessons.loader import course

    return {
        lesson.id: {lang: prose.title for lang, prose in lesson.prose.items()}
        for lesson in course().values()
    }


@cache
def site_pages() -> dict[str, Page]:
    """By path. A group's first page is the one that its tab opens."""
    pages = (
        Page("", "checker", "check"),
        Page("learn", "course", "learn"),
        Page("start", "first_game", "learn"),
        *(Page(path, "lesson", "learn", titles) for path, titles in lesson_titles().items()),
        Page("aces", "aces", "learn"),
        Page("practice", "practice", "learn"),
        Page("worksheets", "worksheets", "learn"),
        Page("play", "play", "play"),
        Page("score-sheet", "score_sheet", "play"),
        Page("rules", "rules", "look_up"),
        Page("odds", "odds", "look_up"),
        Page("phone", "phone"),
    )
    return {page.path: page for page in pages}


def pages_in(group: str) -> list[Page]:
    return [page for page in site_pages().values() if page.group == group]


def href(path: str, anchor: str = "", **query: object) -> str:
    """Relative, so that links work under a sub-path."""
    given = {key: wire.encode(value) for key, value in query.items() if value}
    pairs = urlencode(given, safe=",") if given else ""
    return f"./{path}{'?' if pairs else ''}{pairs}{'#' if anchor else ''}{anchor}"
