"""A link's query string, which people edit by hand: anything unreadable counts as left out."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T", bound=str)


class Link(dict[str, str]):
    def text(self, key: str) -> str:
        return self.get(key, "")

    def integer(self, key: str, allowed: range) -> int | None:
        return whole_number(self.text(key), allowed)

    def option(self, key: str, options: Iterable[T]) -> T | None:
        return next((option for option in options if option == self.get(key)), None)


def whole_number(typed: str, allowed: range) -> int | None:
    text = typed.strip()
    is_number = text.isascii() and text.isdigit() and len(text) < 20
    return int(text) if is_number and int(text) in allowed else None
