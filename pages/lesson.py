"""`/<lesson id>`: every lesson in `lesson_content/`, the children's `/aces` too."""

from blackjack.ui.screens.lesson import LessonRunner
from blackjack.ui.shell import show

show(LessonRunner)
