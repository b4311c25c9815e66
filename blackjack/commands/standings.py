"""`blackjack standings`: the places in a score sheet's backup."""

from pathlib import Path

from blackjack.commands import console
from blackjack.commands.arguments import Call
from blackjack.engine.standings import standings
from blackjack.records.backup_json import only_sheet
from blackjack.records.document import unreadable
from blackjack.records.sheet_json import MOST_BYTES


def run(call: Call) -> int:
    if len(call.words) > 1:
        raise call.usage_error("extra", call.words[1])
    if not call.words:
        raise call.usage_error("missing_option", call.t("cli.standings.file"))
    sheet = only_sheet(_read(call.words[0]))
    table = standings(sheet)
    if call.has("--json"):
        rows = [{"name": row.name, "points": row.points, "place": row.place} for row in table]
        console.say_json({"standings": rows, "provisional": sheet.is_mid_rotation})
        return 0
    heading = "provisional" if sheet.is_mid_rotation else "heading"
    width = max(len(row.name) for row in table)
    played, agreed = len(sheet.winners), len(sheet.schedule)
    console.say(call.t(f"cli.standings.{heading}", played=played, count=agreed))
    for row in table:
        points = call.t("hand.points", count=row.points)
        console.say(f"{row.place:>3}. {row.name:<{width}}  {points}")
    return 0


def _read(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)  # Enough to know that it is too large.
    except (OSError, ValueError):
        raise unreadable("no_file", name=name) from None
