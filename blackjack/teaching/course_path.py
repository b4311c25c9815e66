"""Where “Continue” leads: the first game, the four lessons, the ready check, and then a game."""

from blackjack.teaching.lessons.first_game import first_game
from blackjack.teaching.lessons.loader import course
from blackjack.teaching.lessons.model import READY_CHECK
from blackjack.teaching.progress import Progress

PRACTICE = "practice"
PLAY = "play"
FIRST_GAME_OVER = "ready"
"""The step that the first game records at its end."""


def has_played_first_game(progress: Progress) -> bool:
    return FIRST_GAME_OVER in progress.done_in(first_game().id)


def has_begun(progress: Progress) -> bool:
    """The children's game is no part of the course."""
    lessons = [each.id for each in course().values() if not each.is_for_children]
    pages = (first_game().id, *lessons)
    has_answered = progress.learner.answered or progress.result
    return bool(has_answered or progress.last_page in pages or any(map(progress.done_in, pages)))


def where_next(progress: Progress) -> str:
    """A page's path, or `READY_CHECK`."""
    lessons = (each for each in course().values() if not each.is_for_children)
    unfinished = {each.id: each for each in lessons if progress.next_step(each)}
    last, start = progress.last_page, first_game()
    if last in unfinished:
        return last
    if (check := progress.check and progress.check.reopen()) and check.question:
        return READY_CHECK
    is_new = not has_begun(progress) or last == start.id
    if is_new and start.plan and not has_played_first_game(progress):
        return start.id
    if last == PRACTICE:
        return PRACTICE
    if progress.is_ready:
        return PLAY
    return next((each.id for each in unfinished.values() if each.is_core), READY_CHECK)
