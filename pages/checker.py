"""`/`: tap or type a hand, and get the verdict and its rule."""

from blackjack.ui.screens.checker import Checker
from blackjack.ui.shell import show

show(Checker)
