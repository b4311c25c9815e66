"""Finds the entries of the rule book that a question is most like.

Each entry is one document: its words and its example phrasings. A question is compared with them
by the cosine of TF-IDF vectors, once for each view in `features.py`, and the two are added.
"""

import math
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from blackjack.asking.features import OF_THE_GAME, grams, notions, plain_words
from blackjack.asking.lexicon import lexicon, lexicons_for
from blackjack.asking.phrasings import OFF_TOPIC, ON_SCREEN, phrasings
from blackjack.teaching.reference import Section, entries
from blackjack.text.catalogue import Words

MOST_ENTRIES = 3
_NOTIONS_WEIGHT = 0.6
_SINGLE_NOTION_WEIGHT = 2  # Against a pair, of which there are many more.
_GLOSSARY_WEIGHT = 0.85  # A definition gives way to the rule that uses the word.
_LEAST_RARITY = 1.5
_UNSEEN_RARITY = 3
_ALIKE_ENOUGH = 0.16
_ALIKE_WITH_NO_WORD_OF_THE_GAME = 0.3
_MOST_KEYWORDS = 3
_NEAR_THE_BEST = 0.6
_LEAST_FOR_A_RUNNER_UP = 0.03


class Likeness(NamedTuple):
    scores: dict[str, float]
    """By entry id, `OFF_TOPIC` and `ON_SCREEN`, the highest first."""
    enough: float

    @property
    def best(self) -> str:
        name, score = next(iter(self.scores.items()), (OFF_TOPIC, 0.0))
        return name if score >= self.enough else OFF_TOPIC

    def is_near(self, name: str) -> bool:
        """Whether it is the best, or not far behind."""
        return self.scores.get(name, 0) >= _NEAR_THE_BEST * max(self.scores.values(), default=0)

    @property
    def entries(self) -> tuple[str, ...]:
        alike = [name for name, score in self.scores.items() if score >= _LEAST_FOR_A_RUNNER_UP]
        return tuple(name for name in alike if name not in (OFF_TOPIC, ON_SCREEN))[:MOST_ENTRIES]


class _Index:
    def __init__(self, documents: dict[str, Counter[str]], single_weight: float = 1) -> None:
        spread: Counter[str] = Counter()
        seen: Counter[str] = Counter()
        for counts in documents.values():
            spread.update(counts.keys())
            seen.update(counts)
        # What was seen only once or twice may be there by chance, so it is trusted less.
        self._rarity = {
            feature: (math.log(len(documents) / spread[feature]) + _LEAST_RARITY)
            * (times / (times + 1))
            * (1 if " " in feature else single_weight)
            for feature, times in seen.items()
        }
        self._postings: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for name, counts in documents.items():
            for feature, weight in self._vector(counts).items():
                self._postings[feature].append((name, weight))

    def cosines(self, counts: Counter[str]) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        for feature, weight in self._vector(counts).items():
            for name, other in self._postings.get(feature, ()):
                scores[name] += weight * other
        return scores

    def _vector(self, counts: Counter[str]) -> dict[str, float]:
        """Of length 1. What no entry has still counts, so strange words lower every score."""
        weights = {
            feature: (1 + math.log(times)) * self._rarity.get(feature, _UNSEEN_RARITY)
            for feature, times in counts.items()
        }
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def likeness(text: str, lang: str) -> Likeness:
    words = plain_words(text)
    spoken = lexicons_for(words, lang)[0]
    by_spelling, by_notions = _indexes(spoken.lang)
    scores = by_spelling.cosines(grams(words))
    spoken_of = Counter(notions(words, spoken))
    for name, score in by_notions.cosines(spoken_of).items():
        scores[name] += _NOTIONS_WEIGHT * score
    for name in _glossary() & scores.keys():
        scores[name] *= _GLOSSARY_WEIGHT
    is_chat = len(words) > _MOST_KEYWORDS and OF_THE_GAME.isdisjoint(spoken_of)
    enough = _ALIKE_WITH_NO_WORD_OF_THE_GAME if is_chat else _ALIKE_ENOUGH
    return Likeness(dict(sorted(scores.items(), key=lambda pair: -pair[1])), enough)


def find_entries(text: str, lang: str) -> tuple[str, ...]:
    """Up to three ids, best first. None for a question about something else."""
    found = likeness(text, lang)
    return () if found.best == OFF_TOPIC else found.entries


@cache
def _indexes(lang: str) -> tuple[_Index, _Index]:
    texts = {name: list(examples) for name, examples in phrasings(lang).items()}
    for entry in entries():
        words = Words(lang).entry(f"rules.entry.{entry.id}")
        texts.setdefault(entry.id, []).extend([words["title"], words["title"], words["text"]])
    spelt, meant = {}, {}
    for name, examples in texts.items():
        lines = [plain_words(example) for example in examples]
        spelt[name] = grams([word for line in lines for word in line])
        meant[name] = Counter(each for line in lines for each in notions(line, lexicon(lang)))
    return _Index(spelt), _Index(meant, _SINGLE_NOTION_WEIGHT)


@cache
def _glossary() -> frozenset[str]:
    return frozenset(entry.id for entry in entries() if entry.section is Section.GLOSSARY)
