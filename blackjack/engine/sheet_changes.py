"""The things that can be done to a score sheet, each of which Undo can name."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack.engine.score_sheet import ScoreSheet


class Edit(StrEnum):
    ROUND = "round"
    CORRECTION = "correction"
    SEATING = "seating"
    NAMES = "names"
    OWN_RULES = "own_rules"
    STOP = "stop"
    PLAYING_ON = "playing_on"
    ROTATION = "rotation"


@dataclass(frozen=True, slots=True)
class Change:
    edit: Edit
    number: int = 0
    """The round, where it concerns one."""


def unwound(sheet: ScoreSheet) -> tuple[Change, ScoreSheet] | None:
    """The latest change that a sheet itself shows, and the sheet without it.

    This is for a sheet with no record of its changes, such as one from a backup.
    """
    change = latest_change(sheet)
    if change is None:
        return None
    if change.edit is Edit.STOP:
        return change, sheet.play_on()
    if change.edit is Edit.ROUND:
        return change, replace(sheet, winners=sheet.winners[:-1])
    rotation, played = _position(sheet)
    lineups = tuple(each for each in sheet.lineups if each.from_rotation <= rotation)
    stay = (
        each for each in sheet.departures if (each.rotation, each.after_rounds) < (rotation, played)
    )
    return change, replace(sheet, lineups=lineups, departures=tuple(stay))


def latest_change(sheet: ScoreSheet) -> Change | None:
    if sheet.is_stopped:
        return Change(Edit.STOP)
    if not sheet.winners:
        return None
    rotation, played = now = _position(sheet)
    has_just_left = any((each.rotation, each.after_rounds) == now for each in sheet.departures)
    is_seated_ahead = sheet.lineups[-1].from_rotation > rotation
    # A seating agreed in mid-rotation has no date, but cannot outlast that rotation's first round.
    if has_just_left or (is_seated_ahead and (played == 1 or not sheet.is_mid_rotation)):
        return Change(Edit.SEATING)
    return Change(Edit.ROUND, len(sheet.winners))


def _position(sheet: ScoreSheet) -> tuple[int, int]:
    """The rotation of the latest round, and how many of its rounds are played."""
    played = sheet.schedule[: len(sheet.winners)]
    rotation = played[-1].rotation
    return rotation, sum(each.rotation == rotation for each in played)
