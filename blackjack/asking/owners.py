"""Groups the cards and totals into runs, and decides whose each run is."""

from dataclasses import dataclass, field

from blackjack.asking.people import ASKER, DEALER, READER
from blackjack.asking.terms import Sense, Term, has_sense
from blackjack.engine.hand import ACE_HIGH

NOBODY = ""
"""Holds what is given before anybody is mentioned, as in "19 v 18"."""

_OPPOSES = (Sense.VERSUS, Sense.BEATS, Sense.LOSE, Sense.TIE, Sense.WIN, Sense.LIMIT)
_ASKS_FOR_A_MOVE = (Sense.SHOULD, Sense.NEXT, Sense.HIT, Sense.STAND)


@dataclass(slots=True)
class Run:
    """Values with nothing but "and" or punctuation between them."""

    values: list[Term]
    lead: list[Term]
    """The terms since the run before."""
    owners: list[str] = field(default_factory=list)
    """Several in "Tom and Anna both have 19"."""

    def follows(self, *senses: Sense) -> bool:
        return has_sense(self.lead, *senses)


def find_runs(terms: list[Term]) -> list[Run]:
    runs: list[Run] = []
    lead: list[Term] = []
    for term in terms:
        if not (term.is_value or term.means(Sense.BUST, Sense.BLACKJACK)):
            lead.append(term)
        elif runs and _continues(runs[-1], term, lead):
            runs[-1].values.append(term)
            lead = []
        else:
            runs.append(Run([term], lead))
            lead = []
    if _names_come_last(runs):
        for run in runs:
            run.owners = [run.values[-1].after(Sense.FOR, Sense.WITH).who]
    else:
        for index, run in enumerate(runs):
            run.owners = _owners(run, runs[:index])
    return runs


def _continues(run: Run, term: Term, lead: list[Term]) -> bool:
    if any(mark in term.gap for mark in "?!") or (term.joined.means(Sense.SHOWS) and term.gap):
        return False
    is_set_off = bool(term.gap or (lead and lead[0].gap))
    if len(run.values) > 1 and term.joined.means(Sense.SHOWS) and (is_set_off or term.has_article):
        return False  # "jack and 7, and a 5 showing"
    if term.means(Sense.BUST) and term.joined.means(Sense.OWNER):  # «sprakk giveren»
        return False
    return all(each.means(Sense.AND) for each in lead)


def _names_come_last(runs: list[Run]) -> bool:
    """ "19 me, 18 dealer" and "19 for me and 18 for the dealer"."""
    followers = [run.values[-1].after(Sense.FOR, Sense.WITH) for run in runs]
    if len(runs) < 2 or any(not each.who or each.gap.strip("(") for each in followers):
        return False
    if followers[0].joined.is_value and followers[0].text.endswith("s"):
        return False
    has_subject = runs[0].values[0].before(Sense.HAS, Sense.DREW, Sense.WITH).who
    return not has_subject and len({each.who for each in followers}) == len(runs)


def _owners(run: Run, earlier: list[Run]) -> list[str]:
    first, last = run.values[0], run.values[-1]
    holders = [each.owners[-1] for each in earlier]
    current = holders[-1] if holders else NOBODY
    mentioned = [term for term in run.lead if _may_hold(term, run, holders)]
    if earlier and all(map(_is_called_out, (earlier[0], run))):
        return [first.previous.previous.who]
    if first is last and first.means(Sense.BUST) and first.joined.who and not first.previous.who:
        return [first.joined.who]
    if (owner := _owner_after(last)) and not _is_subject(mentioned, first):
        return [owner.who]
    opposing = first.before(Sense.FOR, Sense.HAS, Sense.SHOWS)
    if (further := first.before(Sense.WORD, Sense.LABEL, Sense.WITH)).means(Sense.VERSUS):
        opposing = further  # "against a table of 17, 21 and 20"
    is_opposed = opposing.means(*_OPPOSES) and (first.is_total or not opposing.means(Sense.LIMIT))
    if is_opposed and (holders or mentioned or opposing.means(Sense.VERSUS)):
        subject = mentioned[-1].who if mentioned else current
        return [_a_player(holders) if subject == DEALER else DEALER]
    if mentioned:
        return _mentioned_owners(mentioned, run, holders)
    if last.joined.means(Sense.SHOWS) and first is last and not run.follows(Sense.DREW):
        return [DEALER]  # "with a 10 showing"
    if current == DEALER and _returns_to_the_player(run, earlier):
        speakers = [term.who for each in earlier for term in each.lead if term.who]
        return [_a_player(holders or speakers) or _a_player(speakers)]
    # «så sprakk giveren med 24»
    return [current]


def _is_called_out(run: Run) -> bool:
    """Each of "the dealer says 17, Tom says 20"."""
    first = run.values[0]
    return first.is_total and first.previous.means(Sense.SAYS) and bool(first.previous.previous.who)


