"""Finds everybody who is mentioned, and gives each one key however they are referred to."""

from blackjack.asking.terms import Sense, Term, chain
from blackjack.engine.cards import Rank

ASKER, DEALER, GROUP, READER = "me", "dealer", "we", "you"

_KEYS = {Sense.ME: ASKER, Sense.MY: ASKER, Sense.WE: GROUP, Sense.YOU: READER}
_HOLDS = (Sense.HAS, Sense.DREW, Sense.STOOD, Sense.SHOWS)
_SOMEBODY = (
    *(Sense.PERSON, Sense.NAME, Sense.PLAYER, Sense.ANOTHER, Sense.DEALER, Sense.HE),
    *_KEYS,
)
_SPELT_LIKE_NAMES = (Sense.ASKS, Sense.MUST, Sense.IS, Sense.SHOULD)  # Will, May, Are, Tor
_HELD = (Sense.CARD, Sense.NUMBER, Sense.BUST, Sense.BLACKJACK, Sense.MULTIPLE)


def number_players(terms: list[Term]) -> list[Term]:
    """The number in "player two 9 8" is a label. In "player 10 8" it is a card."""
    expected = 1
    for term in terms:
        label = term.joined
        if term.sense is not Sense.PLAYER or not label.means(Sense.NUMBER):
            continue
        if label.number == expected or ":" in label.next.gap or label.joined.means(*_HOLDS):
            term.text += f" {label.number}"
            label.sense, expected = Sense.FILLER, label.number + 1
    for term in terms:  # «spiller en», which is an article elsewhere.
        if term.sense is Sense.PLAYER and term.joined.has_article and term.text.isalpha():
            term.text += " 1" if expected > 1 else ""
    return chain(terms)


def find_people(terms: list[Term]) -> list[Term]:
    """Afterwards everybody is an `OWNER` with a `who`."""
    for term in terms:
        if term.means(Sense.ORDINAL):
            term.sense = Sense.ANOTHER if _holds_a_hand(term) else Sense.WORD
        elif term.means(Sense.UNIT) and " " in term.text and _holds_a_hand(term):
            term.sense = Sense.WE  # "three of us have 17, 18 and 19"
        elif _is_name(term, terms):
            term.sense, term.rank = Sense.NAME, None
        elif term.means(Sense.WORD) and term.joined.means(Sense.MY) and _holds_a_hand(term.joined):
            term.sense = Sense.PERSON  # «gjesten min sto på 17»
        elif term.means(Sense.DEALER) and _is_a_role(term):
            term.sense = Sense.AS_DEALER
    for term in terms:
        if _is_part_of_a_title(term):
            term.sense = Sense.FILLER
    terms = chain(terms)
    for term in terms:
        if term.means(*_SOMEBODY, Sense.DEALING):
            term.who = _key(term)
    _resolve_pronouns(terms)
    dealers = {DEALER} | {term.who for term in terms if term.who and _is_said_to_deal(term)}
    if _has_unclaimed_deal(terms):
        dealers.add(ASKER)
    for role in (term for term in terms if term.means(Sense.AS_DEALER)):
        person = _described_by(role)
        dealers.add(person.who or DEALER)
        role.sense = Sense.FILLER if person.who else Sense.DEALING
    for term in terms:
        if term.who or term.sense is Sense.DEALING:
            term.is_pronoun = term.means(Sense.HE)
            term.who = DEALER if term.who in dealers or not term.who else term.who
            term.is_named = term.means(Sense.PERSON, Sense.NAME, Sense.PLAYER, Sense.ANOTHER)
            term.sense = Sense.OWNER
    return chain(terms)


def _has_unclaimed_deal(terms: list[Term]) -> bool:
    """ "first time dealing, and I have 12" leaves out the first "I"."""
    role = next((term for term in terms if term.who), None)
    if role is None or {term.who for term in terms[role.place + 1 :] if term.who} != {ASKER}:
        return False
    if role.means(Sense.DEALING):
        return not role.after(*_HOLDS, Sense.WITH).means(*_HELD)
    is_stated = role.previous.means(Sense.IS) and role.joined.means(Sense.THEN, Sense.AND)
    return role.means(Sense.DEALER) and is_stated


