import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.standings import standings


def sheet_with(points):
    """A finished game in which A, B, C… have these points."""
    owed = dict(zip("ABCDEFGHIJK", points, strict=False))
    sheet = ScoreSheet.start(owed, max(1, *points))
    while planned := sheet.next_round:
        winners = [name for name in planned.players if owed[name]]
        owed |= {name: owed[name] - 1 for name in winners}
        sheet = sheet.record(winners)
    return sheet


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((1, 3, 2), "B1 C2 A3"),
        ((2, 1, 2), "A1= C1= B3"),
        ((0, 1, 3, 1), "C1 B2= D2= A4"),
        ((0, 0, 0), "A1= B1= C1="),
    ],
)
def test_equal_points_share_the_place_and_keep_their_seating_order(points, expected):
    table = standings(sheet_with(points))
    assert " ".join(f"{row.name}{row.place}{'=' * row.is_shared}" for row in table) == expected


@settings(max_examples=40)
@given(st.lists(st.integers(0, 3), min_size=2, max_size=11))
def test_a_place_is_one_more_than_the_number_of_people_ahead(points):
    table = standings(sheet_with(points))
    assert [row.points for row in table] == sorted(points, reverse=True)
    assert [row.place for row in table] == [
        1 + sum(other > row.points for other in points) for row in table
    ]


def test_rounds_played_show_who_came_late_or_left_early():
    sheet = ScoreSheet.start("ABC", 2).record("C").record("C").record("").reseat("AD").record("D")
    assert [(row.name, row.points, row.rounds) for row in standings(sheet)] == [
        ("C", 2, 3),
        ("D", 1, 1),
        ("A", 0, 4),
        ("B", 0, 3),
    ]


@pytest.mark.parametrize(("played", "is_provisional"), list(enumerate([0, 1, 1, 0, 1, 1, 0])))
def test_standings_are_provisional_until_everyone_has_dealt_equally(played, is_provisional):
    sheet = ScoreSheet.start("ABC", 2)
    for _ in range(played):
        sheet = sheet.record([])
    assert sheet.is_mid_rotation == sheet.stop().is_mid_rotation == is_provisional
