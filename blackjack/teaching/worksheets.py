"""Numbered sheets of exercises for paper, with an answer key."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from blackjack.engine.errors import BlackjackError
from blackjack.engine.shuffle import shuffled
from blackjack.teaching.quiz.answers import right_choice
from blackjack.teaching.quiz.dealing import try_deal
from blackjack.teaching.quiz.question import Question
from blackjack.teaching.quiz.sheet_recipes import SHEET_RECIPES
from blackjack.teaching.quiz.topics import Topic
from blackjack.teaching.quiz.wording import choice_label, claims, prompt
from blackjack.teaching.quiz.working import working
from blackjack.text.catalogue import Words

LEVELS = (1, 2, 3)
MAX_COUNT = 24

# A narrow recipe, such as soft 17, can run out of new hands. The next one then takes its turn.
_TRIES_FOR_A_RECIPE = 100


@dataclass(frozen=True, slots=True)
class Exercise:
    """One exercise in words. The question holds the cards to draw."""

    question: Question
    prompt: str
    claims: tuple[str, ...]
    answer: str
    working: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Worksheet:
    number: int
    topics: tuple[Topic, ...]
    level: int
    questions: tuple[Question, ...]

    def exercises(self, t: Words) -> tuple[Exercise, ...]:
        return tuple(
            Exercise(
                question=question,
                prompt=prompt(t, question),
                claims=claims(t, question),
                answer=choice_label(t, question, right_choice(question)),
                working=working(t, question),
            )
            for question in self.questions
        )


def worksheet(number: int, topics: Iterable[Topic], level: int, count: int) -> Worksheet:
    """Topics share the exercises evenly, and come in course order however they are given."""
    wanted = set(topics)
    ordered = tuple(topic for topic in Topic if topic in wanted)
    has_topics = 0 < len(ordered) == len(wanted)
    if not has_topics or level not in LEVELS or not 1 <= count <= MAX_COUNT:
        raise BlackjackError("bad_worksheet")
    used: set[str] = set()
    questions: list[Question] = []
    for place, topic in enumerate(ordered):
        share = len(range(place, count, len(ordered)))
        source = Random(f"worksheet {number} {topic} {level}")
        # Shuffled, so that the answers follow no pattern down the page.
        questions += shuffled(list(islice(_unused(topic, level, source, used), share)), source)
    return Worksheet(number, ordered, level, tuple(questions))


def _unused(topic: Topic, level: int, source: Random, used: set[str]) -> Iterator[Question]:
    for recipe in cycle(shuffled(SHEET_RECIPES[topic, level], source)):
        tries = (try_deal(recipe, source) for _ in range(_TRIES_FOR_A_RECIPE))
        question = next((each for each in tries if each and each.fingerprint not in used), None)
        if question:
            used.add(question.fingerprint)
            yield question
