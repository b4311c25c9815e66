from blackjack.teaching.joining import join
from blackjack.teaching.progress import Progress
from blackjack.teaching.roster import Picture, Profile, Roster


def learner(picture, name="", *steps):
    return Profile(Picture(picture), name, Progress(frozenset(steps)))


def joined(here, loaded):
    result = join(Roster(here, here[0].picture), Roster(loaded, loaded[0].picture))
    return list(result.roster.profiles)


def test_someone_alone_stays_alone_on_a_new_device():
    assert joined((Profile(),), (learner("owl", "", "a"),)) == [learner("owl", "", "a")]


def test_a_backup_with_no_progress_adds_nobody():
    assert joined((learner("fox", "", "a"),), (Profile(),)) == [learner("fox", "", "a")]


def test_a_learner_who_was_reset_gets_their_progress_back():
    ben, before = learner("fox", "Ben", "a"), learner("owl", "Åse", "b")
    assert joined((ben, learner("owl", "Åse")), (ben, before)) == [ben, before]


def test_an_older_copy_of_a_named_learner_is_not_added():
    now = learner("fox", "Ben", "a", "b")
    assert joined((now,), (learner("fox", "Ben", "a"),)) == [now]


def test_a_copy_that_has_come_further_is_added_beside_the_one_here():
    here = learner("fox", "Ben", "a")
    assert joined((here,), (learner("fox", "Ben", "a", "b"),)) == [
        here,
        learner("owl", "Ben", "a", "b"),
    ]


def test_two_without_names_may_be_different_children_and_are_kept_once_each():
    here, loaded = learner("fox", "", "a", "b"), (learner("fox", "", "a"),)
    once = joined((here,), loaded)
    assert once == [here, learner("owl", "", "a")]
    assert joined(tuple(once), loaded) == once


def test_two_who_have_done_the_same_are_still_two():
    twins = (learner("fox", "", "a"), learner("cat", "", "a"))
    assert joined(twins[:1], twins) == list(twins)
