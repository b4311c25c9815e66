from dataclasses import replace

from blackjack.teaching.lessons.loader import course
from blackjack.teaching.lessons.model import Step
from blackjack.teaching.progress import Progress


def lesson(name, *steps):
    model = course()["card-values"]
    return replace(model, id=name, plan=replace(model.plan, steps=tuple(map(Step, steps))))


LESSON = lesson("sums", "one", "two", "three")


def test_a_newcomer_starts_at_the_first_step():
    assert (Progress().next_step(LESSON), Progress().done_in("sums")) == ("one", set())


def test_finishing_is_kept_by_id_with_the_page_to_come_back_to():
    progress = Progress().finish(LESSON, "one")
    assert (progress.done, progress.last_page) == ({"sums/one"}, "sums")
    assert progress.finish(LESSON, "one") == progress


def test_a_skipped_step_is_the_next_one():
    progress = Progress().finish(LESSON, "one").finish(LESSON, "three")
    assert (progress.next_step(LESSON), progress.done_in("sums")) == ("two", {"one", "three"})
    assert progress.finish(LESSON, "two").next_step(LESSON) is None


def test_two_lessons_may_use_the_same_step_id():
    assert not Progress().finish(LESSON, "one").is_done(lesson("other", "one"), "one")


def test_progress_outlives_steps_being_moved_added_and_removed():
    progress = Progress().finish(LESSON, "one").finish(LESSON, "two")
    rewritten = lesson("sums", "two", "new", "three")
    assert (progress.next_step(rewritten), progress.is_done(rewritten, "two")) == ("new", True)


def test_an_optional_step_is_never_the_next_one():
    steps = (Step("one"), Step("extra", optional=True))
    with_extra = replace(LESSON, plan=replace(LESSON.plan, steps=steps))
    assert Progress().finish(with_extra, "one").next_step(with_extra) is None
