import json

import pytest

from blackjack.records.backup_json import load_any_backup, only_sheet
from blackjack.records.sheet_json import load_sheet
from tests.records.frozen import altered, sample
from tests.refusals import refused

GAMES = json.loads(sample("backup"))["games"]


def test_version_1_opens():
    backup = load_any_backup(sample("backup").encode("utf-16"))
    assert [profile.name for profile in backup.roster.profiles] == ["", "Åse"]
    assert [(len(game.sheet.winners), bool(game.round)) for game in backup.games] == [
        (7, False),
        (7, True),
    ]
    assert backup.unreadable == ('{"cut sho',)


@pytest.mark.parametrize(
    "text", [sample("score-sheet"), altered("backup", games=GAMES[:1])], ids=["sheet", "whole"]
)
def test_either_kind_can_give_one_sheet(text):
    assert only_sheet(text.encode()) == load_sheet(sample("score-sheet"))


@pytest.mark.parametrize("count", [0, 2])
def test_a_backup_without_exactly_one_sheet_says_how_many(count):
    with refused("unreadable", "not_one_sheet", count=count):
        only_sheet(altered("backup", games=GAMES[:count]).encode())
