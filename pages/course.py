"""`/learn`: the course overview, with the visitor's progress."""

from blackjack.ui.screens.course import Course
from blackjack.ui.shell import show

show(Course)
