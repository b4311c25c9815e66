"""A question in words: its prompt, its claims, its choices, and the reply to a choice."""

from collections.abc import Collection
from dataclasses import dataclass

from blackjack.engine.hand import LIMIT
from blackjack.teaching.quiz.answers import NOBODY, mistakes_behind, right_choice
from blackjack.teaching.quiz.corrections import correction
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.options import check_choice, choice_ids
from blackjack.teaching.quiz.question import Ask, Question
from blackjack.teaching.quiz.working import working
from blackjack.text.catalogue import Words


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    label: str


@dataclass(frozen=True, slots=True)
class Feedback:
    is_right: bool
    verdict: str
    mistake: Mistake | None
    correction: str
    """Empty unless a known mistake leads to the choice."""
    working: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.verdict, self.correction, *self.working)))


def prompt(t: Words, question: Question) -> str:
    """Can be answered without seeing the choices, so it serves on paper too."""
    if question.ask is Ask.OUTCOME and len(question.players) > 1:
        return t("quiz.prompt.first_players_outcome")
    return t(f"quiz.prompt.{question.ask}")


def claims(t: Words, question: Question) -> tuple[str, ...]:
    """What must be shown beside the cards for the question to be fair."""
    switch = [t("quiz.claim.hits_soft_17")] if question.rules.dealer_hits_soft_17 else []
    key = "numbered_player" if len(question.players) > 1 else "player"
    seats = enumerate(question.claimed_points, start=1)
    return (*switch, *(t(f"quiz.claim.{key}", number=seat, count=n) for seat, n in seats))


def choices(t: Words, question: Question) -> tuple[Choice, ...]:
    return tuple(Choice(each, choice_label(t, question, each)) for each in choice_ids(question))


def choice_label(t: Words, question: Question, choice: str) -> str:
    match question.ask:
        case Ask.TOTAL:
            return t("quiz.choice.over", total=choice) if int(choice) > LIMIT else choice
        case Ask.OUTCOME:
            outcome, points = choice.split("-")
            return t(f"hand.outcome_points.{outcome}", count=int(points))
        case Ask.WHO_SCORES if choice != NOBODY:
            seats = choice.split("+")
            return t("quiz.choice.scorers", count=len(seats), numbers=t.listed(seats))
        case _:
            return t(f"quiz.choice.{choice}")


def feedback(
    t: Words, question: Question, choice: str, likely: Collection[Mistake] = ()
) -> Feedback:
    """Where several mistakes lead to `choice`, one that is `likely` is answered first."""
    check_choice(question, choice)
    right = right_choice(question)
    key = "right" if choice == right else "wrong"
    behind = mistakes_behind(question, choice)
    mistake = min(behind, key=lambda each: each not in likely, default=None)
    return Feedback(
        is_right=choice == right,
        verdict=t(f"quiz.verdict.{key}", answer=choice_label(t, question, right)),
        mistake=mistake,
        correction=correction(t, question, choice, mistake) if mistake else "",
        working=working(t, question),
    )
