"""`/practice`: endless questions, and “ready to play?”"""

from blackjack.ui.screens.practice import Practice
from blackjack.ui.shell import show

show(Practice)
