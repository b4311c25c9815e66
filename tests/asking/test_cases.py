"""Model-labelled questions that the reader gets right, and must go on getting right."""

import pytest

from benchmarks.questions import Mark, Question, mark
from tests.cases import read_cases

QUESTIONS = [Question(**case) for case in read_cases("questions")]


@pytest.mark.parametrize("kind", sorted({question.kind for question in QUESTIONS}))
def test_questions(kind):
    marked = {each.question: mark(each) for each in QUESTIONS if each.kind == kind}
    assert {text: said for text, (got, said) in marked.items() if got is not Mark.RIGHT} == {}
