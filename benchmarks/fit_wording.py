"""Fits the reader's second opinion to labelled questions. Needs `pip install .[fit]`."""

import argparse
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.questions import Question, read_questions
from blackjack import BlackjackError
from blackjack.asking.reading import read_terms
from blackjack.asking.wording import SCALE, WEIGHTS, Asked, signs

CASES = Path(__file__).parents[1] / "tests" / "cases"
QUESTIONS = [CASES / "questions.tsv", CASES / "missed-questions.tsv"]
FEWEST_SIGHTINGS = 3
LEAST_WEIGHT = 0.08


def signs_of(question: Question) -> set[str]:
    try:
        return signs(question.question, read_terms(question.question, question.lang))
    except BlackjackError:
        return signs(question.question, [])


def fitted_lines(questions: list[Question]) -> list[str]:
    found = [signs_of(question) for question in questions]
    sightings = Counter(sign for each in found for sign in each)
    common = ({sign: 1 for sign in each if sightings[sign] >= FEWEST_SIGHTINGS} for each in found)
    vectors = DictVectorizer()
    model = LogisticRegression(C=2, fit_intercept=False, max_iter=500)
    model.fit(vectors.fit_transform(common), [list(Asked).index(Asked(q.kind)) for q in questions])
    return [
        f"{sign}\t{' '.join(str(round(weight * SCALE)) for weight in weights)}\n"
        for sign, weights in zip(vectors.feature_names_, model.coef_.T, strict=True)
        if max(abs(weights)) >= LEAST_WEIGHT
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_wording", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=QUESTIONS)
    questions = [each for file in parser.parse_args().files for each in read_questions(file)]
    lines = fitted_lines(questions)
    WEIGHTS.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{len(lines)} weights from {len(questions)} questions are in {WEIGHTS.name}.")


if __name__ == "__main__":
    main()
