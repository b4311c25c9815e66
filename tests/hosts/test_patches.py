import inspect
import runpy
import socket
from unittest.mock import Mock

from streamlit import net_util
from streamlit.components.v2 import manifest_scanner
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.web.server.server_util import is_url_from_allowed_origins
from streamlit.web.server.starlette import starlette_server

from blackjack.hosts.streamlit.patches import send_without_delay
from tests.rig.server import LOOPBACK, ROOT


def test_an_unknown_origin_is_refused_without_asking_another_host(monkeypatch):
    look_up = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_external_ip", look_up)
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: LOOPBACK)
    assert not is_url_from_allowed_origins("http://elsewhere.test")
    assert look_up.call_count == 1

    runpy.run_path(str(ROOT / "app.py"))
    assert not is_url_from_allowed_origins("http://elsewhere.test")
    assert look_up.call_count == 1


def test_streamlit_run_offers_no_pop_up(monkeypatch):
    assert "_compute_skills_nudge_state()" in inspect.getsource(AppSession)
    monkeypatch.setattr(AppSession, "_compute_skills_nudge_state", lambda self: (True, ""))
    runpy.run_path(str(ROOT / "app.py"))
    assert AppSession._compute_skills_nudge_state(None) == (False, "")


def test_installed_packages_are_not_searched_for_components(monkeypatch):
    assert "discover_and_register_components()" in inspect.getsource(Runtime)
    scan = Mock(return_value=[])
    monkeypatch.setattr(manifest_scanner, "scan_component_manifests", scan)
    runpy.run_path(str(ROOT / "app.py"))
    BidiComponentManager().discover_and_register_components()
    assert not scan.called


def test_the_servers_socket_holds_no_small_message_back(monkeypatch):
    monkeypatch.setattr(starlette_server, "_bind_socket", starlette_server._bind_socket)
    send_without_delay()
    listener, _ = starlette_server._bind_server_socket(LOOPBACK, LOOPBACK, 0, 1)
    with listener:
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
