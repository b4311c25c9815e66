"""The folder that spares a second export its downloads and its compiling."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from blackjack.engine.errors import BlackjackError
from blackjack.hosts.static.archives import Files, fingerprint, from_zip, to_zip

VERSIONS_KEPT = 3


def cache_folder() -> Path:
    if chosen := os.environ.get("BLACKJACK_CACHE"):
        return Path(chosen).absolute()
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual
    return Path(caches) / "blackjack-at-home"


def recall(name: str) -> bytes | None:
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return None


def keep(name: str, content: bytes) -> None:
    """Under another name first, so that an export running beside this one never sees half."""
    folder = cache_folder()
    unfinished = folder / f"{name}.{os.getpid()}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(content)
        unfinished.replace(folder / name)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise BlackjackError(
            "export", cause="cache", folder=str(folder), reason=error.strerror
        ) from error


def built(name: str, inputs: Files, build: Callable[[], Files]) -> Files:
    """What `build` gives, which must depend on `inputs` alone."""
    file = f"built-{name}-{fingerprint(inputs)}.zip"
    with suppress(BadZipFile):
        return from_zip(recall(file) or b"")
    files = build()
    keep(file, to_zip(files))
    with suppress(OSError):
        versions = sorted(cache_folder().glob(f"built-{name}-*.zip"), key=os.path.getmtime)
        for old in versions[:-VERSIONS_KEPT]:
            old.unlink()
    return files
