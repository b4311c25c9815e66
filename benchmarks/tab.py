"""A browser tab as the server sees it: Streamlit's websocket protocol, and nothing drawn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState, ContextInfo
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin, Subprotocol

from tests.rig.server import LOOPBACK

PATIENCE_SECONDS = 60


class WrongAnswerError(Exception):
    pass


FAILURES = (WrongAnswerError, WebSocketException, OSError, TimeoutError)


class Tab:
    def __init__(self, socket: ClientConnection, origin: str, path: str, query: str) -> None:
        self.query = query
        self._socket = socket
        self._state = ClientState(
            page_name=path,
            context_info=ContextInfo(
                timezone="UTC", locale="en-US", url=f"{origin}/{path}", color_scheme="light"
            ),
        )
        # The front end keeps large messages for a few runs, and the server then sends a hash.
        self._cache: dict[str, tuple[ForwardMsg, int]] = {}
        self._cache_runs = 0
        self._runs = 0

    async def rerun(self, *widgets: WidgetState) -> list[Element]:
        """The elements on the page once the script has finished."""
        request = BackMsg(rerun_script=self._state)
        request.rerun_script.query_string = self.query
        request.rerun_script.widget_states.widgets.extend(widgets)
        request.rerun_script.cached_message_hashes.extend(self._cache)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._socket.send(request.SerializeToString())
            return await self._read_run()

    async def _read_run(self) -> list[Element]:
        elements: list[Element] = []
        while True:
            message = self._through_cache(ForwardMsg.FromString(await self._socket.recv(False)))
            match message.WhichOneof("type"):
                case "new_session":
                    elements = []
                    self._cache_runs = message.new_session.config.max_cached_message_age
                    self._state.page_script_hash = message.new_session.page_script_hash
                case "navigation":
                    self._state.page_script_hash = message.navigation.page_script_hash
                    self._state.page_name = ""
                case "delta" if message.delta.HasField("new_element"):
                    elements.append(message.delta.new_element)
                case "page_not_found":
                    raise WrongAnswerError("The page was not found.")
                case "script_finished":
                    if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                        self._age_cache()
                        return elements

    def _through_cache(self, message: ForwardMsg) -> ForwardMsg:
        if message.ref_hash:
            if message.ref_hash not in self._cache:
                raise WrongAnswerError("The server referred to a message that is not cached.")
            message, _ = self._cache[message.ref_hash]
        if message.metadata.cacheable:
            self._cache[message.hash] = message, self._runs
        return message

    def _age_cache(self) -> None:
        self._runs += 1
        oldest = self._runs - self._cache_runs
        self._cache = {key: kept for key, kept in self._cache.items() if kept[1] >= oldest}


@asynccontextmanager
async def open_tab(port: int, path: str = "", query: str = "") -> AsyncIterator[Tab]:
    """Takes a port and no host, and ignores proxies, so that load cannot leave this machine."""
    origin = f"http://{LOOPBACK}:{port}"
    async with connect(
        f"ws://{LOOPBACK}:{port}/_stcore/stream",
        origin=Origin(origin),
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        open_timeout=PATIENCE_SECONDS,
        close_timeout=1,
        ping_interval=None,  # A browser answers pings, but sends none.
        max_size=None,
    ) as socket:
        yield Tab(socket, origin, path, query)
