"""Sentences about a score sheet."""

import unicodedata
from collections.abc import Iterable

from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.sheet_changes import Change, Edit
from blackjack.engine.standings import standings
from blackjack.text.catalogue import Words


def isolated(name: str) -> str:
    """Fences in a right-to-left name, so that it cannot reorder the words around it."""
    runs_backwards = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if runs_backwards else name


def name_on(t: Words, sheet: ScoreSheet, name: str | None) -> str:
    """None is the app as the dealer."""
    if name is None:
        return t("sheet.the_app")
    return t("play.you") if sheet.app_deals else isolated(name)


def names_listed(t: Words, names: Iterable[str]) -> str:
    return t.listed(map(isolated, names))


def house_rules(t: Words, sheet: ScoreSheet) -> tuple[str, str]:
    """The rule for soft 17, and all the rest."""
    soft_17 = t("sheet.rules.hits" if sheet.rules.dealer_hits_soft_17 else "sheet.rules.stands")
    length = t(f"sheet.rules.{'rounds' if sheet.app_deals else 'rotations'}", count=sheet.rotations)
    return soft_17, f"{length} {t('sheet.rules.rest')}"


def ending(t: Words, sheet: ScoreSheet) -> str:
    first = [standing for standing in standings(sheet) if standing.place == 1]
    points = first[0].points
    if sheet.app_deals:
        return t("sheet.finish.alone", count=points, rounds=len(sheet.winners))
    if not points:
        return t("sheet.finish.scoreless")
    return t(
        "sheet.finish.leads" if sheet.is_mid_rotation else "sheet.finish.wins",
        count=len(first),
        names=names_listed(t, (standing.name for standing in first)),
        points=t("hand.points", count=points),
    )


def change_name(t: Words, sheet: ScoreSheet, change: Change) -> str:
    """What follows "Undo" or "Redo": "the correction of round 2"."""
    is_one_round = change.edit is Edit.ROTATION and sheet.app_deals
    return t(f"sheet.change.{'extra_round' if is_one_round else change.edit}", number=change.number)


def seating_news(t: Words, before: ScoreSheet, after: ScoreSheet) -> str:
    """The seating as it was read, who has left, and who must wait to join."""
    said = [t("sheet.said.seating", names=", ".join(map(isolated, after.seated)))]
    if left := [
        name for name in before.seated if name not in after.seated and name in after.people
    ]:
        said.append(t("sheet.said.left", names=names_listed(t, left), count=len(left)))
    planned, starts = after.next_round, after.lineups[-1].from_rotation
    if planned and starts > planned.rotation:
        waiting = [name for name in after.seated if name not in (planned.dealer, *planned.players)]
        key = "sheet.said.joins" if waiting else "sheet.said.new_order"
        said.append(t(key, names=names_listed(t, waiting), count=len(waiting), rotation=starts))
    return " ".join(said)


def points_to(t: Words, sheet: ScoreSheet, winners: Iterable[str]) -> str:
    names = ", ".join(name_on(t, sheet, name) for name in winners)
    return t("sheet.points_to", names=names) if names else t("sheet.no_points")
