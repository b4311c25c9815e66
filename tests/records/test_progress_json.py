import json

import pytest

from blackjack.records.progress_json import dump_roster, load_roster
from blackjack.teaching.progress import Progress
from blackjack.teaching.quiz.learner import Evidence
from blackjack.teaching.quiz.ready import CheckResult, SavedCheck
from blackjack.teaching.roster import Picture, Roster
from tests.records.frozen import altered, sample
from tests.refusals import refused

PRACTICE = json.loads(sample("progress"))["practice"]
LEARNERS = json.loads(sample("progress", 2))["learners"]


def test_version_1_opens():
    progress = load_roster(sample("progress")).current.progress
    assert progress.done == {"aces/count", "card-values/numbers"}
    assert (progress.last_page, progress.is_ready) == ("aces", True)
    learner = progress.learner
    assert (learner.answered, learner.right, learner.recent) == (3, 2, ("5 Q", "6 9 A"))
    assert [each for each in learner.evidence if each.last_tested] == [
        Evidence(
            "ace_always_11",
            last_tested=3,
            right_run=0,
            is_owed=True,
            missed_on=739969,
            suspected_from="6 9 A",
            rivals=frozenset({"ace_keeps_value"}),
            is_named=True,
        )
    ]


@pytest.mark.parametrize("progress", [Progress(), Progress(frozenset({"a-removed/step"}), "gone")])
def test_progress_comes_back_as_it_was(progress):
    assert load_roster(dump_roster(Roster().with_progress(progress))).current.progress == progress


@pytest.mark.parametrize(
    ("field", "value"), [("done", [1]), ("last_page", None), ("ready", "yes"), ("practice", [])]
)
def test_a_damaged_field_is_named(field, value):
    with refused("unreadable", "field", field=field):
        load_roster(altered("progress", **{field: value}))


@pytest.mark.parametrize("changes", [{"right": 4}, {"answered": -1}, {"evidence": {"luck": {}}}])
def test_impossible_practice_is_refused(changes):
    with refused("damaged_progress"):
        load_roster(altered("progress", practice=PRACTICE | changes))


def test_version_2_opens():
    roster = load_roster(sample("progress", 2))
    assert (roster.pictures, roster.current.name) == ((Picture.FOX, Picture.OWL), "Åse")
    assert roster.profiles[0] == load_roster(sample("progress")).current
    assert roster.current.progress == Progress(
        done=frozenset({"aces/wall"}),
        last_page="practice",
        missed_ideas=("shrink",),
        shown_tasks=frozenset({"flip"}),
        check=SavedCheck(7, ("no", "draw")),
        result=CheckResult(False, 6, 9, ("tie_scores",)),
    )


@pytest.mark.parametrize(
    "changes", [{"chosen": "cat"}, {"learners": []}, {"learners": [LEARNERS[1], LEARNERS[1]]}]
)
def test_the_chosen_learner_must_be_there_exactly_once(changes):
    with refused("damaged_progress"):
        load_roster(altered("progress", 2, **changes))
