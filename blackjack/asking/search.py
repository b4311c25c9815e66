"""Finds the entries of the rule book that a question is most like.

Each entry is one document: its words and its example phrasings. A question is compared with them
by the cosine of TF-IDF vectors, once for each view in `features.py`, and the two are added.
"""

import math
import re
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from blackjack.asking.features import OF_PLAYING, OF_THE_CARDS, grams, notions, plain_words
from blackjack.asking.lexicon import Lexicon, lexicon, lexicons_for
from blackjack.asking.phrasings import OFF_TOPIC, ON_SCREEN, phrasings
from blackjack.asking.terms import Sense
from blackjack.teaching.reference import Section, entries
from blackjack.text.catalogue import Words

MOST_ENTRIES = 3
_NOTIONS_WEIGHT = 0.6
_SINGLE_NOTION_WEIGHT = 2  # Against a pair, of which there are many more.
_GLOSSARY_WEIGHT = 0.85  # A definition gives way to the rule that uses the word.
_CHATTER_WEIGHT = 0.3
_LEAST_RARITY = 1.5
_UNSEEN_RARITY = 3
_SURELY_ALIKE = 0.38
_ALIKE_ENOUGH = 0.16
_ALIKE_WITH_NO_WORD_OF_THE_GAME = 0.3
_MOST_KEYWORDS = 3
_MOST_WORDS = 50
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

    @property
    def entries_if_on_topic(self) -> tuple[str, ...]:
        return () if self.best == OFF_TOPIC else self.entries

    @property
    def is_sure(self) -> bool:
        """Whether the best is an entry, and very like the question."""
        return self.entries[:1] == (self.best,) and self.scores[self.best] >= _SURELY_ALIKE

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
    spoken = lexicons_for(plain_words(text), lang)[0]
    text = _name_of_the_game(spoken.lang).sub("", text)
    words = plain_words(text)
    scores = _scores(words, spoken)
    to_the_point = _to_the_point(text, spoken)
    if to_the_point and to_the_point != words:
        # "My sister says I'm wrong" beside a question would pull it towards the mishaps.
        closer = _scores(to_the_point, spoken)
        for name, score in scores.items():
            scores[name] = _CHATTER_WEIGHT * score + (1 - _CHATTER_WEIGHT) * closer[name]
    for name in _glossary() & scores.keys():
        scores[name] *= _GLOSSARY_WEIGHT
    is_chat = len(words) > _MOST_KEYWORDS and not to_the_point
    enough = _ALIKE_WITH_NO_WORD_OF_THE_GAME if is_chat else _ALIKE_ENOUGH
    return Likeness(dict(sorted(scores.items(), key=lambda pair: -pair[1])), enough)


def find_entries(text: str, lang: str) -> tuple[str, ...]:
    """Up to three ids, best first. None for a question about something else."""
    return likeness(text, lang).entries_if_on_topic


def _scores(words: list[str], spoken: Lexicon) -> dict[str, float]:
    by_spelling, by_notions = _indexes(spoken.lang)
    words = words[-_MOST_WORDS:]  # People ask last, and every word costs time.
    scores = by_spelling.cosines(grams(words))
    for name, score in by_notions.cosines(Counter(notions(words, spoken))).items():
        scores[name] += _NOTIONS_WEIGHT * score
    return scores


def _to_the_point(text: str, spoken: Lexicon) -> list[str]:
    """The sentences that speak of the game and those that ask, if any does speak of it."""
    sentences = re.split(r"(?<=[.?!:]) ", text)
    spoken_of = {each: notions(plain_words(each), spoken) for each in sentences}
    for signs in OF_THE_CARDS, OF_PLAYING:
        if kept := [each for each in sentences if signs.intersection(spoken_of[each])]:
            return plain_words(" ".join(s for s in sentences if s in kept or s.endswith("?")))
    return []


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
def _name_of_the_game(lang: str) -> re.Pattern[str]:
    """ "in blackjack" says nothing of a two-card 21."""
    fillers = (text for text, each in lexicon(lang).phrases.items() if each.sense is Sense.FILLER)
    return re.compile("|".join(rf"\b{text}\b" for text in fillers if "blackjack" in text), re.I)


@cache
def _glossary() -> frozenset[str]:
    return frozenset(entry.id for entry in entries() if entry.section is Section.GLOSSARY)
