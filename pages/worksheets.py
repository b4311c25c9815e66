"""`/worksheets`: exercises and an answer key to print."""

from blackjack.ui.screens.worksheets import Worksheets
from blackjack.ui.shell import show

show(Worksheets)
