"""The rules of home blackjack. The public interface is these names and `odds.chances`."""

from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Outcome, Result, settle
from blackjack.notation import parse_hand

__version__ = "1.0.0"
__all__ = [
    "BlackjackError",
    "Hand",
    "HouseRules",
    "Outcome",
    "Result",
    "dealer_must_draw",
    "parse_hand",
    "settle",
]
