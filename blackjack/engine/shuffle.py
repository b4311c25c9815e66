"""Seeded shuffling that gives the same order on every Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], source: Random) -> tuple[T, ...]:
    # Python promises a stable sequence for `random()` alone, not for `shuffle` or `choice`,
    # and stored rounds and worksheet numbers must outlive an upgrade.
    return tuple(sorted(items, key=lambda _: source.random()))
