from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.seating import Lineup
from blackjack.engine.sheet_changes import Change, Edit, unwound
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


def test_a_sheet_unwinds_by_the_stop_then_the_seating_then_the_rounds():
    reseated = BETWEEN_ROTATIONS.reseat("ABD")
    played = reseated.record("D")
    assert played.stop().next_round is None
    assert unwound(played.stop()) == (Change(Edit.STOP), played)
    assert unwound(played) == (Change(Edit.ROUND, 4), reseated)
    assert unwound(reseated) == (Change(Edit.SEATING), BETWEEN_ROTATIONS)
    assert unwound(MID_ROTATION.reseat("ABD")) == (Change(Edit.SEATING), MID_ROTATION)
    assert unwound(MID_ROTATION) == (Change(Edit.ROUND, 1), NEW)
    assert unwound(NEW) is None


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


def test_someone_who_comes_in_mid_rotation_joins_from_the_next():
    assert seating(MID_ROTATION.reseat("ABCD"))[1:5] == ["B:CA", "C:AB", "A:BCD", "B:CDA"]


def test_someone_who_leaves_in_mid_rotation_neither_plays_nor_deals_again():
    sheet = MID_ROTATION.reseat("AC")
    assert seating(sheet) == ["A:BC", "C:A", "A:C", "C:A"]
    assert points_of(sheet) == {"A": 0, "B": 1, "C": 0}
    assert seating(sheet.add_rotation())[4:] == ["A:C", "C:A"]
    assert sheet.reseat("ABC") == MID_ROTATION
    assert seating(sheet.record("").reseat("ABC"))[2:] == ["A:BC", "B:CA", "C:AB"]


def test_in_the_last_rotation_people_can_leave_but_not_join():
    last = BETWEEN_ROTATIONS.record("C")
    assert seating(last.reseat("AB"))[3:] == ["A:BC", "B:A"]
    assert last.record("").reseat("AB").is_complete
    for names in ("ABCD", "CBA"):
        with refused("bad_sheet", "last_rotation"):
            last.reseat(names)
    with refused("table_size", count=1):
        last.reseat("A")


def test_a_rotation_ends_when_only_one_of_those_who_began_it_is_left():
    sheet = MID_ROTATION.reseat("BD")
    assert seating(sheet) == ["A:BC", "B:D", "D:B"]
    assert not sheet.is_mid_rotation


def test_the_points_follow_a_corrected_name():
    assert points_of(COMPLETE.rename(["a", "C", "B"])) == {"a": 2, "C": 1, "B": 3}
    assert seating(MID_ROTATION.reseat("AC").rename("XYZ")) == ["X:YZ", "Z:X", "X:Z", "Z:X"]
    with refused("bad_name", "duplicate", name="a"):
        COMPLETE.rename("ABa")


def test_our_own_rules_are_one_line_of_at_most_300_characters():
    assert COMPLETE.with_own_rules(" Ties\r\nwin\x00 ").own_rules == "Ties win"
    assert points_of(COMPLETE.with_own_rules("x" * 300)) == points_of(COMPLETE)
    for length in (301, 100_000):
        with refused("long_own_rules", length=length, most=300):
            NEW.with_own_rules("x" * length)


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
            assert unwound(sheet.record(players))[1] == sheet
            paper.append((players, some(players)))
            sheet = sheet.record(paper[-1][1])
        at = source.randrange(len(paper))
        paper[at] = (paper[at][0], some(paper[at][0]))
        sheet = sheet.correct(at + 1, paper[at][1])
    tally = Counter(name for _, winners in paper for name in winners)
    assert sheet.is_complete
    assert points_of(sheet) == {name: tally[name] for table in tables for name in table}
