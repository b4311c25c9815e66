"""Strings from a link or a form, read with a safe fallback."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T", bound=str)


class Fields(dict[str, str]):
    """A missing field reads as the empty string."""

    def __missing__(self, key: str) -> str:
        return ""

    def integer(self, key: str, allowed: range, default: int) -> int:
        number = self.integer_or_none(key, allowed)
        return default if number is None else number

    def integer_or_none(self, key: str, allowed: range) -> int | None:
        text = self[key].strip()
        is_number = text.isascii() and text.isdigit() and len(text) < 20
        return int(text) if is_number and int(text) in allowed else None

    def option(self, key: str, options: Iterable[T]) -> T | None:
        return next((option for option in options if option == self[key]), None)

    def drop(self, *keys: str) -> None:
        for key in keys:
            self.pop(key, None)

    def keep_only(self, *keys: str) -> None:
        self.drop(*(key for key in self if key not in keys))
