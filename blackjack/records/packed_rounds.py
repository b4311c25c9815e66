"""A long sheet's rounds as one short string, since the sheet travels with every tap.

Each round is a hexadecimal number whose bits, lowest first, are its players in turn order.
"""

import re
from dataclasses import replace

from blackjack.engine.score_sheet import ScoreSheet
from blackjack.records.document import unreadable

_NUMBER = re.compile("[0-9a-f]{1,5}")


def packed(sheet: ScoreSheet) -> str:
    return " ".join(
        f"{sum(1 << at for at, name in enumerate(planned.players) if name in won):x}"
        for planned, won in zip(sheet.schedule, sheet.winners, strict=False)
    )


def with_unpacked(sheet: ScoreSheet, numbers: list[str]) -> ScoreSheet:
    """`sheet` has as many rounds played as there are `numbers`, and is given their winners."""
    winners = []
    for planned, number in zip(sheet.schedule, numbers, strict=False):
        if not _NUMBER.fullmatch(number) or (bits := int(number, 16)) >> len(planned.players):
            raise unreadable("field", field="rounds")
        winners.append(frozenset(name for at, name in enumerate(planned.players) if bits >> at & 1))
    return replace(sheet, winners=tuple(winners))
