"""What kind of question the wording suggests, as a second opinion on the reader's own rules.

A logistic regression over words, senses and pairs of each. `benchmarks/fit_wording.py` fits it.
"""

import math
import re
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from pathlib import Path

from blackjack.asking.features import plain_words
from blackjack.asking.people import DEALER
from blackjack.asking.terms import Sense, Term
from blackjack.engine.dealer import DEALER_STANDS_ON
from blackjack.engine.hand import LIMIT

WEIGHTS = Path(__file__).parent / "phrasings" / "wording.tsv"
SCALE = 100
"""The file holds whole hundredths."""
_MOST_VALUES = 5
_MOST_WORDS = 50
_STEM = 5


class Asked(StrEnum):
    HAND = auto()
    DEALER = auto()
    OUTCOME = auto()
    ADVICE = auto()
    RULE = auto()
    NONE = auto()


CARDS = (Asked.HAND, Asked.DEALER, Asked.OUTCOME, Asked.ADVICE)


def chances_of_kinds(text: str, terms: list[Term]) -> dict[Asked, float]:
    """They add up to 1."""
    rows = [row for sign in signs(text, terms) if (row := _weights().get(sign))]
    columns = zip(*(map(int, row.split()) for row in rows), strict=True)
    odds = [math.exp(sum(column) / SCALE) for column in columns]
    return {kind: each / sum(odds) for kind, each in zip(Asked, odds, strict=True)}


def signs(text: str, terms: list[Term]) -> set[str]:
    """Cards, totals and names stand for their kinds, so that no hand is learnt by heart."""
    masked = {
        word: _name(term)
        for term in terms
        if term.is_value or term.is_named
        for word in plain_words(term.text)
    }
    words = [masked.get(word, word[:_STEM]) for word in plain_words(text)[-_MOST_WORDS:]]
    ending = plain_words(re.split(r"[.?!,:] ", text.strip())[-1])[-_MOST_WORDS:]
    senses = [_name(term) for term in terms if not term.means(Sense.WORD)][-_MOST_WORDS:]
    return {
        "always",
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        *(f"last:{masked.get(word, word[:_STEM])}" for word in ending),
        *senses,
        *map("+".join, pairwise(["^", *senses, "$"])),
        _shape(terms),
    }


def _name(term: Term) -> str:
    if term.who:
        return "<person>" if term.who[0] in "@#" else f"<{term.who}>"
    if term.is_total:
        return f"<{term.number}>" if term.number in (DEALER_STANDS_ON, LIMIT) else "<total>"
    return "<card>" if term.is_value else f"<{term.sense}>"


def _shape(terms: list[Term]) -> str:
    """How many cards and totals are named, and whether the dealer and anybody else are."""
    cards = sum(term.is_value and not term.is_total for term in terms)
    totals = sum(term.is_total for term in terms)
    people = {term.who == DEALER for term in terms if term.who}
    return f"shape:{min(cards, _MOST_VALUES)}/{min(totals, 2)}/{True in people}/{False in people}"


@cache
def _weights() -> dict[str, str]:
    """Left as text until needed, since a question meets few of them."""
    lines = WEIGHTS.read_text(encoding="utf-8").splitlines()
    return {sign: row for sign, _, row in (line.partition("\t") for line in lines)}
