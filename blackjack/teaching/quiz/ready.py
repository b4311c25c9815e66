"""“Ready to play?”: a few questions, chosen so that every mistake gets one of them wrong."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from blackjack.engine.errors import BlackjackError
from blackjack.teaching.quiz.answers import exposed_mistakes, mistakes_behind, right_choice
from blackjack.teaching.quiz.dealing import Recipe, deal
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.options import check_choice
from blackjack.teaching.quiz.question import Ask, Question
from blackjack.teaching.quiz.recipes import FIVE_CARDS, OVER_21, SOFT_17, THREE_CARD_21
from blackjack.teaching.quiz.topics import LessonStep, Topic

SECOND_CHANCES = 2

# Each recipe, with the step to reread when no known mistake explains the answer.
_PARTS = (
    (
        Recipe(
            Ask.TOTAL,
            ("A face number",),
            shows=(Mistake.FACES_COUNT_ON, Mistake.ACE_ALWAYS_11, Mistake.ACE_KEEPS_VALUE),
        ),
        LessonStep(Topic.CARD_VALUES, "numbers"),
    ),
    (
        Recipe(
            Ask.SOFT_OR_HARD,
            ("A A ten | A A mid mid",),
            shows=(Mistake.ONE_ACE_STAYS_11, Mistake.ANY_ACE_IS_SOFT),
        ),
        LessonStep(Topic.SOFT_HANDS, "soft"),
    ),
    (
        Recipe(
            Ask.IS_SOFT_17,
            ("A A 5 | A A 2 3 | A A A 4",),
            shows=(Mistake.ACE_ALWAYS_1, Mistake.ACES_ALL_SAME, Mistake.ONLY_ACE_SIX),
        ),
        LessonStep(Topic.SOFT_HANDS, "soft-17"),
    ),
    (
        Recipe(Ask.CAN_BUST, ("A number",), shows=(Mistake.SOFT_CAN_BUST,)),
        LessonStep(Topic.SOFT_HANDS, "no-bust"),
    ),
    (
        Recipe(Ask.DEALER_MOVE, ("high low",), "high mid", (Mistake.DEALER_STOPS_AHEAD,)),
        LessonStep(Topic.DEALER_RULE, "draw-or-stand"),
    ),
    (
        Recipe(
            Ask.DEALER_MOVE,
            ("high ten",),
            SOFT_17,
            (Mistake.DEALER_CHASES, Mistake.DEALER_HITS_SOFT_17),
        ),
        LessonStep(Topic.DEALER_RULE, "draw-or-stand"),
    ),
    (
        Recipe(Ask.OUTCOME, (OVER_21,), OVER_21, (Mistake.BOTH_OVER_TIES,)),
        LessonStep(Topic.SCORING, "both-over"),
    ),
    (
        Recipe(
            Ask.OUTCOME, ("A ten",), THREE_CARD_21, (Mistake.TIE_SCORES, Mistake.TWO_CARD_21_WINS)
        ),
        LessonStep(Topic.SCORING, "all-21s"),
    ),
    (
        Recipe(
            Ask.WHO_SCORES,
            (FIVE_CARDS, "ten 9 | A 8", "ten ten | A 9"),
            "ten 7 | ten 8 | 9 8 | 9 9",
            (Mistake.FIVE_CARDS_WIN, Mistake.ONLY_BEST_SCORES),
        ),
        LessonStep(Topic.SCORING, "higher"),
    ),
)
READY_QUESTIONS = len(_PARTS)


@dataclass(frozen=True, slots=True)
class Miss:
    question: Question
    choice: str
    mistakes: tuple[Mistake, ...]
    """What could lie behind it, given the other answers. Empty for a plain slip."""
    steps: tuple[LessonStep, ...]
    """What to reread, likeliest first. Never empty."""


@dataclass(frozen=True, slots=True)
class CheckResult:
    is_passed: bool
    right: int
    asked: int
    """0 for a pass from before scores were kept."""
    mistakes: tuple[Mistake, ...] = ()
    """What lay behind the misses, likeliest first."""


@dataclass(frozen=True, slots=True)
class ReadyCheck:
    """A seed and the choices made are all there is to store.

    A slip should not fail anyone, but a mistake should. So up to two missed questions come
    back on new cards at the end, and passing means getting those right.
    """

    seed: int
    answers: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        questions = self.questions
        for question, choice in zip(questions, self.answers, strict=False):
            check_choice(question, choice)
        if len(self.answers) > len(questions):
            raise BlackjackError("unknown_choice")

    @property
    def questions(self) -> tuple[Question, ...]:
        """Second chances join the end once the first questions are all answered."""
        return tuple(_question(self.seed, part, attempt) for part, attempt in self._plan())

    @property
    def question(self) -> Question | None:
        """The one to ask now, or None when the check is over."""
        return next(iter(self.questions[len(self.answers) :]), None)

    @property
    def is_passed(self) -> bool:
        missed = self._missed_parts()
        return self.question is None and len(self.misses) == len(missed) <= SECOND_CHANCES

    @property
    def misses(self) -> tuple[Miss, ...]:
        asked = list(zip(self._plan(), self.questions, self.answers, strict=False))
        ruled_out = {
            mistake
            for _, question, choice in asked
            for mistake in exposed_mistakes(question).difference(mistakes_behind(question, choice))
        }
        return tuple(
            _miss(question, choice, ruled_out, _PARTS[part][1])
            for (part, _), question, choice in asked
            if choice != right_choice(question)
        )

    def answer(self, choice: str) -> "ReadyCheck":
        return replace(self, answers=(*self.answers, choice))

    def _missed_parts(self) -> list[int]:
        return [
            part
            for part, choice in enumerate(self.answers[:READY_QUESTIONS])
            if choice != right_choice(_question(self.seed, part, 0))
        ]

    def _plan(self) -> list[tuple[int, int]]:
        missed = self._missed_parts() if len(self.answers) >= READY_QUESTIONS else []
        again = missed if len(missed) <= SECOND_CHANCES else []
        return [(part, 0) for part in range(READY_QUESTIONS)] + [(part, 1) for part in again]


@lru_cache(maxsize=1024)
def _question(seed: int, part: int, attempt: int) -> Question:
    used = [_question(seed, part, 0).fingerprint] if attempt else []
    return deal(_PARTS[part][0], Random(f"ready {seed} {part} {attempt}"), used)


def _miss(question: Question, choice: str, ruled_out: set[Mistake], fallback: LessonStep) -> Miss:
    behind = mistakes_behind(question, choice)
    mistakes = tuple(mistake for mistake in behind if mistake not in ruled_out)
    steps = tuple(dict.fromkeys(mistake.step for mistake in mistakes))
    # A slip belongs to the question's own lesson, whichever mistake it happens to resemble.
    resembled = (mistake.step for mistake in behind if mistake.step.lesson is fallback.lesson)
    return Miss(question, choice, mistakes, steps or (next(resembled, fallback),))
