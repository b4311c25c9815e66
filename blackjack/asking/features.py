"""Two views of a question for the search: how it is spelt, and what it speaks of."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from blackjack.asking.lexicon import Lexicon, Meaning
from blackjack.asking.phrasings import ideas
from blackjack.asking.terms import Sense
from blackjack.engine.cards import Rank

OF_THE_CARDS = frozenset(
    {Sense.CARD, Sense.CARDS, Sense.PLURAL, Sense.DEALER, Sense.DEALING, Sense.POINT, Sense.TIE}
    | {Sense.BUST, Sense.BLACKJACK, Sense.SOFT, Sense.HIT, Sense.STAND, "ace-card", "ace-plural"}
    | {"17", "21", "#deck", "#rotation", "#stake", "#split", "#insure", "#setting", "#joker"}
)
"""Notions that small talk seldom has."""
OF_PLAYING = frozenset({Sense.PLAYER, Sense.WIN, "#play", "#round", "#people", "#same", "#print"})
"""Those that it often has at a card table, but seldom elsewhere."""

_GRAM_SIZES = (3, 4, 5)
_LONGEST_PHRASE = 3
_PAIR_REACH = 2
_SAYS_NOTHING = frozenset(
    {Sense.THE, Sense.ARTICLE, Sense.LETTER_A, Sense.ASKS, Sense.IS, Sense.HAS, Sense.FOR}
    | {Sense.WITH, Sense.AND, Sense.TOPIC, Sense.WEAK_TOPIC, Sense.UNIT, Sense.LABEL}
    | {Sense.FILLER, Sense.WORD}
)
_WITHOUT_ACCENTS = re.compile("[\u0300-\u036f'’]")


def plain_words(text: str) -> list[str]:
    """Without accents, so that a keyboard with no å or ø still finds them."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ø", "o").replace("æ", "ae"))
    return re.findall(r"[^\W\d_]+|\d+", _WITHOUT_ACCENTS.sub("", plain))


def grams(words: list[str]) -> Counter[str]:
    """Runs of letters, which forgive typos and inflections."""
    plain = f" {' '.join(words)} "
    return Counter(
        [
            plain[start : start + size]
            for size in _GRAM_SIZES
            for start in range(len(plain) - size + 1)
        ]
    )


def notions(words: list[str], lexicon: Lexicon) -> list[str]:
    """Senses, ideas and pairs of them: "the bank blew it" is like "the dealer went bust"."""
    senses = list(_senses(words, lexicon))
    found = [f"#{idea}" for word in words if (idea := _idea(word))]
    in_order = [
        f"{first} {second}"
        for place, first in enumerate(senses, start=1)
        for second in senses[place : place + _PAIR_REACH]
    ]
    together = {f"{idea} {other}" for idea in found for other in senses + found if other != idea}
    return [*senses, *found, *in_order, *sorted(together)]


def _senses(words: list[str], lexicon: Lexicon) -> Iterator[str]:
    words = " ".join(lexicon.spelt_out.get(word, word) for word in words).replace("'", "").split()
    while words:
        for size in range(_LONGEST_PHRASE, 0, -1):
            if meaning := lexicon.phrases.get(" ".join(words[:size])):
                break
        if meaning and meaning.sense not in _SAYS_NOTHING:
            yield _name(meaning)
        elif words[0].isdecimal():
            yield words[0]
        words = words[size:]


def _name(meaning: Meaning) -> str:
    if meaning.sense is Sense.NUMBER:
        return str(meaning.number)
    if meaning.sense is Sense.CONTRACTED_NOT:
        return Sense.NOT
    return f"ace-{meaning.sense}" if meaning.rank is Rank.ACE else meaning.sense


@lru_cache(maxsize=4096)
def _idea(word: str) -> str | None:
    forms = (word, *(f"{word[:size]}*" for size in range(len(word), 2, -1)))
    return next(filter(None, map(ideas().get, forms)), None)
