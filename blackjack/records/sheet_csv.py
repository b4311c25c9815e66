"""A score sheet for a spreadsheet: a row a round, a column a person."""

import csv
import io
import re

from blackjack.engine.outcome import Outcome
from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.standings import standings
from blackjack.text.catalogue import Words

# Without it, Excel reads UTF-8 as Windows-1252 and Åse becomes Ã…se.
_BYTE_ORDER_MARK = "\ufeff"
# Two people called Jan become "Jan 1" and "Jan 2", which Excel takes for dates.
_MONTH = (
    "jan(uary?)?|feb(ruary?)?|mar(ch|s)?|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?"
    "|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cs](ember)?"
)
_NOT_PLAIN_TEXT = re.compile(rf"[-=+@＝＋－＠]|[.,]?\d|({_MONTH})[-./ ]*\d", re.IGNORECASE)


def sheet_csv(t: Words, sheet: ScoreSheet, separator: str) -> str:
    """Excel splits on its own locale's separator: a comma in English, a semicolon in Norwegian."""
    out = io.StringIO()
    # Quoting keeps a name that holds the other separator in one cell.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    people = sheet.people
    headings = [t(f"sheet.column.{name}") for name in ("round", "rotation", "dealer")]
    writer.writerow([*headings, *map(_as_text, people)])
    for planned, winners in zip(sheet.schedule, sheet.winners, strict=False):
        points = {name: Outcome.WIN.points * (name in winners) for name in planned.players}
        dealer = _as_text(planned.dealer or t("sheet.the_app"))
        cells = (points.get(name, "") for name in people)
        writer.writerow([planned.number, planned.rotation, dealer, *cells])
    by_name = {standing.name: standing for standing in standings(sheet)}
    place = "provisional_place" if sheet.is_mid_rotation else "place"
    writer.writerow([t("sheet.column.points"), "", "", *(by_name[name].points for name in people)])
    writer.writerow([t(f"sheet.column.{place}"), "", "", *(by_name[name].place for name in people)])
    return _BYTE_ORDER_MARK + out.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet reading a name as a formula, a number or a date."""
    return f"'{name}" if _NOT_PLAIN_TEXT.match(name) else name
