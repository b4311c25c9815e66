"""What the browser sends: everything needed to draw the page, so the server keeps nothing."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from blackjack.ui.fields import Fields


@dataclass(frozen=True)
class Request:
    page: str
    id: str | None = None
    lang: str | None = None
    query: dict[str, str] = field(default_factory=dict)
    state: dict[str, str] | None = None
    """None on arrival at a page, when the query string is all there is."""
    actions: tuple[Fields, ...] = ()
    """Every action not yet answered, oldest first, to be applied to `state` and `stored`."""
    stored: dict[str, str] = field(default_factory=dict)
    is_durable: bool = True
    today: date = field(default_factory=date.today)

    @classmethod
    def from_browser(cls, sent: Any) -> "Request | None":
        try:
            return cls(
                page=str(sent["page"]),
                id=str(sent["id"]),
                lang=str(sent["lang"] or ""),
                query=_strings(sent["query"]),
                state=None if sent["state"] is None else _strings(sent["state"]),
                actions=tuple(Fields(_strings(action)) for action in sent["actions"]),
                stored=_strings(sent["stored"]),
                is_durable=bool(sent["durable"]),
                today=date.fromisoformat(sent["today"]),
            )
        except (AttributeError, KeyError, TypeError, ValueError):
            return None


def _strings(mapping: dict[str, object]) -> dict[str, str]:
    return {key: str(value) for key, value in mapping.items()}
