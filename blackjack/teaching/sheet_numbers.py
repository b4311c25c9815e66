"""A worksheet's number holds its choices too, so the number alone brings the sheet back."""

from dataclasses import dataclass
from itertools import combinations, product

from blackjack.teaching.quiz.topics import Topic
from blackjack.teaching.worksheets import LEVELS

COUNTS = (4, 6, 8, 12, 16, 20, 24)
NUMBERS = range(1, 10_000_000)
_CODES = 1000


@dataclass(frozen=True)
class SheetChoices:
    topics: tuple[Topic, ...]
    level: int
    count: int


# Printed sheets carry a position in this list as their last three digits: never change it.
_CHOICES = [
    SheetChoices(topics, level, count)
    for size in range(1, len(Topic) + 1)
    for topics, level, count in product(combinations(Topic, size), LEVELS, COUNTS)
]


def sheet_choices(number: int) -> SheetChoices:
    return _CHOICES[number % _CODES % len(_CHOICES)]


def sheet_number(choices: SheetChoices, seed: int) -> int:
    variant = seed % (NUMBERS.stop // _CODES - 1) + 1
    return variant * _CODES + _CHOICES.index(choices)