def _described_by(role: Term) -> Term:
    """ "Dad shows an 8 as dealer", or else "as dealer, I have 16"."""
    earlier = (term for term in role.clause_before() if term.who)
    return next(earlier, role.after(Sense.HAS, Sense.DREW, Sense.MUST, Sense.ASKS, Sense.SHOULD))


def _key(term: Term) -> str:
    if term.means(Sense.DEALER, Sense.DEALING):
        return DEALER
    if term.means(Sense.ANOTHER, Sense.HE):
        return f"#{term.place}"
    return _KEYS.get(term.sense) or f"@{term.text.lower()}"


def _is_name(term: Term, terms: list[Term]) -> bool:
    """By where it stands: any word can be a name, Will and Jack included."""
    if not term.text.isalpha() or term.sense in _SOMEBODY or term.has_article:
        return False
    if not (term.means(Sense.WORD, *_SPELT_LIKE_NAMES) or term.rank is Rank.JACK):
        return False
    following = term.next
    holds = term.joined.means(*_HOLDS, Sense.IS) and following.after(Sense.WITH).means(*_HELD)
    deals = term.joined.means(Sense.IS) and following.next.means(Sense.DEALING, Sense.DEALER)
    is_acting = deals or (holds and not following.means(Sense.IS)) or term.joined.means(Sense.BUST)
    heads_a_hand = following.means(*_HELD) and following.gap in ("", ":", "-", "=", "(")
    has_company = any(each.means(Sense.DEALER, Sense.VERSUS, Sense.DEALING) for each in terms)
    starts_afresh = term.opens_clause or term.before(Sense.AND).means(*_HELD)
    starts_sentence = term.previous.means(Sense.EDGE) or any(mark in term.gap for mark in ".?!")
    is_capitalised = term.text.istitle() and len(term.text) > 1 and not starts_sentence
    if term.rank is Rank.JACK and len(term.text) > 2:
        others_are_named = any(each.means(Sense.NAME, Sense.PERSON) for each in terms)
        is_listed = starts_afresh and heads_a_hand and others_are_named and has_company
        is_subject = holds and term.joined.means(Sense.HAS, Sense.STOOD, Sense.DREW)
        is_subject = is_subject and (term.text.istitle() or not term.previous.is_value)
        return is_subject or (is_listed and (following.is_total or is_capitalised))
    if term.means(Sense.CARD):
        return False
    if not term.means(Sense.WORD):
        is_listed = starts_afresh or term.before(Sense.AND).means(Sense.NAME)
        if holds and is_listed and has_company and following.text.lower() in ("has", "har"):
            return True
        return term.text.istitle() and (holds or (heads_a_hand and is_capitalised))
    if heads_a_hand and following.gap == ":" and starts_afresh and term.previous.is_value:
        return True
    if term.previous.means(*_SOMEBODY) and not (term.gap or term.previous.means(Sense.MY)):
        return False
    if is_capitalised:
        is_placed = heads_a_hand or term.joined.means(Sense.AND, Sense.IS, Sense.SAYS, Sense.BOTH)
        return is_acting or holds or is_placed or _leads_to_a_hand(term)
    if term.text.istitle() and not term.is_known and has_company and _leads_to_a_hand(term):
        return True
    if term.is_known:
        return is_acting and (term.previous.means(Sense.MY) or term.is_definite) and holds
    shares = term.joined.means(Sense.AND) and following.next.means(*_SOMEBODY)
    is_on_a_total = term.after(Sense.WITH, Sense.BOTH, Sense.HAS).is_total
    is_placed = heads_a_hand or holds or shares or is_on_a_total
    is_listed = starts_afresh or term.before(Sense.AND).means(Sense.NAME, Sense.PERSON)
    return is_acting or (has_company and is_listed and is_placed)


def _holds_a_hand(term: Term) -> bool:
    return term.joined.means(*_HOLDS) and _leads_to_a_hand(term)