def _may_hold(term: Term, run: Run, holders: list[str]) -> bool:
    """Not the one in "mum says that is 17", nor in "a 5 from the dealer"."""
    if not term.who:
        return False
    if (holders or len(run.values) > 2) and (
        term.joined.means(Sense.SAYS)
        or (
            term.previous.means(Sense.SAYS)
            and not term.joined.means(Sense.HAS, Sense.DREW, Sense.IS, Sense.BUST, Sense.SHOWS)
        )
    ):
        return False
    if (last := term.before(Sense.HAS, Sense.IS)).is_value and _owner_after(last) is term:
        return False
    closes_the_last_run = term.before(Sense.FOR, Sense.WITH).is_value and not term.gap
    if term.previous.means(Sense.FOR, Sense.WITH) and closes_the_last_run:
        return term.joined.means(Sense.SHOWS, Sense.HAS, Sense.WITH) or term.joined.is_value
    return not (term.who == READER and term.previous.means(Sense.ASKS) and run.follows(Sense.SAYS))


def _owner_after(last: Term) -> Term | None:
    """ "18 for the dealer", "a 4 showing for the bank", «atten på banken», «sytten har jeg»."""
    link = last.joined.joined if last.joined.means(Sense.SHOWS) else last.joined
    owner = link.joined
    if not owner.who:
        return None
    if link.means(Sense.FOR):
        is_possessive = owner.text.endswith("s") and owner.joined.is_value  # "16 to dealers 17"
        return None if is_possessive else owner
    has_more = owner.joined.is_value or owner.joined.means(
        *(Sense.HAS, Sense.DREW, Sense.SHOWS, Sense.WITH, Sense.BUST, Sense.WORD),
        *(Sense.WIN, Sense.LOSE, Sense.BEATS, Sense.HIT, Sense.STAND, Sense.MUST),
        *(Sense.OUT, Sense.SOFT, Sense.HARD, Sense.LIMIT, Sense.SHOULD, Sense.THEN, Sense.NOT),
    )
    has_more = has_more or (owner.who == ASKER and owner.joined.means(Sense.POINT))
    return owner if link.means(Sense.HAS, Sense.WITH, Sense.IS) and not has_more else None


def _is_subject(mentioned: list[Term], first: Term) -> bool:
    if not mentioned or mentioned[-1] not in first.clause_before():
        return False
    return mentioned[-1].joined.means(Sense.HAS, Sense.DREW, Sense.SHOWS, Sense.STOOD)


def _mentioned_owners(mentioned: list[Term], run: Run, holders: list[str]) -> list[str]:
    owner = mentioned[-1]
    is_beaten = owner.previous.means(Sense.BEATS) and owner.joined.means(Sense.WITH)
    if is_beaten and len(mentioned) > 1 and mentioned[-2].who not in holders:
        return [mentioned[-2].who]  # "do I beat the dealer with 19"
    sharing = [owner]
    for other in reversed(mentioned[:-1]):
        is_listed = other.next is sharing[0] and "," in sharing[0].gap and len(sharing) > 1
        if not (is_listed or (other.joined.means(Sense.AND) and other.next.next is sharing[0])):
            break
        is_object = other.previous.means(Sense.WITH, Sense.VERSUS, Sense.FOR, Sense.BEATS, Sense.IS)
        if other.who in holders or other.who == owner.who or is_object:
            break
        sharing.insert(0, other)
    is_loose = sharing[0].previous.means(Sense.WORD, Sense.DREW) and not sharing[0].opens_clause
    if is_loose and not run.follows(Sense.BOTH) and len(run.values) != len(sharing):
        return [owner.who]
    return [each.who for each in sharing]


def _returns_to_the_player(run: Run, earlier: list[Run]) -> bool:
    """ "against a 6 with 15", and "dealer shows 6, hit or stand on 15?"."""
    shown = [value for each in earlier if DEALER in each.owners for value in each.values]
    if run.follows(Sense.DREW, Sense.SHOWS, Sense.IS) or not run.lead:
        return False
    others_hold = any(DEALER not in each.owners for each in earlier)
    if earlier[-1].follows(*_OPPOSES) and run.lead[-1].means(Sense.WITH):
        return not others_hold
    is_up_card = len(shown) == 1 and shown[0].number <= ACE_HIGH
    is_shown = earlier[-1].follows(Sense.SHOWS) or (
        is_up_card and shown[0].joined.means(Sense.SHOWS)
    )
    is_new_hand = len(run.values) > 1 and not (others_hold or run.follows(Sense.THEN, Sense.UNSEEN))
    if is_up_card and is_shown and is_new_hand:  # "dealer shows 5. Holding 8 and 7"
        return True
    return is_up_card and run.follows(*_ASKS_FOR_A_MOVE) and not run.values[0].has_article


def _a_player(candidates: list[str]) -> str:
    return next((who for who in reversed(candidates) if who != DEALER), NOBODY)
