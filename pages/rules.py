"""`/rules`: the searchable reference, and the table card."""

from blackjack.ui.screens.rules import Rules
from blackjack.ui.shell import show

show(Rules)
