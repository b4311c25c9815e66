"""docs/lessons.md shows every kind of step, and what it shows loads."""

import re
from pathlib import Path
from textwrap import dedent
from typing import get_args

from blackjack.teaching.lessons.examples import Example
from blackjack.teaching.lessons.loader import load_lesson
from blackjack.teaching.lessons.tasks import Task
from blackjack.text.catalogue import LANGUAGES

MANUAL = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text(encoding="utf-8")


def block(language):
    return dedent(re.search(rf"```{language}\n(.*?) *```", MANUAL, re.DOTALL)[1])


def snippets(heading):
    section = MANUAL.partition(f"\n### {heading}\n")[2].partition("\n#")[0]
    return re.findall(r"^\| `(\{ type.*?\})`", section, re.MULTILINE)


def test_the_manuals_lesson_loads_with_every_kind_of_example_and_task(tmp_path):
    plan, prose = block("toml"), block("markdown")
    for key, heading in (("example", "Examples"), ("task", "Tasks")):
        for number, snippet in enumerate(snippets(heading)):
            plan += f'[[steps]]\nid = "{key}-{number}"\n{key} = {snippet}\n'
            prose += f"## {key}-{number}: Title\n" + "### task\nTry.\n" * (key == "task")
    folder = tmp_path / "twenty-one"
    folder.mkdir()
    (folder / "lesson.toml").write_text(plan, encoding="utf-8")
    for lang in LANGUAGES:
        (folder / f"{lang}.md").write_text(prose, encoding="utf-8")
    first, *steps = load_lesson(folder).plan.steps
    assert (first.id, first.task.total) == ("three-cards", 21)
    assert {type(step.example or step.task) for step in steps} == {
        *get_args(Example),
        *get_args(Task),
    }
