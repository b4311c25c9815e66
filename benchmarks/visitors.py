"""What each site's front end sends for a tap, and where it finds the answer."""

import json
import re
from datetime import date
from html import unescape
from itertools import count
from typing import Any, Protocol
from urllib.parse import parse_qsl, urlencode

from streamlit.proto.Element_pb2 import Element
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.tab import Tab, WrongAnswerError
from benchmarks.taps import Tap

_STATUS = re.compile(r'role="status"[^>]*>([^<]*)<')


class Visitor(Protocol):
    async def arrive(self) -> None: ...

    async def tap(self, tap: Tap) -> str:
        """The answer that the page then shows."""


class BaselineVisitor:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._buttons: dict[str, str] = {}

    async def arrive(self) -> None:
        self._buttons = {one.button.label: one.button.id for one in await self._tab.rerun()}

    async def tap(self, tap: Tap) -> str:
        elements = await self._tab.rerun(WidgetState(id=self._buttons[tap.key], trigger_value=True))
        return "".join(one.text.body for one in elements)


class AppVisitor:
    """Follows static/js/exchange.js, for a browser with nothing in its storage."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._ids = count(1)
        self._book = ""
        self._reply: dict[str, Any] = {}

    async def arrive(self) -> None:
        self._receive(await self._tab.rerun())
        if self._reply["stores"]:
            await self._send(None, [])

    async def tap(self, tap: Tap) -> str:
        state = self._reply["state"]
        action = {"do": "cards", "seat": "hand", "hand": ",".join(tap.cards), "was": state["hand"]}
        await self._send(state, [action | {"nonce": str(next(self._ids))}])
        status = _STATUS.search(self._reply["html"])
        return unescape(status[1]).strip() if status else ""

    async def _send(self, state: dict[str, str] | None, actions: list[dict[str, str]]) -> None:
        request = {
            "id": str(next(self._ids)),
            "page": self._reply["page"],
            "lang": self._reply["lang"],
            "query": {} if state else dict(parse_qsl(self._tab.query)),
            "state": state,
            "actions": actions,
            "stored": {},
            "durable": True,
            "today": date.today().isoformat(),
        }
        widget = WidgetState(id=self._book, json_value=json.dumps({"request": request}))
        self._receive(await self._tab.rerun(widget))
        if self._reply["ack"] != request["id"]:
            raise WrongAnswerError("The reply is to another request.")
        self._tab.query = urlencode(self._reply["query"], safe=",")

    def _receive(self, elements: list[Element]) -> None:
        books = [one.bidi_component for one in elements if one.HasField("bidi_component")]
        if not books:
            raise WrongAnswerError("The page has no component.")
        self._book, self._reply = books[0].id, json.loads(books[0].json)[0]["reply"]
