import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from blackjack import BlackjackError
from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.sheet_changes import Change, Edit
from blackjack.records.sheet_history import History, dump_history, load_history
from blackjack.records.sheet_json import dump_sheet, load_sheet
from tests.refusals import refused

FINISHED = ScoreSheet.start("WX", 1).record("X").record("W")
SAMPLES = Path(__file__).parent / "samples"


def stored_and_read(history):
    text = dump_sheet(history.sheet)
    return load_history(dump_history(history, text), load_sheet(text), text)


def some_change(sheet, chance):
    """Raises when the change that it hits on is not allowed just now."""
    number = chance.randint(1, max(1, len(sheet.winners)))
    players = sheet.next_round.players if sheet.next_round else ()
    changes = {
        Edit.ROUND: lambda: sheet.record(name for name in players if chance.random() < 0.5),
        Edit.CORRECTION: lambda: sheet.correct(number, sheet.schedule[number - 1].players[:1]),
        Edit.SEATING: lambda: sheet.reseat(chance.sample("ABCDE", chance.randint(2, 5))),
        Edit.NAMES: lambda: sheet.rename(chance.sample("ABCDE", len(sheet.people))),
        Edit.OWN_RULES: lambda: sheet.with_own_rules(chance.choice(["", "x", "y"])),
        Edit.STOP: sheet.stop,
        Edit.ROTATION: sheet.add_rotation,
    }
    (edit,) = chance.choices(list(changes), [10, 2, 5, 1, 1, 0.2, 1])
    return Change(edit, number), changes[edit]()


@pytest.mark.parametrize("seed", range(25))
def test_undo_goes_back_through_every_state_and_redo_forward_again(seed):
    chance, history = Random(seed), History(ScoreSheet.start("ABCD", 2))
    steps = []
    for _ in range(30):
        with suppress(BlackjackError):
            change, sheet = some_change(history.sheet, chance)
            if sheet != history.sheet:
                steps.append((history.sheet, change, sheet))
            history = history.after(change, sheet)
    for before, change, _ in reversed(steps):
        assert history.to_undo == change
        history = stored_and_read(history).undo()
        assert history.sheet == before
    assert history.to_undo is None
    for _, change, after in steps:
        assert history.to_redo == change
        history = stored_and_read(history).redo()
        assert history.sheet == after

    unrecorded = History(history.sheet)
    while unrecorded.to_undo:
        unrecorded = unrecorded.undo()
    assert unrecorded.sheet.winners == ()


def test_a_new_change_ends_what_could_be_redone():
    history = History(FINISHED).undo().after(Change(Edit.ROTATION), FINISHED.add_rotation())
    with refused("bad_sheet", "nothing_to_redo"):
        history.redo()


def test_a_new_sheet_has_nothing_to_undo():
    with refused("bad_sheet", "nothing_to_undo"):
        History(ScoreSheet.start("WX", 1)).undo()


def test_rounds_older_than_the_50_steps_kept_can_still_be_undone():
    history = History(ScoreSheet.start("WX", 30))
    for number in range(1, 61):
        history = history.after(Change(Edit.ROUND, number), history.sheet.record(""))
    assert len(dump_history(history, "")) < 5000
    for _ in range(55):
        history = history.undo()
    assert history.to_undo == Change(Edit.ROUND, 5)


def test_a_history_that_is_damaged_or_of_another_sheet_is_not_used():
    sheet = FINISHED.add_rotation()
    text = dump_history(History(FINISHED).after(Change(Edit.ROTATION), sheet), "as it was")
    assert load_history(text, sheet, "as it was").to_undo == Change(Edit.ROTATION)
    assert load_history(text, sheet, "changed since") == History(sheet)
    for damaged in ("", text[:-9], text.replace("rotation", "spin")):
        assert load_history(damaged, sheet, "as it was") == History(sheet)


def test_version_1_opens():
    sheet_text = json.dumps(
        json.loads((SAMPLES / "score-sheet-v2.json").read_text(encoding="utf-8")),
        ensure_ascii=False,
    )
    text = (SAMPLES / "sheet-history-v1.json").read_text(encoding="utf-8")
    history = load_history(text, load_sheet(sheet_text), sheet_text)
    assert history.undo().sheet.seated == ("Åse", "Ben", "Cleo")
    assert history.redo().sheet.winners == ({"Ben"}, {"Åse"})
