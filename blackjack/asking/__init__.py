"""A typed question to an answer. `responding.py` routes it, and `reading.py` lists the steps."""

from blackjack.asking.answer import Answer, AnswerKind, QuestionBack
from blackjack.asking.describing import player_names
from blackjack.asking.responding import respond
from blackjack.asking.search import find_entries
from blackjack.asking.table import Holding, Table

__all__ = [
    "Answer",
    "AnswerKind",
    "Holding",
    "QuestionBack",
    "Table",
    "find_entries",
    "player_names",
    "respond",
]
