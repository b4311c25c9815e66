"""The things that Streamlit does which no setting of its own turns off."""

import socket
from functools import cache

from streamlit import net_util
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.runtime.app_session import AppSession
from streamlit.web.server.starlette import starlette_server


def patch_streamlit() -> None:
    # It asks a web service for this whenever a WebSocket comes from an unknown origin.
    net_util.get_external_ip = cache(lambda: None)  # Of the same type as the original.
    # A pop-up for developers. The settings that hide it also hide the address, or the browser.
    AppSession._compute_skills_nudge_state = lambda self: (False, "")  # type: ignore[method-assign]
    # At every start it searches all installed packages for components. The app's is not in one.
    BidiComponentManager.discover_and_register_components = lambda self, **_: None  # type: ignore[method-assign]


def send_without_delay() -> None:
    """A reply is several small messages, and TCP would hold each until the last is acknowledged.

    For the launcher to call: the port is already open by the time that `app.py` runs.
    """
    bind = starlette_server._bind_socket

    def bind_without_delay(address: str, port: int, backlog: int) -> socket.socket:
        listener = bind(address, port, backlog)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener

    starlette_server._bind_socket = bind_without_delay
