"""`/odds`: should I hit?"""

from blackjack.ui.screens.odds import Odds
from blackjack.ui.shell import show

show(Odds)
