"""The `blackjack` command: reads the arguments and hands over to `blackjack.commands`."""

import sys
from collections.abc import Sequence
from importlib import import_module

from blackjack import BlackjackError, __version__
from blackjack.commands import console
from blackjack.commands.arguments import Call, parse, reply_style

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    console.tolerate_any_encoding()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        console.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except console.ReaderGoneError:
        return _PIPE_CLOSED
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        return _dispatch(parse(argv))
    except BlackjackError as error:
        console.report(reply_style(argv), error)
        return console.BAD_INPUT


def _dispatch(call: Call) -> int:
    if call.has("--help"):
        console.say(call.t(f"cli.help.{call.command or 'overview'}").strip())
        return 0
    if call.has("--version"):
        console.say(f"blackjack {__version__}")
        return 0
    # Imported by name, so that no command pays for the start-up of another.
    status: int = import_module(f"blackjack.commands.{call.command}").run(call)
    return status
