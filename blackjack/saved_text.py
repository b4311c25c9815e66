"""Text files as people save them: Notepad, PowerShell, a spreadsheet."""

import codecs
import re

from blackjack.engine.errors import BlackjackError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOS_END_OF_FILE = "\x1a"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")  # Not tab, newline or escape.


def decode(data: bytes) -> str:
    """The text, without a byte order mark and with line endings as saved.

    Raises `not_text` for anything else, such as a picture or a workbook.
    """
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).rstrip(_DOS_END_OF_FILE)
        except UnicodeDecodeError:
            continue
        if not _is_binary(text):
            return text
    raise BlackjackError("not_text")


def _is_binary(text: str) -> bool:
    """About a tenth of random bytes are control characters. A stray one spoils only its line."""
    return len(_CONTROL_CHARACTER.findall(text)) > 1 + len(text) / 50


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Unmarked UTF-16 shows itself by the zero in every Latin character, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return ("utf-16-le" if odd > even else "utf-16-be",)
    return ("utf-8", "cp1252")
