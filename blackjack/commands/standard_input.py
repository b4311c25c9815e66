"""Lines from a pipe, a redirected file or the keyboard."""

import re
import sys
from collections.abc import Iterable

from blackjack.engine.errors import BlackjackError
from blackjack.saved_text import decode

MAX_MEGABYTES = 10
_MAX_BYTES = MAX_MEGABYTES * 1_000_000


def input_lines() -> Iterable[str]:
    if sys.stdin is None:
        return ()
    if sys.stdin.isatty():
        return sys.stdin  # Answer each line as it is typed.
    # The encoding shows only in the whole file.
    data = sys.stdin.buffer.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise BlackjackError("too_long", cause="file", limit=MAX_MEGABYTES)
    return re.split("\r\n|\r|\n", decode(data))
