"""Reads a list of names as people type or paste it."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from string import ascii_uppercase

from blackjack.engine.errors import BlackjackError
from blackjack.engine.names import tidy_line
from blackjack.text.catalogue import LANGUAGES, Words

LONGEST_NAME_LIST = 2000

_SEPARATORS = ",;\t&，；、،＆•●◦▪‣"
_QUOTED = r'"[^"\t]+"|“[^”\t]+”|«[^»\t]+»'
_HEADING = re.compile(r"\s*([^\W\d_]+ )*[^\W\d_]{2,}:(\s|$)")
_BULLET = re.compile(r"([-–—*+>·○■□☐☑✓✔→\uf0a7\uf0b7]( |$))?(\[[ xX]?\] )?")
_NUMBER = re.compile(
    r"(\d{1,2} ?[.):]-?|[(\[]\d{1,2}[)\]]|\d{1,2} ?[-–]|[a-zA-Z]\)|([a-z]|[ivx]+)\.(?= ))"
    r"( |(?=[^\W\d_]))"
)
_BARE_NUMBER = re.compile(r"[#(]?(\d{1,2})[.):]?( |$)")
_NUMBER_ALONE = re.compile(r"^\t*((\d{1,2}|[a-zA-Z])[.)]\t|\d{1,2}[.)]$|o\t)")
_NUMBER_WITHIN = re.compile(r" (?=\(?\d{1,2}[.)] ?[^\W\d_])")
_SHORTENED = re.compile(r" (\w|jr|sr)\.$", re.IGNORECASE)


def read_names(text: str, known: Collection[str] = ()) -> list[str]:
    """A name in quotation marks, or a line that is one of `known`, is never taken apart."""
    if len(text) > LONGEST_NAME_LIST:
        raise BlackjackError("bad_name", cause="too_much_text", most=LONGEST_NAME_LIST)
    whole = {name.casefold() for name in known}
    lines = [line for line in text.splitlines() if tidy_line(line)]
    pieces: list[str] = []
    for at, line in enumerate(lines):
        if tidy_line(line).casefold() in whole:
            pieces.append(f'"{tidy_line(line)}"')
        else:
            heading = _HEADING.match(line) if at == 0 else None
            pieces += _split(line[heading.end() :] if heading else line)
    names = (_unquoted(piece, whole) for piece in _without_list_marks(pieces))
    return [name for name in names if name]


def possible_corrections(
    before: Sequence[str], after: Sequence[str], known: Collection[str]
) -> dict[str, str]:
    """Names that may only have been respelt, old to new: in the same seat, or much alike."""
    from difflib import SequenceMatcher, get_close_matches  # Late, since few visits need it.

    gone = [name for name in before if name not in after]
    come = [name for name in after if name not in known]
    pairs: dict[str, str] = {}
    for old in gone:
        free = [name for name in come if name not in pairs.values()]
        if alike := get_close_matches(old, free, n=1):
            pairs[old] = alike[0]
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if kind == "replace":
            olds = [name for name in before[start:end] if name in gone and name not in pairs]
            news = [n for n in after[new_start:new_end] if n in come and n not in pairs.values()]
            pairs |= dict(zip(olds, news, strict=False))
    return pairs


@cache
def _piece_pattern() -> re.Pattern[str]:
    """Any language's "and" is understood, whichever the page is in."""
    words = "|".join(re.escape(Words(lang)("sheet.setup.and")) for lang in LANGUAGES)
    # Alone and with a capital, "Og" is a name.
    joiner = rf"(?<![^\s,;])(?:{words})(?!\S)|(?<!\S)(?i:{words})(?= +[^\s{_SEPARATORS}])"
    end = rf"[{_SEPARATORS}]|{joiner}|$"
    return re.compile(rf"((?:[^\w{_SEPARATORS}]|\d)*?(?:{_QUOTED})\.? *|.*?)(?:{end})")


def _split(line: str) -> list[str]:
    spaced = "\t".join(tidy_line(cell) for cell in line.split("\t"))
    spaced = _NUMBER_ALONE.sub("", spaced)
    if _NUMBER.match(spaced):
        spaced = _NUMBER_WITHIN.sub("\t", spaced)
    elif re.match("[-–—*·] ", spaced):
        spaced = spaced.replace(f" {spaced[:2]}", "\t")
    pieces = [piece.strip() for piece in _piece_pattern().findall(spaced) if piece.strip()]
    if len(pieces) > 1 and not _SHORTENED.search(pieces[-1]):
        pieces[-1] = pieces[-1].removesuffix(".")
    return pieces


def _without_list_marks(pieces: list[str]) -> list[str]:
    """A mark that could belong to a name, as in "50 Cent", goes only if the whole list has it."""
    counted = [int(found[1]) for piece in pieces if (found := _BARE_NUMBER.match(piece))]
    bare = [_after(_BARE_NUMBER, piece) for piece in pieces]
    is_counting = len(counted) > 1 and counted == list(range(1, len(counted) + 1))
    if is_counting and sum(map(bool, bare)) >= len(counted):
        pieces = [piece for piece in bare if piece]
    if len(pieces) > 2 and all(
        p.startswith(f"{c}. ") for p, c in zip(pieces, ascii_uppercase, strict=False)
    ):
        pieces = [piece[3:] for piece in pieces]
    if len(pieces) > 1 and all(re.match(r"[-–*·] ?\w", piece) for piece in pieces):
        pieces = [piece[1:].lstrip() for piece in pieces]
    return [_after(_NUMBER, _after(_BULLET, piece)) for piece in pieces]


def _after(mark: re.Pattern[str], piece: str) -> str:
    found = mark.match(piece)
    return piece[found.end() :] if found else piece


def _unquoted(piece: str, known: Collection[str]) -> str:
    is_known = piece[:1] == '"' and piece[1:-1].casefold() in known
    return piece[1:-1].strip() if is_known or re.fullmatch(_QUOTED, piece) else piece
