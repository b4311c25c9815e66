"""`/score-sheet`: the score of an evening with real cards."""

from blackjack.ui.screens.score_sheet import ScoreKeeper
from blackjack.ui.shell import show

show(ScoreKeeper)
