"""`--lan` is tried on made-up sockets and interfaces: no test listens beyond 127.0.0.1."""

import io
import re
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest
import segno

from blackjack.cli import main
from blackjack.hosts.streamlit import launch
from blackjack.text.catalogue import Words
from tests.refusals import refused
from tests.rig.server import APP, LOOPBACK, PATIENCE_SECONDS, Server, free_port

INTERFACES = {
    "lo": ("127.0.0.1", True),
    "docker0": ("172.17.0.1", True),
    "vpn": ("10.8.0.2", True),
    "wifi": ("192.168.1.20", True),
    "unplugged": ("192.168.7.7", False),
    "no router": ("169.254.3.4", True),
    "ipv6": ("fe80::1", True),
}


@pytest.fixture
def taken_port():
    with socket.socket() as holder:
        holder.bind((LOOPBACK, 0))
        holder.listen()
        yield holder.getsockname()[1]


@pytest.fixture
def machine(monkeypatch):
    """Streamlit, the browser, the sockets and the network interfaces, all made up."""
    fake = SimpleNamespace(streamlit=MagicMock(), browser=MagicMock(), interfaces=dict(INTERFACES))
    sockets = MagicMock()
    fake.socket = sockets.socket.return_value.__enter__.return_value
    fake.socket.connect_ex.return_value = 0

    def at_once(target, daemon, args=()):
        return SimpleNamespace(start=lambda: target(*args))

    def addresses():
        return {name: [SimpleNamespace(address=at)] for name, (at, _) in fake.interfaces.items()}

    def states():
        return {name: SimpleNamespace(isup=is_up) for name, (_, is_up) in fake.interfaces.items()}

    monkeypatch.setattr(launch, "socket", sockets)
    monkeypatch.setattr(launch, "threading", SimpleNamespace(Thread=at_once))
    monkeypatch.setattr(launch, "webbrowser", fake.browser)
    monkeypatch.setattr("streamlit.web.cli.main", fake.streamlit)
    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    monkeypatch.delenv("STREAMLIT_SERVER_BASE_URL_PATH", raising=False)
    return fake


def modules_of(url):
    return [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]


def flags(machine):
    return set(machine.streamlit.call_args.args[0])


def test_by_default_only_this_computer_is_served_and_a_browser_opens(machine, capsys):
    assert main([]) == 0
    assert {"--server.address=127.0.0.1", "--server.port=8501"} <= flags(machine)
    machine.browser.open.assert_called_once_with("http://127.0.0.1:8501/")
    assert capsys.readouterr().out.splitlines() == [
        "Blackjack at Home is running at http://127.0.0.1:8501/",
        "Press Ctrl+C to stop.",
    ]


def test_lan_prints_the_likeliest_address_first_and_its_qr_code(machine, capsys):
    assert main(["--lan", "--port", "8600", "--no-browser"]) == 0
    assert "--server.address=0.0.0.0" in flags(machine)
    machine.browser.open.assert_not_called()
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:4] == [
        f"On a phone on the same network, open http://{address}:8600/"
        for address in ("192.168.1.20", "10.8.0.2", "172.17.0.1")
    ]
    drawn = [line.removeprefix("\x1b[30;107m").removesuffix("\x1b[0m") for line in lines[4:-1]]
    dark = [[int(cell in half) for cell in line] for line in drawn for half in ("▀█", "▄█")]
    assert dark[:-1] == modules_of("http://192.168.1.20:8600/")


def test_a_console_without_block_characters_gets_the_code_in_background_colours(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    launch.print_for_phones(Words("nb"), ["http://192.168.1.20:8501/"])
    first, *code = console.buffer.getvalue().decode("cp1252").splitlines()
    assert first == "På en mobil på samme nett åpner du http://192.168.1.20:8501/"
    dark = [[int(colour == "40") for colour in re.findall(r"\[(40|107)m", row)] for row in code]
    assert dark == modules_of("http://192.168.1.20:8501/")


def test_lan_without_a_network_says_so(machine, capsys):
    machine.interfaces = {"lo": INTERFACES["lo"]}
    assert main(["--lan"]) == 0
    assert "does not seem to be on a network" in capsys.readouterr().out


def test_the_printed_addresses_include_a_sub_path(machine, capsys, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "/class/")
    main(["--lan"])
    assert "http://192.168.1.20:8501/class/\n" in capsys.readouterr().out


def test_a_port_that_the_system_forbids(machine):
    machine.socket.bind.side_effect = PermissionError
    with refused("port_refused", port="80"):
        launch.serve(Words(), 80, lan=False, open_browser=False)
    machine.streamlit.assert_not_called()


@pytest.mark.parametrize("port", ["0", "65536", "-1", "8501.5", "http", "", "²"])
def test_a_bad_port_starts_nothing(machine, capsys, port):
    assert main(["app", f"--port={port}"]) == 2
    assert "Give a whole number from 1 to 65535." in capsys.readouterr().err
    machine.streamlit.assert_not_called()


def test_without_a_port_asked_for_the_next_free_one_is_taken(machine, monkeypatch, taken_port):
    free = free_port()
    monkeypatch.setattr(launch, "socket", socket)
    monkeypatch.setattr(launch, "threading", MagicMock())
    monkeypatch.setattr(launch, "USUAL_PORTS", [taken_port, free])
    assert main([]) == 0
    assert f"--server.port={free}" in flags(machine)


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "Port {} is in use. Choose another with --port."),
        ("nb", "Port {} er opptatt. Velg en annen med --port."),
    ],
)
def test_a_port_in_use_gets_one_clear_sentence(taken_port, lang, said):
    command = [part.format(port=taken_port) for part in APP]
    ran = subprocess.run(
        [*command, "--lang", lang], capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (2, "", said.format(taken_port) + "\n")


def test_a_real_server_says_where_it_is_and_nothing_else(tmp_path):
    with Server(cwd=tmp_path) as server:
        connection = HTTPConnection(LOOPBACK, server.port, timeout=PATIENCE_SECONDS)
        connection.request("GET", "/")
        assert connection.getresponse().status == 200
        connection.close()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "Ctrl+C" not in server.output and time.monotonic() < deadline:
            time.sleep(0.05)
        assert server.output.splitlines() == [
            f"Blackjack at Home is running at {server.url}/",
            "Press Ctrl+C to stop.",
        ]
        listening = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in listening} == {LOOPBACK}
