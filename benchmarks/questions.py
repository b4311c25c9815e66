"""Scores the reader on a file of labelled questions. Prints only totals, unless asked for more."""

import argparse
import csv
from collections import Counter
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from blackjack import BlackjackError, ask
from blackjack.asking import Answer, AnswerKind

HELD_OUT = Path(__file__).with_name("held-out-questions.tsv")
CARD_KINDS = ("hand", "dealer", "outcome", "advice")


class Question(NamedTuple):
    lang: str
    question: str
    kind: str
    """One of `CARD_KINDS`, `rule`, or `none` for a question that must not get a verdict."""
    expected: str
    also: str
    """Entries that would be a right reply too."""


class Mark(StrEnum):
    RIGHT = auto()
    ASKED_BACK = auto()
    OTHER_ENTRY = auto()
    WRONG_VERDICT = auto()


def read_questions(path: Path) -> list[Question]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Question(*(row[name] for name in Question._fields)) for row in rows]


def mark(question: Question) -> tuple[Mark, str]:
    """How the reader did, and what it said."""
    try:
        answer = ask(question.question, question.lang)
    except BlackjackError as error:
        return Mark.RIGHT if question.kind == "none" else Mark.ASKED_BACK, str(error)
    if answer.kind is AnswerKind.RULE:
        wanted = question.also.split("|")
        wanted += question.expected.split("|") if question.kind == "rule" else []
        is_right = answer.entries[0] in wanted
        return Mark.RIGHT if is_right else Mark.OTHER_ENTRY, " ".join(answer.entries)
    is_right = question.expected in _verdicts(answer).get(question.kind, ())
    return Mark.RIGHT if is_right else Mark.WRONG_VERDICT, f"{answer.verdict} {answer.read_as}"


def _verdicts(answer: Answer) -> dict[str, list[str]]:
    """The answer as the file would label it, for each kind of question that it can settle."""
    if answer.kind is AnswerKind.OUTCOME:
        return {"outcome": [",".join(answer.outcomes)]}
    if answer.kind is AnswerKind.ADVICE:
        return {"advice": [str(answer.best)]}
    kind = "bust" if answer.bust else "soft" if answer.soft else "hard"
    hands = [] if answer.soft is None else [f"{kind} {answer.total}"]
    return {"hand": hands, "dealer": [str(answer.dealer)]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.questions", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--misses", action="store_true", help="list them: this spends the file")
    arguments = parser.parse_args()
    marked = [(question, *mark(question)) for question in read_questions(arguments.file)]
    groups = {
        "cards and totals": CARD_KINDS,
        **{f"  {kind}": (kind,) for kind in CARD_KINDS},
        "rule": ("rule",),
        "none": ("none",),
        "all": (*CARD_KINDS, "rule", "none"),
    }
    print(f"{'':<18}{'asked':>6}", *(f"{each.replace('_', ' '):>14}" for each in Mark))
    for name, kinds in groups.items():
        counts = Counter(got for question, got, _ in marked if question.kind in kinds)
        if asked := counts.total():
            cells = (f"{counts[each]:>7}{counts[each] / asked:>7.1%}" for each in Mark)
            print(f"{name:<18}{asked:>6}", *cells)
    for question, got, said in marked if arguments.misses else ():
        if got is not Mark.RIGHT:
            print(f"\n{got}: {question.question}\n  {question.kind} {question.expected} ≠ {said}")


if __name__ == "__main__":
    main()
