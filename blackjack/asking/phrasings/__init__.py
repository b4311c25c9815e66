"""Ways to ask about each entry of the rule book: one file a language, one question a line."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
OFF_TOPIC = "off-topic"
"""Heads the questions that nothing here answers."""
ON_SCREEN = "on-screen"
"""Heads those that are about somebody's cards, but name none."""


@cache
def phrasings(lang: str) -> dict[str, tuple[str, ...]]:
    path = FOLDER / f"{lang}.toml"
    listed = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {name: tuple(lines.strip().splitlines()) for name, lines in listed.items()}


@cache
def ideas() -> dict[str, str]:
    """The idea that each word or stem in `ideas.toml` points to."""
    listed = tomllib.loads((FOLDER / "ideas.toml").read_text(encoding="utf-8"))
    return {word: idea for idea, words in listed.items() for word in words.split()}
