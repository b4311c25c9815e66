"""Leaves out whole sentences that are only talk: "I won the last one.", "Loser washes up."."""

from blackjack.asking.terms import WINNING, Sense, Term, chain, has_sense

_SHORTEST_HEADING = 4  # Fewer terms before a colon may be a name: "my little brother: 19".
_PEOPLE = (Sense.PERSON, Sense.NAME)
_OF_THE_TABLE = (
    *(Sense.DEALER, Sense.DEALING, Sense.AS_DEALER, Sense.BUST, Sense.BLACKJACK, Sense.TOPIC),
    *(Sense.CORRECTION, Sense.SAME, Sense.UNSEEN, Sense.PLURAL, Sense.OTHER_GAME, Sense.CARDS),
)
_ASKING = (
    *(Sense.HIT, Sense.STAND, Sense.SHOULD, Sense.NEXT, Sense.CHANCE, Sense.RESULT, Sense.TOTAL),
    *(*WINNING, Sense.SOFT, Sense.HARD, Sense.OUT),
)
_OPENS_A_QUESTION = (Sense.ASKS, Sense.MUST, Sense.SHOULD, Sense.IS, Sense.WHAT, Sense.NEXT)


def drop_chatter(terms: list[Term]) -> list[Term]:
    """Only beside a sentence with cards in it. A number that was set aside stays, to be shown."""
    if not any(term.is_value for term in terms):
        return terms
    for sentence in _sentences(terms):
        if any(term.is_value for term in sentence) or not _is_chatter(sentence):
            continue
        is_referred_to = has_sense(terms[sentence[-1].place :], Sense.HE)
        for term in sentence:
            if not (term.means(Sense.ASIDE) or (is_referred_to and term.means(*_PEOPLE))):
                term.sense = Sense.FILLER
    return chain(terms)


def _sentences(terms: list[Term]) -> list[list[Term]]:
    sentences: list[list[Term]] = [[]]
    for term in terms:
        current = sentences[-1]
        is_heading = len(current) >= _SHORTEST_HEADING and not any(t.is_value for t in current)
        if current and (set(term.gap) & set(".?!") or (is_heading and ":" in term.gap)):
            sentences.append([])
        sentences[-1].append(term)
    return sentences


def _is_chatter(sentence: list[Term]) -> bool:
    last = sentence[-1]
    is_labelling = ":" in last.next.gap and last.means(*_PEOPLE, Sense.ME, Sense.PLAYER, Sense.WE)
    if is_labelling or has_sense(sentence, *_OF_THE_TABLE):
        return False
    if not has_sense(sentence, *_ASKING):
        return "?" not in last.next.gap or not has_sense(sentence, Sense.MUST)
    if "?" in last.next.gap or sentence[0].means(*_OPENS_A_QUESTION):
        return False
    if last.next.means(Sense.EDGE):  # People ask last, and not always with a question mark.
        is_impersonal = has_sense(sentence, Sense.WORD) and not has_sense(sentence, Sense.ME)
        return is_impersonal and sentence[0].means(Sense.RESULT, Sense.WIN, Sense.LOSE)
    sets_the_question = has_sense(sentence, Sense.SHOULD, Sense.SAYS, Sense.TOTAL, Sense.SOFT)
    return has_sense(sentence, Sense.WORD, Sense.WIN, Sense.LOSE) and not sets_the_question
