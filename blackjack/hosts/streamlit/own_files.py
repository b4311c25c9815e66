"""Streamlit's own scripts and styles. Found without importing it, so that work can start sooner."""

import gzip
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

MAIN_SCRIPT = "static/js/index.*.js"
_COMPONENT_SCRIPT = "static/js/BidiComponent.*.js"
_SCRIPT_OR_STYLE = re.compile(r"/(static/(?:js|css)/[\w.-]+\.(?:js|css))\Z")
_IMPORT = re.compile(r'from"\./([\w.-]+\.js)"')
# Streamlit fetches this font, 0.37 MB, for widgets that the app does not have.
_ICON_FONT = re.compile(rb"@font-face\{font-family:Material Symbols[^}]*\}")

_package = find_spec("streamlit")
assert _package
_FOLDER = Path(_package.origin or "").with_name("static")
_compressing = Lock()


def script_or_style_at(address: str) -> Path | None:
    found = _SCRIPT_OR_STYLE.search(address)
    return _FOLDER / found[1] if found else None


def compressed(file: Path) -> bytes:
    # A request that comes while the file is being compressed waits, and does not start over.
    with _compressing:
        return _compress(file)


@cache
def _compress(file: Path) -> bytes:
    body = file.read_bytes()
    return gzip.compress(_ICON_FONT.sub(b"", body) if file.suffix == ".css" else body, 6)


def compress_main_script() -> None:
    for file in _FOLDER.glob(MAIN_SCRIPT):
        compressed(file)


def component_scripts() -> list[str]:
    """The addresses of what Streamlit needs for a component, besides its main script."""
    files = list(_FOLDER.glob(_COMPONENT_SCRIPT))
    for file in files:
        imported = map(file.with_name, _IMPORT.findall(file.read_text(encoding="utf-8")))
        files += [each for each in imported if each not in files and not each.match(MAIN_SCRIPT)]
    return [file.relative_to(_FOLDER).as_posix() for file in files]
