"""Typed text to cards and a question. `reader.py` lists the steps; `words/` holds the languages."""

from blackjack.notation.claim import Claim, Topic
from blackjack.notation.faults import MAX_CARDS, MAX_CHARACTERS
from blackjack.notation.reader import Reading, parse_hand, read

__all__ = ["MAX_CARDS", "MAX_CHARACTERS", "Claim", "Reading", "Topic", "parse_hand", "read"]
