"""`/play`: a guided game with the app's cards."""

from blackjack.ui.screens.play import Play
from blackjack.ui.shell import show

show(Play)
