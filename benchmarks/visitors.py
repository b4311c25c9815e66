"""What each site's front end sends for a tap, and the answer that it must get."""

import json
from itertools import cycle
from random import Random
from typing import Any, Protocol

from streamlit.proto.Element_pb2 import Element
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.sessions import any_session
from benchmarks.tab import Tab, WrongAnswerError
from benchmarks.taps import baseline_taps


class Visitor(Protocol):
    path: str

    async def arrive(self, tab: Tab) -> None: ...

    async def tap(self, tab: Tab) -> None:
        """Returns once the right answer has come."""


class BaselineVisitor:
    path = ""

    def __init__(self, source: Random) -> None:
        self._taps = baseline_taps(source)
        self._buttons: dict[str, str] = {}

    async def arrive(self, tab: Tab) -> None:
        self._buttons = {one.button.label: one.button.id for one in await tab.rerun()}

    async def tap(self, tab: Tab) -> None:
        tap = next(self._taps)
        elements = await tab.rerun(WidgetState(id=self._buttons[tap.key], trigger_value=True))
        if "".join(one.text.body for one in elements) != tap.answer:
            raise WrongAnswerError("The total is wrong.")


class AppVisitor:
    def __init__(self, source: Random) -> None:
        session = any_session(source)
        self.path = session.path
        self._exchanges = cycle(session.exchanges[1:])
        self._component = ""

    async def arrive(self, tab: Tab) -> None:
        self._reply_in(await tab.rerun())

    async def tap(self, tab: Tab) -> None:
        exchange = next(self._exchanges)
        sent = WidgetState(id=self._component, json_value=json.dumps({"request": exchange.request}))
        reply = self._reply_in(await tab.rerun(sent))
        if (reply["ack"], reply["html"]) != (exchange.request["id"], exchange.html):
            raise WrongAnswerError(f"/{self.path} is not as it was recorded.")

    def _reply_in(self, elements: list[Element]) -> Any:
        found = [one.bidi_component for one in elements if one.HasField("bidi_component")]
        if not found:
            raise WrongAnswerError("The page has no component.")
        self._component = found[0].id
        return json.loads(found[0].json)[0]["reply"]
