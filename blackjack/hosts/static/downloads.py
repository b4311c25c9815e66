"""Fetches what is pinned with the user's own npm and pip, and checks it at every use."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.engine.errors import BlackjackError
from blackjack.hosts.static import cache
from blackjack.hosts.static.archives import Files, from_npm_package, from_zip
from blackjack.hosts.static.pins import PYTHON_VERSION, Pin, Wheel

Downloads = dict[Pin, Files]


def download(pins: Sequence[Pin], announce: Callable[[Pin], None]) -> Downloads:
    """`announce` hears of each one that is not in the cache."""
    archives = {pin: cache.recall(_cache_name(pin)) or b"" for pin in pins}
    # A missing program is reported before anything is fetched.
    commands = {pin: _command(pin) for pin in pins if not pin.matches(archives[pin])}
    for pin, command in commands.items():
        announce(pin)
        archives[pin] = _fetch(pin, command)
        cache.keep(_cache_name(pin), archives[pin])
    return {
        pin: from_zip(archive) if isinstance(pin, Wheel) else from_npm_package(archive)
        for pin, archive in archives.items()
    }


def _cache_name(pin: Pin) -> str:
    ending = "whl" if isinstance(pin, Wheel) else "tgz"
    return f"{pin.name.split('/')[-1]}-{pin.version}.{ending}"


def _command(pin: Pin) -> list[str]:
    """Saves one file in the current folder, runs nothing from it, and gives up soon offline."""
    if isinstance(pin, Wheel):
        return [
            *(*_pip(), "download", f"{pin.name}=={pin.version}", "--dest=.", "--no-deps"),
            *("--only-binary=:all:", f"--python-version={PYTHON_VERSION}"),
            *(f"--platform={pin.platform}", "--retries=1", "--disable-pip-version-check"),
        ]
    npm = shutil.which("npm")
    if npm is None:
        raise BlackjackError("export", cause="no_npm")
    return [
        *(npm, "pack", f"{pin.name}@{pin.version}", "--ignore-scripts", "--loglevel=error"),
        *("--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--no-update-notifier"),
    ]


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # pipx and uv make environments without one.
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    raise BlackjackError("export", cause="no_pip")


def _fetch(pin: Pin, command: list[str]) -> bytes:
    program = "pip" if isinstance(pin, Wheel) else "npm"
    with TemporaryDirectory() as folder:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        saved = [path.read_bytes() for path in Path(folder).iterdir() if path.is_file()]
    if done.returncode or not saved:
        reason = _first_complaint(done.stderr.decode(errors="replace"))
        raise BlackjackError(
            "export", cause="not_fetched", package=str(pin), program=program, reason=reason
        )
    if not pin.matches(saved[0]):
        raise BlackjackError("export", cause="wrong_hash", package=str(pin), program=program)
    return saved[0]


def _first_complaint(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line[:12].lower()]
    return (errors or lines or ["?"])[0][:200]
