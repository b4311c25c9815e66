from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.engine.score_sheet import Lineup, ScoreSheet
from blackjack.engine.standings import points_of
from tests.refusals import refused

NEW = ScoreSheet.start("ABC", 2)
MID_ROTATION = NEW.record("B")
BETWEEN_ROTATIONS = MID_ROTATION.record("AC").record("")
COMPLETE = BETWEEN_ROTATIONS.record("C").record("C").record("A")


def seating(sheet):
    return [f"{each.dealer}:{''.join(each.players)}" for each in sheet.schedule]


def test_the_deal_passes_in_seating_order_and_play_starts_after_the_dealer():
    assert seating(NEW) == ["A:BC", "B:CA", "C:AB"] * 2
    assert [each.number for each in NEW.schedule] == [1, 2, 3, 4, 5, 6]
    assert [each.rotation for each in NEW.schedule] == [1, 1, 1, 2, 2, 2]


def test_against_the_app_one_person_plays_every_round():
    sheet = ScoreSheet.start("A", 3, app_deals=True)
    assert seating(sheet) == ["None:A"] * 3
    assert points_of(sheet.record("A").record("").record("A")) == {"A": 2}


@pytest.mark.parametrize("name", ["A", "Z"], ids=["the dealer", "a stranger"])
def test_only_a_player_can_score(name):
    with refused("bad_sheet", "cannot_score", name=name, round=1):
        NEW.record(name)
    with refused("bad_sheet", "cannot_score", name=name, round=1):
        COMPLETE.correct(1, name)


def test_a_round_is_worth_one_point_however_often_a_name_is_given():
    assert points_of(NEW.record("BB")) == {"A": 0, "B": 1, "C": 0}


def test_correcting_changes_that_round_alone():
    assert points_of(COMPLETE) == {"A": 2, "B": 1, "C": 3}
    assert points_of(COMPLETE.correct(2, "A")) == {"A": 2, "B": 1, "C": 2}


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_only_a_played_round_can_be_corrected(number):
    with refused("bad_sheet", "no_such_round", round=number):
        MID_ROTATION.correct(number, "")


def test_undo_takes_back_the_stop_then_the_seating_then_the_rounds():
    reseated = BETWEEN_ROTATIONS.reseat("ABD")
    sheet = reseated.record("D").stop()
    assert sheet.next_round is None
    assert sheet.undo().next_round.number == 5
    assert sheet.undo().undo() == reseated
    assert reseated.undo() == BETWEEN_ROTATIONS
    assert MID_ROTATION.undo() == NEW
    with refused("bad_sheet", "nothing_to_undo"):
        NEW.undo()


def test_joining_and_leaving_change_only_the_rotations_to_come():
    sheet = BETWEEN_ROTATIONS.reseat("DA")
    assert seating(sheet) == ["A:BC", "B:CA", "C:AB", "D:A", "A:D"]
    assert points_of(sheet) == {"A": 1, "B": 1, "C": 1, "D": 0}


def test_one_who_comes_back_finds_their_points_in_any_case():
    away = BETWEEN_ROTATIONS.add_rotation().reseat("AC").record("").record("")
    assert points_of(away.reseat("AbC").record("B")) == {"A": 1, "B": 2, "C": 1}


def test_a_change_of_mind_about_the_seating_leaves_no_trace():
    assert BETWEEN_ROTATIONS.reseat("ABCD").reseat("ABC") == BETWEEN_ROTATIONS
    assert NEW.reseat("XY").people == ("X", "Y")


def test_nobody_joins_mid_rotation():
    with refused("bad_sheet", "mid_rotation"):
        MID_ROTATION.reseat("ABCD")


@pytest.mark.parametrize("sheet", [COMPLETE, BETWEEN_ROTATIONS.stop()])
def test_a_finished_game_takes_no_more_rounds_or_people(sheet):
    with refused("bad_sheet", "finished"):
        sheet.record("")
    with refused("bad_sheet", "finished"):
        sheet.reseat("AB")


def test_one_more_rotation_reopens_a_complete_game():
    planned = COMPLETE.stop().add_rotation().next_round
    assert (planned.number, planned.rotation, planned.dealer) == (7, 3, "A")


def test_the_largest_sheet_has_20_people_and_50_rotations():
    sheet = ScoreSheet.start(map(str, range(20)), 50)
    assert len(sheet.schedule) == 1000
    with refused("bad_sheet", "rotations", most=50):
        sheet.add_rotation()


@pytest.mark.parametrize("count", [0, 1, 21])
def test_too_few_or_too_many_people(count):
    with refused("table_size", count=count, most=20):
        ScoreSheet.start(map(str, range(count)), 1)
    with refused("table_size", count=count, most=20):
        BETWEEN_ROTATIONS.reseat(map(str, range(count)))


@pytest.mark.parametrize("rotations", [-1, 0, 51])
def test_too_few_or_too_many_rotations(rotations):
    with refused("bad_sheet", "rotations"):
        ScoreSheet.start("AB", rotations)
    with refused("bad_sheet", "rounds"):
        ScoreSheet.start("A", rotations, app_deals=True)


@pytest.mark.parametrize("starts", [(), (2,), (1, 1), (1, 3), (1, 2)], ids=str)
def test_seating_must_fit_the_rounds_played(starts):
    with refused("bad_sheet", "lineups"):
        ScoreSheet(tuple(Lineup(start, ("A", "B")) for start in starts), rotations=2)


@settings(max_examples=40)
@given(
    st.lists(
        st.lists(st.sampled_from("ABCDEFGHIJKLM"), min_size=2, max_size=11, unique=True),
        min_size=1,
        max_size=4,
    ),
    st.randoms(use_true_random=False),
)
def test_an_evening_of_comings_goings_and_corrections_matches_a_tally(tables, source):
    def some(players):
        return [name for name in players if source.random() < 0.5]

    sheet, paper = ScoreSheet.start(tables[0], len(tables)), []
    for table in tables:
        sheet = sheet.reseat(table)
        for dealer in table:
            players = [name for name in table if name != dealer]
            assert sheet.next_round.dealer == dealer
            assert sorted(sheet.next_round.players) == sorted(players)
            assert sheet.record(players).undo() == sheet
            paper.append((players, some(players)))
            sheet = sheet.record(paper[-1][1])
        at = source.randrange(len(paper))
        paper[at] = (paper[at][0], some(paper[at][0]))
        sheet = sheet.correct(at + 1, paper[at][1])
    tally = Counter(name for _, winners in paper for name in winners)
    assert sheet.is_complete
    assert points_of(sheet) == {name: tally[name] for table in tables for name in table}
