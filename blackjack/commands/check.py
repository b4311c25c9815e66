"""`blackjack check`: total a hand and answer a question about it."""

from pathlib import Path

from blackjack.commands import console
from blackjack.commands.arguments import Call
from blackjack.commands.hands import hand_json, notes
from blackjack.commands.standard_input import input_lines
from blackjack.engine.errors import BlackjackError
from blackjack.engine.oddities import table_oddities
from blackjack.notation import Reading, Topic, read
from blackjack.text import sentences
from blackjack.text.answers import answer, read_as

# A spreadsheet saves an empty row as its separators.
_BLANK = ' \t\n\f\u00a0\ufeff,;"'


def run(call: Call) -> int:
    if call.words == ["-"]:
        return _check_each_line(call)
    if call.words and "-" in (call.words[0], call.words[-1]):
        raise call.usage_error("dash")
    text = " ".join(call.words)
    try:
        reading = read(text, call.t.lang)
    except BlackjackError as error:
        if error.code == "unknown_card" and _is_file(text):
            raise call.usage_error("file_name", text) from error
        raise
    _show(call, reading)
    return 0


def _check_each_line(call: Call) -> int:
    answered = failed = 0
    for number, line in enumerate(input_lines(), start=1):
        if not line.strip(_BLANK):
            continue
        try:
            reading = read(line.strip(), call.t.lang)
        except BlackjackError as error:
            console.report(call, error, line=number)
            failed += 1
            continue
        if answered and not call.has("--json"):
            console.say("")
        _show(call, reading)
        answered += 1
    if not (answered or failed):
        raise BlackjackError("empty")
    return console.BAD_INPUT if failed else 0


def _show(call: Call, reading: Reading) -> None:
    if call.has("--json"):
        console.say_json(hand_json(call, reading))
        return
    t, hand = call.t, reading.hand
    verdict, reply = sentences.verdict(t, hand, call.rules), answer(t, reading, call.rules)
    lines = [reply or verdict, read_as(t, reading), sentences.arithmetic(t, hand)]
    if reading.claim is None:
        lines.append(sentences.kind_reason(t, hand))
    if not (reading.claim and reading.claim.topic in (Topic.DRAWS, Topic.STANDS)):
        lines.append(sentences.dealer_reason(t, hand, call.rules))
    console.say(*lines, *notes(call, table_oddities([hand])))


def _is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except OSError:  # Too long for a file name.
        return False
