"""Finds the entries of the rule book that a question is most like.

Each entry is one document: its words and its example phrasings. A question is compared with them
by the cosine of their character grams, weighted by TF-IDF, which forgives typos and inflections.
"""

import math
import re
import unicodedata
from collections import Counter
from functools import cache
from typing import NamedTuple

from blackjack.asking.lexicon import lexicons_for
from blackjack.asking.phrasings import OFF_TOPIC, ON_SCREEN, phrasings
from blackjack.teaching.reference import Section, entries
from blackjack.text.catalogue import Words

MOST_ENTRIES = 3
_GRAM_SIZES = (3, 4, 5)
_GLOSSARY_WEIGHT = 0.85  # A definition gives way to the rule that uses the word.
_ALIKE_ENOUGH = 0.07


class Likeness(NamedTuple):
    scores: dict[str, float]
    """By entry id, `OFF_TOPIC` and `ON_SCREEN`, the highest first."""

    @property
    def best(self) -> str:
        name, score = next(iter(self.scores.items()), (OFF_TOPIC, 0.0))
        return name if score >= _ALIKE_ENOUGH else OFF_TOPIC

    @property
    def entries(self) -> tuple[str, ...]:
        alike = [name for name, score in self.scores.items() if score >= _ALIKE_ENOUGH / 2]
        return tuple(name for name in alike if name not in (OFF_TOPIC, ON_SCREEN))[:MOST_ENTRIES]


class _Index(NamedTuple):
    rarity: dict[str, float]
    postings: dict[str, list[tuple[str, float]]]


def likeness(text: str, lang: str) -> Likeness:
    words = re.findall(r"\w+", text.lower().replace("'", ""))
    index = _index(lexicons_for(words, lang)[0].lang)
    scores: Counter[str] = Counter()
    for gram, weight in _vector(_grams(text), index.rarity).items():
        for name, other in index.postings.get(gram, ()):
            scores[name] += weight * other
    return Likeness(dict(scores.most_common()))


def find_entries(text: str, lang: str) -> tuple[str, ...]:
    """Up to three ids, best first. None for a question about something else."""
    found = likeness(text, lang)
    return () if found.best == OFF_TOPIC else found.entries


@cache
def _index(lang: str) -> _Index:
    lines = {name: list(examples) for name, examples in phrasings(lang).items()}
    for entry in entries():
        words = Words(lang).entry(f"rules.entry.{entry.id}")
        lines.setdefault(entry.id, []).extend([words["title"], words["title"], words["text"]])
    documents = {name: _grams(" | ".join(texts)) for name, texts in lines.items()}
    spread = Counter(gram for grams in documents.values() for gram in grams)
    rarity = {gram: math.log((1 + len(documents)) / count) + 0.3 for gram, count in spread.items()}
    glossary = {entry.id for entry in entries() if entry.section is Section.GLOSSARY}
    postings: dict[str, list[tuple[str, float]]] = {}
    for name, grams in documents.items():
        scale = _GLOSSARY_WEIGHT if name in glossary else 1
        for gram, weight in _vector(grams, rarity).items():
            postings.setdefault(gram, []).append((name, weight * scale))
    return _Index(rarity, postings)


def _vector(grams: Counter[str], rarity: dict[str, float]) -> dict[str, float]:
    """Of length 1. A gram that no entry has counts as rare, so strange words lower every score."""
    unseen = math.log(len(entries()))
    weights = {gram: (1 + math.log(n)) * rarity.get(gram, unseen) for gram, n in grams.items()}
    length = math.hypot(*weights.values())
    return {gram: weight / length for gram, weight in weights.items()}


def _grams(text: str) -> Counter[str]:
    plain = f" {' '.join(_words(text))} "
    return Counter(
        plain[start : start + size]
        for size in _GRAM_SIZES
        for start in range(len(plain) - size + 1)
    )


def _words(text: str) -> list[str]:
    """Without accents, so that a keyboard with no å or ø still finds them."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ø", "o").replace("æ", "ae"))
    return re.findall(r"[^\W\d_]+|\d+", re.sub("[\u0300-\u036f'’]", "", plain))
