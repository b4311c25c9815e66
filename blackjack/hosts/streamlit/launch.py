"""Starts the server for the `blackjack` command."""

import gc
import ipaddress
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress

from blackjack.engine.errors import BlackjackError
from blackjack.hosts.streamlit.own_files import compress_main_script
from blackjack.hosts.streamlit.qr_code import terminal_qr_code
from blackjack.paths import SITE
from blackjack.text.catalogue import Words

USUAL_PORTS = range(8501, 8521)
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


def serve(t: Words, port: int | None, lan: bool, open_browser: bool) -> None:
    address = EVERY_INTERFACE if lan else LOOPBACK
    port = _choose_port(address, port)
    threading.Thread(target=_announce, args=(t, port, lan, open_browser), daemon=True).start()
    # zlib can use another core while Streamlit is imported.
    threading.Thread(target=compress_main_script, daemon=True).start()

    # What Streamlit imports lives as long as the server, so it is never worth searching.
    gc.disable()
    from streamlit.web import cli

    from blackjack.hosts.streamlit.patches import send_without_delay

    send_without_delay()
    gc.freeze()
    gc.enable()

    options = {
        "server.address": address,
        "server.port": port,
        "server.headless": "true",
        # `_announce` takes its place, in the chosen language.
        "logger.hideWelcomeMessage": "true",
        "logger.level": "warning",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    cli.main(["run", str(SITE / "app.py"), *flags], prog_name="streamlit")


def _choose_port(address: str, wanted: int | None) -> int:
    """A port that was asked for is never swapped for another."""
    ports = USUAL_PORTS if wanted is None else [wanted]
    for port in ports:
        with socket.socket() as probe:
            if os.name != "nt":  # On Windows this option would allow taking a port in use.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((address, port))
            except PermissionError:
                if wanted is not None:
                    raise BlackjackError("port_refused", port=str(port)) from None
            except OSError:
                continue
            else:
                return port
    raise BlackjackError("port_in_use", port=str(ports[0]))


def _announce(t: Words, port: int, lan: bool, open_browser: bool) -> None:
    while not _is_listening(port):
        time.sleep(0.05)
    sub_path = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "").strip("/")
    tail = f":{port}/{sub_path}/" if sub_path else f":{port}/"
    print(t("launch.running", url=f"http://{LOOPBACK}{tail}"))
    if lan:
        print_for_phones(t, [f"http://{address}{tail}" for address in lan_addresses()])
    print(t("launch.stop"), flush=True)
    if open_browser:
        webbrowser.open(f"http://{LOOPBACK}{tail}")


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def print_for_phones(t: Words, urls: list[str]) -> None:
    if not urls:
        print(t("launch.no_network"))
        return
    for url in urls:
        print(t("launch.phones", url=url))
    can_draw_blocks = "utf" in (sys.stdout.encoding or "").lower()
    print(terminal_qr_code(urls[0], can_draw_blocks))


def lan_addresses() -> list[str]:
    """Read from the machine's own interfaces, likeliest first, with no packet sent."""
    import psutil

    status = psutil.net_if_stats()
    found = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            with suppress(ValueError, KeyError):
                address = ipaddress.IPv4Address(entry.address)
                if status[name].isup and not (address.is_loopback or address.is_link_local):
                    found.append(entry.address)
    # Home routers hand out 192.168; 172 is usually a container bridge.
    return sorted(found, key=lambda at: (not at.startswith("192.168."), at.startswith("172.")))
