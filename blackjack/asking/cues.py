"""Finds what is being asked, and about whom."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack.asking.terms import EDGE, Sense, Term, has_sense


class About(Enum):
    HAND = auto()
    MOVE = auto()
    RESULT = auto()
    RULE = auto()


class Cue(NamedTuple):
    about: About
    term: Term
    subject: str
    """Who it is about, where the same clause says so."""

    @property
    def is_about_a_pronoun(self) -> bool:
        return subject_of(self.term).is_pronoun

    @property
    def is_about_permission(self) -> bool:
        """ "can I hit" and "must I hit", as against "should I hit"."""
        modal = _modal(self.term)
        if not (self.term.means(*_MOVES) and modal.means(Sense.MUST)):
            return False
        between = (each for each in self.term.clause_before() if each.place > modal.place)
        return not has_sense(between, Sense.IF)


_ABOUT = {
    **dict.fromkeys((Sense.TOTAL, Sense.SOFT, Sense.HARD, Sense.OUT), About.HAND),
    **dict.fromkeys((Sense.SHOULD, Sense.NEXT, Sense.CHANCE, Sense.HIT, Sense.STAND), About.MOVE),
    **dict.fromkeys((Sense.WIN, Sense.LOSE, Sense.TIE, Sense.BEATS), About.RESULT),
    **dict.fromkeys((Sense.RESULT, Sense.POINT), About.RESULT),
    Sense.TOPIC: About.RULE,
}
_MODALS = (Sense.ASKS, Sense.MUST, Sense.SHOULD)
_VERBS = (*_MODALS, Sense.IS, Sense.HAS, Sense.DREW)
_MOVES = (Sense.HIT, Sense.STAND)
_BETWEEN_MOVES = (Sense.OR, Sense.CARDS, Sense.FOR, Sense.OWNER, Sense.ASKS, Sense.SHOULD)
_REACH = 7  # How many terms back a modal or a subject can stand.


def find_cues(terms: list[Term]) -> list[Cue]:
    return [Cue(about, term, subject_of(term).who) for term in terms if (about := _about(term))]


def weigh_topics(terms: list[Term]) -> list[Term]:
    """ "I miscounted" is for the rule book, but "8 Q 3, or have I miscounted?" is not."""
    has_a_hand = sum(term.is_value and not term.is_total for term in terms) > 1
    for term in terms:
        if term.means(Sense.WEAK_TOPIC):
            term.sense = Sense.WORD if has_a_hand else Sense.TOPIC
    return terms


def subject_of(term: Term) -> Term:
    """ "must he draw", «trekker giveren» and "should I", but not "dealer shows 7 hit or stay"."""
    if term.means(Sense.SHOULD, Sense.NEXT, Sense.TOTAL) and term.after(Sense.ASKS).who:
        return term.after(Sense.ASKS)
    for earlier in list(term.clause_before())[:_REACH]:
        if earlier.is_value or (earlier is term.previous and earlier.means(Sense.SAYS)):
            break
        closes_a_hand = earlier.previous.means(Sense.FOR) and not earlier.joined.means(Sense.FOR)
        if closes_a_hand and earlier.previous.before(Sense.SHOWS).is_value:
            break  # "a 4 for the bank, hit or stay"
        if earlier.who and not earlier.previous.means(Sense.BEATS, Sense.VERSUS, Sense.WITH):
            return earlier
    is_inverted = term.joined.who and not term.before(Sense.OR, *_MOVES).means(*_MODALS)
    return term.joined if is_inverted and not term.previous.means(Sense.OR) else EDGE


def is_yes_or_no(term: Term, terms: list[Term]) -> bool:
    """Whether "yes" can mean only one thing: a plain question, with no "not" and no "or"."""
    if has_sense(terms, Sense.NOT, Sense.CONTRACTED_NOT, Sense.OR, Sense.RESULT, Sense.NEXT):
        return False
    clause = [term, *term.clause_before()]
    if clause[-1].means(Sense.IF) and clause[-1].next.means(*_MODALS, Sense.IS):  # "why is"
        return False
    subject = subject_of(term)
    if subject is term.joined and subject.who:
        return term.opens_clause
    if has_sense(clause, Sense.WORD, Sense.WHAT, Sense.TOTAL, Sense.SAYS):
        start = subject.previous
        return start.means(*_MODALS) and not start.previous.means(Sense.WORD, Sense.WHAT)
    return clause[-1].means(*_VERBS) or (bool(subject.who) and subject.previous.means(*_MODALS))


def _about(term: Term) -> About | None:
    if term.means(*_MOVES):
        return About.MOVE if _is_asked(term) else None
    if term.means(Sense.SHOULD) and _is_no_choice(term):
        return None
    if term.means(Sense.TOTAL) and _states_a_total(term):
        return None
    if term.means(Sense.POINT) and term.previous.is_value and not term.gap:
        return None  # "19 points"
    if term.means(Sense.TOTAL) and term.before(Sense.OWNER).means(Sense.MUST, Sense.WITH):
        return None
    if term.means(Sense.OUT) and term.previous.means(Sense.OWNER, Sense.WORD):
        is_said_of_somebody = term.before(Sense.OWNER, Sense.WORD).means(Sense.IS, Sense.HAS)
        return About.HAND if is_said_of_somebody else None  # Not "help me out"
    if term.is_claim:
        is_question = term.means(Sense.BUST) or term.before(Sense.THIS, Sense.OWNER).means(Sense.IS)
        return About.HAND if is_question and not _is_a_remark(term) else None
    return _ABOUT.get(term.sense)


def _is_no_choice(should: Term) -> bool:
    """ "should I get a point", "should that be 19"."""
    wanted = should.after(Sense.OWNER, Sense.DREW, Sense.IS, Sense.HAS)
    is_a_result = wanted.means(Sense.WIN, Sense.POINT, Sense.TOTAL, Sense.BUST) or wanted.is_value
    is_other_verb = should.joined.who and wanted.means(Sense.SAYS)  # "should I say"
    return bool(is_a_result or is_other_verb) and not (wanted.gap or should.next.gap)


def _states_a_total(total: Term) -> bool:
    """ "my cards add up to 17", with the 17 as news."""
    number = total.after(Sense.FOR, Sense.IS)
    return number.is_total and not (number.is_claim or number.opens_clause)


def _is_a_remark(claim: Term) -> bool:
    """ "that is 19" states what "is that 19" asks."""
    return claim.previous.means(Sense.IS) and " " in claim.previous.text


def _modal(move: Term) -> Term:
    modals = [each for each in list(move.clause_before())[:_REACH] if each.means(*_MODALS)]
    strongest = (each for sense in reversed(_MODALS) for each in modals if each.means(sense))
    return next(strongest, EDGE)


def _is_asked(move: Term) -> bool:
    """Not the story so far, as in "I hit and got a 5" or "I stand on 18"."""
    if (move.before(*_MOVES).means(Sense.DREW) or move.is_definite) and _modal(move) is EDGE:
        return False
    neighbours = (move.before(*_BETWEEN_MOVES), move.after(*_BETWEEN_MOVES))
    if any(each.means(*_MOVES) and each.sense is not move.sense for each in neighbours):
        return True
    if move.joined.means(Sense.WORD) and not subject_of(move).who and not _is_advised(move):
        return False  # "the loser takes the dishes"
    thing = move.joined.joined if move.joined.means(Sense.THIS) else move.joined
    if thing.means(Sense.WORD) and (thing is not move.joined or thing.has_article):
        return False  # "take a look", "stop this argument"
    if move.joined.who and move.joined.joined.means(Sense.LIMIT, Sense.BUST):
        return False  # "does that take me past 21"
    if _modal(move) is not EDGE:
        return True
    if move.previous.means(Sense.WORD) and move.joined.means(Sense.ASKS, Sense.FOR):
        return False
    outcome = move.after(*_MOVES, Sense.AND, Sense.THEN, Sense.CARDS, Sense.OWNER)
    if outcome.means(Sense.DREW, Sense.BUST) or (outcome.is_value and move.means(Sense.HIT)):
        return outcome.is_total and move.opens_clause
    subject = subject_of(move)
    is_stated = subject.who and subject.place < move.place and not move.previous.means(Sense.WORD)
    return not is_stated or "?" in move.after(*_MOVES).gap or move.after(*_MOVES) is EDGE


def _is_advised(move: Term) -> bool:
    return _modal(move).means(Sense.SHOULD, Sense.MUST) or move.opens_clause
