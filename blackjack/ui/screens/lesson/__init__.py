"""The one runner that draws every lesson, a step at a time."""

from blackjack.ui.screens.lesson.runner import LessonRunner

__all__ = ["LessonRunner"]
