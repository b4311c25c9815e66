"""Chooses the next practice question. See docs/practice.md."""

from random import Random

from blackjack.engine.shuffle import shuffled
from blackjack.teaching.quiz.answers import answers_of
from blackjack.teaching.quiz.dealing import Recipe, deal, pick
from blackjack.teaching.quiz.learner import Evidence, Learner
from blackjack.teaching.quiz.question import Question
from blackjack.teaching.quiz.recipes import RECIPES
from blackjack.teaching.quiz.topics import Topic

# How many other questions come between a miss and its return. With none, the feedback
# just read would give the answer away.
_GAP_AFTER_A_MISS = 1
_GAP_FOR_A_WEAKNESS = 3
_BALANCE_EVERY = 4
_TRIES_TO_SHED_RIVALS = 8


def next_question(
    learner: Learner, seed: int, topic: Topic | None = None, today: int = 0
) -> Question:
    """The same for the same arguments. It moves on when an answer is recorded."""
    source = Random(f"practice {seed} {learner.answered}")
    recipes = [recipe for each in ([topic] if topic else Topic) for recipe in RECIPES[each]]
    testable = {mistake for recipe in recipes for mistake in recipe.shows}
    evidence = [each for each in learner.evidence if each.mistake in testable]
    target = _due(evidence, learner.answered, today) or _in_turn(evidence, learner.answered, source)
    if target is None:
        balancing = [recipe for recipe in recipes if not recipe.shows]
        return deal(pick(balancing, source), source, learner.recent)
    showing = [recipe for recipe in recipes if target.mistake in recipe.shows]
    return _clearest_test(target, showing, source, (*learner.recent, target.suspected_from))


def _due(evidence: list[Evidence], answered: int, today: int) -> Evidence | None:
    """A fresh miss, then one from an earlier visit, then a named weakness."""

    def has_waited(each: Evidence, gap: int) -> bool:
        return answered - each.last_tested >= gap

    # Broad mistakes are listed first, so they are ruled out before a narrow one is blamed.
    due = [e for e in evidence if e.is_owed and not e.is_named and has_waited(e, _GAP_AFTER_A_MISS)]
    due += [e for e in evidence if e.missed_on not in (None, today)]
    # Weaknesses get at most every other question, so the remaining ideas still get a turn.
    if answered % 2 == 0:
        named = (e for e in evidence if e.is_named and has_waited(e, _GAP_FOR_A_WEAKNESS))
        due += sorted(named, key=lambda each: each.last_tested)
    return due[0] if due else None


def _in_turn(evidence: list[Evidence], answered: int, source: Random) -> Evidence | None:
    """The idea that has waited longest, or None when a balancing question is next."""
    longest_wait = min(shuffled(evidence, source), key=lambda each: each.last_tested)
    if longest_wait.last_tested == 0:
        return None if (answered + 1) % _BALANCE_EVERY == 0 else longest_wait
    return pick([longest_wait, None], source)


def _clearest_test(
    target: Evidence, recipes: list[Recipe], source: Random, used: tuple[str, ...]
) -> Question:
    """Prefers a hand on which the mistake and its rivals give different answers."""
    tried: list[tuple[int, Question]] = []
    for _ in range(_TRIES_TO_SHED_RIVALS):
        question = deal(pick(recipes, source), source, used)
        answers = answers_of(target.mistake, question)
        alike = sum(bool(answers & answers_of(rival, question)) for rival in target.rivals)
        if not alike:
            return question
        tried.append((alike, question))
    return min(tried, key=lambda pair: pair[0])[1]
