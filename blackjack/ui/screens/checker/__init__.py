"""The front page: one hand or a whole round, and the box for any question about them."""

from blackjack.ui.screens.checker.screen import Checker
from blackjack.ui.screens.checker.verdicts import one_hand_verdict

__all__ = ["Checker", "one_hand_verdict"]
