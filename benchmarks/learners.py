"""Simulated learners take practice and "ready to play?". Run as `python -m benchmarks.learners`.

A learner answers from one rulebook, and the diagnosis sees only the answers. The figures
describe the method. They are not evidence about people.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import mean, median

from blackjack.teaching.quiz import (
    Learner,
    Mistake,
    Question,
    ReadyCheck,
    Topic,
    choice_ids,
    next_question,
    record_answer,
    right_choice,
)
from blackjack.teaching.quiz.answers import answer_by
from blackjack.teaching.quiz.dealing import pick
from blackjack.teaching.quiz.rulebook import RIGHT_RULES
from blackjack.teaching.quiz.wrong_rules import WRONG_RULES

QUESTION_LIMIT = 25
LONG_PRACTICE = 100
SLIP_RATE = 0.05


class Pupil:
    """Never learns. A slip is any choice but the intended one, each as likely."""

    def __init__(self, seed: int, mistake: Mistake | None = None, slip_rate: float = 0) -> None:
        self._source = Random(f"pupil {seed} {mistake}")
        self._rulebook = pick(WRONG_RULES[mistake], self._source) if mistake else RIGHT_RULES
        self._slip_rate = slip_rate

    def answer(self, question: Question) -> str:
        intended = answer_by(self._rulebook, question)
        if self._source.random() >= self._slip_rate:
            return intended
        return pick([each for each in choice_ids(question) if each != intended], self._source)


class Crammer:
    """Never reads the cards. Gives the answer that was right the last time that it saw the cue."""

    def __init__(self, seed: int, cue: Callable[[int, Question], object], by_place: bool) -> None:
        self._source = Random(f"crammer {seed}")
        self._cue = cue
        self._by_place = by_place
        self._was_right: dict[object, tuple[int, str]] = {}

    def passes(self, seed: int) -> bool:
        check = ReadyCheck(seed)
        while question := check.question:
            cue, offered = self._cue(len(check.answers), question), choice_ids(question)
            check = check.answer(self._recall(cue, offered))
            right = right_choice(question)
            self._was_right[cue] = (offered.index(right), right)
        return check.is_passed

    def _recall(self, cue: object, offered: tuple[str, ...]) -> str:
        place, answer = self._was_right.get(cue, (len(offered), ""))
        if answer in offered and not self._by_place:
            return answer
        return offered[place] if place < len(offered) else pick(offered, self._source)


CRAMMERS: dict[str, Callable[[int], Crammer]] = {
    "the button, by question number": lambda seed: Crammer(seed, lambda at, _: at, True),
    "the answer, by question number": lambda seed: Crammer(seed, lambda at, _: at, False),
    "the answer, by the question's wording": lambda seed: Crammer(seed, lambda _, q: q.ask, False),
}


def passes_a_retake(crammer: Crammer, seed: int) -> bool:
    crammer.passes(2 * seed)
    return crammer.passes(2 * seed + 1)


@dataclass(frozen=True)
class Diagnosis:
    named_after: int | None
    named_another: bool


def practise(pupil: Pupil, seed: int, topic: Topic | None = None) -> Iterator[Learner]:
    """The record after each answer, without end."""
    learner = Learner()
    while True:
        question = next_question(learner, seed, topic)
        learner = record_answer(learner, question, pupil.answer(question))
        yield learner


def diagnose(
    mistake: Mistake, seed: int, slip_rate: float = 0, topic: Topic | None = None
) -> Diagnosis:
    """Practises until the mistake is named or the questions run out."""
    named_another = False
    for learner in islice(practise(Pupil(seed, mistake, slip_rate), seed, topic), QUESTION_LIMIT):
        named_another |= any(weakness is not mistake for weakness in learner.weaknesses)
        if mistake in learner.weaknesses:
            return Diagnosis(learner.answered, named_another)
    return Diagnosis(None, named_another)


def is_wrongly_told(seed: int, questions: int = QUESTION_LIMIT) -> bool:
    """Whether a learner who only slips ever has a weakness named."""
    records = practise(Pupil(seed, slip_rate=SLIP_RATE), seed)
    return any(learner.weaknesses for learner in islice(records, questions))


def passes(pupil: Pupil, seed: int) -> bool:
    check = ReadyCheck(seed)
    while question := check.question:
        check = check.answer(pupil.answer(question))
    return check.is_passed


def _report_holder(mistake: Mistake, seeds: range) -> None:
    results = [diagnose(mistake, seed) for seed in seeds]
    after = [result.named_after for result in results if result.named_after]
    print(
        f"{mistake:<22}{len(after) / len(seeds):>7.1%}"
        f"{median(after or [0]):>8.0f}{max(after, default=0):>7}"
        f"{mean(result.named_another for result in results):>9.1%}"
        f"{mean(passes(Pupil(seed, mistake), seed) for seed in seeds):>8.1%}"
    )


def _report_share(label: str, outcomes: list[bool]) -> None:
    print(f"  {label:<52}{mean(outcomes):>6.1%} of {len(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="seeds for each mistake")
    count = parser.parse_args().seeds
    seeds, many, few = range(count), range(count * 5), range(max(1, count // 5))

    print(f"Simulation, not evidence about people. One mistake each, {count} seeds.")
    print(f"Targets: named within {QUESTION_LIMIT} questions at least 95%, passes at most 5%.")
    print(f"{'mistake':<22}{'named':>7}{'median':>8}{'worst':>7}{'another':>9}{'passes':>8}")
    for mistake in Mistake:
        _report_holder(mistake, seeds)

    print(f"\nKnows the rules, slips on {SLIP_RATE:.0%} of answers")
    _report_share(
        f"told of a mistake within {QUESTION_LIMIT} (target: at most 10%)",
        [is_wrongly_told(seed) for seed in many],
    )
    _report_share(
        f"told of a mistake within {LONG_PRACTICE}",
        [is_wrongly_told(seed, LONG_PRACTICE) for seed in range(count * 3)],
    )
    _report_share("passes", [passes(Pupil(seed, slip_rate=SLIP_RATE), seed) for seed in many])

    print("\nHolds one mistake and also slips, all mistakes together")
    cases = [(mistake, seed) for mistake in Mistake for seed in few]
    _report_share(
        f"named within {QUESTION_LIMIT}",
        [diagnose(mistake, seed, SLIP_RATE).named_after is not None for mistake, seed in cases],
    )
    _report_share("passes", [passes(Pupil(s, mistake, SLIP_RATE), s) for mistake, s in cases])

    print("\nPasses a retake without reading the cards (target: at most 5%), remembering")
    for label, crammer in CRAMMERS.items():
        _report_share(label, [passes_a_retake(crammer(seed), seed) for seed in many])


if __name__ == "__main__":
    main()