def _is_a_role(dealer: Term) -> bool:
    """ "as tonight's dealer, I have"."""
    opening = dealer.before(Sense.WORD, Sense.HAS)
    is_described = opening is not dealer.previous and dealer.after(Sense.HAS).means(Sense.ME)
    return is_described and opening.means(Sense.IS) and opening.opens_clause


def _leads_to_a_hand(term: Term) -> bool:
    """ "Gerd made do with ace and nine": a whole hand follows, and nobody else comes between."""
    first = term.after(*_HOLDS, Sense.WORD, Sense.WITH, Sense.IS, Sense.FOR, Sense.THEN)
    is_whole = first.is_total or (first.is_value and first.after(Sense.AND).is_value)
    return is_whole and term in first.clause_before()


def _is_part_of_a_title(term: Term) -> bool:
    """ "my" in "my son", «min» in «sønnen min», and "uncle" in "uncle Bob"."""
    if term.sense is Sense.ANOTHER:  # "the other one is a 9" is a card, and no player.
        card = term.joined.joined
        is_lone = term.joined.means(Sense.HAS) and not card.after(Sense.AND).is_value
        return (term.joined.means(Sense.IS) or is_lone) and card.is_value and not card.is_total
    if term.sense is Sense.PLAYER and term.text.isalpha():  # «Kasper spiller 10 7»
        return term.previous.means(Sense.NAME, Sense.ME, Sense.WE) and not term.gap
    if term.sense is Sense.MY:
        is_after = term.previous.means(Sense.PERSON) and not term.gap
        return is_after or term.after(Sense.WORD).means(Sense.PERSON, Sense.NAME, Sense.ASIDE)
    return term.sense is Sense.PERSON and term.joined.means(Sense.NAME)


def _resolve_pronouns(terms: list[Term]) -> None:
    """ "he" is whoever was last spoken of. Failing that, opposite me, it is the dealer."""
    is_opposed = any(term.who == ASKER or term.means(Sense.VERSUS, Sense.BEATS) for term in terms)
    names_dealer = any(term.who == DEALER for term in terms)
    spoken_of: list[str] = []
    for term in terms:
        if term.sense is Sense.HE:
            is_dealer = is_opposed and not names_dealer and _someone_else_holds(term, terms)
            rival = _rival(term)
            others = (who for who in reversed(spoken_of) if who != rival)
            term.who = next(others, DEALER if is_dealer else term.who)
            spoken_of.append(term.who)
        elif term.who and term.sense not in _KEYS:
            spoken_of.append(term.who)


def _rival(pronoun: Term) -> str:
    """In "the dealer's 20 beats his 15", he is anybody but the dealer."""
    is_opposed = pronoun.previous.means(Sense.BEATS, Sense.VERSUS)
    return next((term.who for term in pronoun.clause_before() if term.who and is_opposed), "")


def _someone_else_holds(pronoun: Term, terms: list[Term]) -> bool:
    held_before = any(term.is_value for term in terms[: pronoun.place])
    return held_before or any(
        term.who == ASKER and term.after(*_HOLDS, Sense.WITH, Sense.IS).is_value for term in terms
    )


def _is_said_to_deal(person: Term) -> bool:
    """ "I am the dealer", "dad is dealing", «i kveld er jeg giver», "dealer Tom"."""
    if person.previous.means(Sense.DEALER) and person.means(Sense.NAME, Sense.PERSON):
        return person.gap in ("", "(")
    link = person.next
    role = person.after(Sense.IS, Sense.HAS, Sense.WORD, Sense.THEN)
    if role.place - person.place > 3 or (
        link.opens_clause and "(" not in link.gap and link is role
    ):
        return False
    if role.means(Sense.DEALING):
        return not role.joined.means(*_SOMEBODY, Sense.CARD, Sense.NUMBER)
    is_linked = role.previous.means(Sense.IS, Sense.HAS) or "(" in role.gap
    is_inverted = role is link and person.previous.means(Sense.IS, Sense.DREW)
    return role.means(Sense.DEALER) and (is_linked or is_inverted)
