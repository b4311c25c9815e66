"""The entries of the rule book, and the search over them."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.teaching.lessons.loader import CONTENT
from blackjack.teaching.lessons.reader import convert
from blackjack.text.catalogue import LANGUAGES, Words

LONGEST_SEARCH = 200
_STEM = 5  # "busted" finds "bust" by its start, and "trekker" finds "trekk" by this cut.


class Section(StrEnum):
    RULES = "rules"
    TABLES = "tables"
    ARGUMENTS = "arguments"
    DECIDED = "decided"
    MISHAPS = "mishaps"
    GLOSSARY = "glossary"


@dataclass(frozen=True)
class Entry:
    """Its words are under `rules.entry.<id>` in the catalogues."""

    id: str
    section: Section
    hand: Hand = field(default_factory=Hand)
    """An example to try. Empty where cards would show nothing about the rule."""
    others: tuple[Hand, ...] = ()
    """More players in the example."""
    dealer: Hand | None = None
    dealer_hits_soft_17: bool = False
    page: str = ""

    @property
    def is_suggestion(self) -> bool:
        """The house rules are silent on mishaps, so those rulings are only ours."""
        return self.section is Section.MISHAPS

    def title(self, t: Words) -> str:
        return t(f"rules.entry.{self.id}.title")

    def text(self, t: Words, rules: HouseRules | None = None) -> str:
        """As the rule stands at a table with these `rules`."""
        key = f"rules.entry.{self.id}"
        differs = rules and rules.dealer_hits_soft_17 and "text_hits_soft_17" in t.entry(key)
        return t(f"{key}.text_hits_soft_17" if differs else f"{key}.text")


@cache
def entries() -> tuple[Entry, ...]:
    listed = tomllib.loads((CONTENT / "reference.toml").read_text(encoding="utf-8"))
    found: list[Entry] = []
    for section, rows in listed.items():
        found += convert([{**row, "section": section} for row in rows], tuple[Entry, ...], section)
    return tuple(found)


def entry_by_id(name: str) -> Entry:
    return next(entry for entry in entries() if entry.id == name)


def search(query: str) -> list[Entry]:
    """The entries that hold the most of the query's words, in any language.

    Among those, titles count first. A whole word counts before its start: "tie" before "tier".
    """
    words = set(_words(query[:LONGEST_SEARCH]))
    words = (words - _filler()) or words
    scores = {entry: [_matches(words, known) for known in _index(entry)] for entry in entries()}
    most = max(anywhere for anywhere, _ in scores.values())
    if not most or 2 * most < len(words):
        return []
    best = [entry for entry in entries() if scores[entry][0] == most]
    return sorted(best, key=lambda entry: (words.isdisjoint(_index(entry)[0]), -scores[entry][1]))


def _matches(words: set[str], known: frozenset[str]) -> int:
    def is_alike(word: str, other: str) -> bool:
        if word.isdigit():
            return word == other
        return other.startswith(word[:_STEM]) or (len(other) > 3 and word.startswith(other))

    return sum(any(is_alike(word, other) for other in known) for word in words)


@cache
def _index(entry: Entry) -> tuple[frozenset[str], frozenset[str]]:
    """The words anywhere in an entry, and those in its title."""
    tables = [Words(lang).entry(f"rules.entry.{entry.id}") for lang in LANGUAGES]
    anywhere = " ".join(text for table in tables for text in table.values())
    return frozenset(_words(anywhere)), frozenset(_words(" ".join(t["title"] for t in tables)))


@cache
def _filler() -> set[str]:
    return {word for lang in LANGUAGES for word in _words(Words(lang)("rules.filler"))}


def _words(text: str) -> list[str]:
    """Without accents, so that a keyboard with no å or ø still finds them."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ø", "o").replace("æ", "ae"))
    return re.findall(r"[^\W\d_]+|\d+", "".join(c for c in plain if not unicodedata.combining(c)))
