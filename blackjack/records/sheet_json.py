"""A score sheet as JSON: the same in the browser's storage and in a backup file."""

import re
from datetime import date
from typing import Any

from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.names import tidy_names
from blackjack.engine.score_sheet import Lineup, ScoreSheet
from blackjack.records.document import Format, field, list_field, unreadable
from blackjack.saved_text import decode

FORMAT = Format("blackjack-at-home/score-sheet", version=1, foreign="not_a_sheet")
MOST_BYTES = 1024 * 1024
_TABLE_ROW = re.compile(r"[^{\[].*[,;\t].*[,;\t]")


def dump_sheet(sheet: ScoreSheet, indent: int | None = None) -> str:
    # People go by number, which keeps the largest possible sheet well under the size limit.
    numbers: dict[str | None, int] = {name: at for at, name in enumerate(sheet.people, start=1)}
    body = {
        "started": sheet.started and sheet.started.isoformat(),
        "dealer_hits_soft_17": sheet.rules.dealer_hits_soft_17,
        "rotations": sheet.rotations,
        "app_deals": sheet.app_deals,
        "stopped": sheet.is_stopped,
        "people": sheet.people,
        "lineups": [
            {"from_rotation": each.from_rotation, "seats": [numbers[name] for name in each.names]}
            for each in sheet.lineups
        ],
        "rounds": [
            {"dealer": numbers.get(plan.dealer), "winners": sorted(numbers[name] for name in won)}
            for plan, won in zip(sheet.schedule, sheet.winners, strict=False)
        ],
    }
    return FORMAT.dump(body, indent)


def load_sheet(text: str) -> ScoreSheet:
    document = FORMAT.load(text)
    people = dict(enumerate(tidy_names(list_field(document, "people", str)), start=1))
    rounds = list_field(document, "rounds", dict)
    sheet = ScoreSheet(
        lineups=tuple(
            Lineup(field(lineup, "from_rotation", int), _named(lineup, "seats", people))
            for lineup in list_field(document, "lineups", dict)
        ),
        rotations=field(document, "rotations", int),
        rules=HouseRules(field(document, "dealer_hits_soft_17", bool)),
        winners=tuple(frozenset(_named(played, "winners", people)) for played in rounds),
        app_deals=field(document, "app_deals", bool),
        is_stopped=field(document, "stopped", bool),
        started=_started(document),
    )
    if len(sheet.people) != len(people):
        raise unreadable("field", field="people")
    for planned, played in zip(sheet.schedule, rounds, strict=False):
        has_dealer = played.get("dealer") is not None
        if (people.get(field(played, "dealer", int)) if has_dealer else None) != planned.dealer:
            raise unreadable("wrong_dealer", round=planned.number)
    return sheet


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise unreadable("too_large")


def load_backup(data: bytes) -> ScoreSheet:
    check_size(len(data))
    try:
        text = decode(data).rstrip()
    except BlackjackError:
        raise unreadable(FORMAT.foreign) from None
    if not text:
        raise unreadable("empty")
    if _TABLE_ROW.match(text.lstrip()[:500]):
        raise unreadable("csv")
    return load_sheet(text)


def _named(document: dict[str, Any], name: str, people: dict[int, str]) -> tuple[str, ...]:
    numbers = list_field(document, name, int)
    if not people.keys() >= set(numbers) or len(set(numbers)) < len(numbers):
        raise unreadable("field", field=name)
    return tuple(people[number] for number in numbers)


def _started(document: dict[str, Any]) -> date | None:
    try:
        return None if document.get("started") is None else date.fromisoformat(document["started"])
    except (TypeError, ValueError):
        raise unreadable("field", field="started") from None
