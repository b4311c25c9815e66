"""The choices on offer. They come in a fixed order that knows nothing of which is right."""

from random import Random

from blackjack.engine.dealer import DealerAction
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Kind
from blackjack.engine.outcome import Outcome
from blackjack.teaching.quiz.answers import (
    NO,
    NOBODY,
    YES,
    Fault,
    answers_of,
    outcome_id,
    right_choice,
    scorers_id,
)
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.question import Ask, Question

USUAL_COUNT = 4
_OUTCOMES = ((Outcome.WIN, 1), (Outcome.TIE, 1), (Outcome.TIE, 0), (Outcome.LOSS, 0))


def choice_ids(question: Question) -> tuple[str, ...]:
    """Includes the right answer and every wrong rule's."""
    match question.ask:
        case Ask.TOTAL:
            return _totals(question)
        case Ask.SOFT_OR_HARD:
            return tuple(kind.value for kind in Kind)
        case Ask.IS_SOFT_17 | Ask.CAN_BUST:
            return (YES, NO)
        case Ask.DEALER_MOVE:
            is_bust = question.dealer_hand.is_bust
            return tuple(a.value for a in DealerAction if is_bust or a is not DealerAction.BUST)
        case Ask.OUTCOME:
            return tuple(outcome_id(outcome, points) for outcome, points in _OUTCOMES)
        case Ask.WHO_SCORES:
            return _scorers(question)
        case Ask.SPOT_MISTAKE:
            has_points = bool(question.claimed_points)
            return tuple(f.value for f in Fault if has_points or f is not Fault.WRONG_POINTS)


def check_choice(question: Question, choice: str) -> None:
    if choice not in choice_ids(question):
        raise BlackjackError("unknown_choice")


def _reasoned_answers(question: Question) -> set[str]:
    return {right_choice(question)}.union(*(answers_of(mistake, question) for mistake in Mistake))


def _totals(question: Question) -> tuple[str, ...]:
    reasoned = [int(answer) for answer in _reasoned_answers(question)]
    # Every reasoned total gets the same neighbours, so a cluster never marks the right one.
    run = max(1, USUAL_COUNT // len(reasoned))
    below = min(int(Random(question.fingerprint).random() * run), min(reasoned) - 1)
    totals = {total - below + step for total in reasoned for step in range(run)}
    return tuple(str(total) for total in sorted(totals))


def _scorers(question: Question) -> tuple[str, ...]:
    groups = _reasoned_answers(question)
    source = Random(question.fingerprint)
    while len(groups) < min(USUAL_COUNT, 2 ** len(question.players)):
        groups.add(scorers_id(source.random() < 0.5 for _ in question.players))
    return tuple(sorted(groups, key=lambda group: (group == NOBODY, len(group), group)))
