"""Reads `lesson_content/`. The format is in docs/lessons.md."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from blackjack.paths import SITE
from blackjack.teaching.lessons.model import FREE_PLAY, Lesson, Plan, Prose, StepProse
from blackjack.teaching.lessons.reader import convert
from blackjack.text.catalogue import LANGUAGES

CONTENT = SITE / "lesson_content"
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class LessonFileError(Exception):
    """For a lesson's author, so in English only."""


@contextmanager
def _reading(path: Path) -> Iterator[str]:
    try:
        yield path.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise LessonFileError(f"{path.parent.name}/{path.name}: {error}") from None


@cache
def course() -> dict[str, Lesson]:
    with _reading(CONTENT / "course.toml") as text:
        ids = convert(tomllib.loads(text).get("lessons"), tuple[str, ...], "lessons")
        if twice := _repeated(ids):
            raise ValueError(f"{twice!r} is there twice")
    return {lesson_id: load_lesson(CONTENT / lesson_id) for lesson_id in ids}


def load_lesson(folder: Path) -> Lesson:
    with _reading(folder / "lesson.toml") as text:
        plan: Plan = convert(tomllib.loads(text), Plan, "lesson")
        ids = [step.id for step in plan.steps]
        if not ids:
            raise ValueError("a lesson needs at least one step")
        for each in (folder.name, *ids):
            if not _ID.fullmatch(each) or each == FREE_PLAY or ids.count(each) > 1:
                raise ValueError(f"the id {each!r} must be unique, and written-like-this")
    prose = {}
    for lang in LANGUAGES:
        with _reading(folder / f"{lang}.md") as text:
            prose[lang] = _parse_prose(text)
            _check_prose(prose[lang], plan)
    return Lesson(folder.name, plan, prose)


def _parse_prose(text: str) -> Prose:
    opening, *sections = re.split(r"^## ", text, flags=re.MULTILINE)
    title, _, summary = opening.strip().partition("\n")
    if not title.startswith("# ") or not summary.strip():
        raise ValueError("the file must start with `# Title` and a summary")
    steps = dict(map(_parse_step, sections))
    if len(steps) < len(sections):
        raise ValueError("two steps have the same id")
    return Prose(title.removeprefix("# "), " ".join(summary.split()), steps)


def _parse_step(section: str) -> tuple[str, StepProse]:
    heading, _, body = section.partition("\n")
    step_id, _, title = heading.partition(": ")
    if not title.strip():
        raise ValueError(f"`## {heading}` must read `## step-id: Title`")
    text, *rest = re.split(r"^### (.*)\n", body, flags=re.MULTILINE)
    names = [name.strip() for name in rest[::2]]
    if twice := _repeated(names):
        raise ValueError(f"step {step_id!r}: `### {twice}` is there twice")
    parts = {name: part.strip() for name, part in zip(names, rest[1::2], strict=True)}
    if unknown := parts.keys() - {"task", "grown-up"}:
        raise ValueError(f"step {step_id!r}: `### {min(unknown)}` is not task or grown-up")
    prose = StepProse(title.strip(), text.strip(), parts.get("task", ""), parts.get("grown-up", ""))
    return step_id, prose


def _check_prose(prose: Prose, plan: Plan) -> None:
    ids = [step.id for step in plan.steps]
    if differing := set(ids).symmetric_difference(prose.steps):
        raise ValueError(f"step {min(differing)!r} must be both here and in lesson.toml")
    for step in plan.steps:
        if bool(step.task) != bool(prose.steps[step.id].task):
            raise ValueError(f"step {step.id!r} must have a task in both files or in neither")


def _repeated(names: Sequence[str]) -> str | None:
    return next((name for name in names if names.count(name) > 1), None)
