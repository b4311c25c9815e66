"""The children's game. `screen.py` takes the taps, and the other modules make its views."""

from blackjack.ui.screens.aces.screen import AcesScreen

__all__ = ["AcesScreen"]
