"""Tells a question about the game from one about the cards that it happens to mention."""

from dataclasses import replace

from blackjack.asking.cues import About
from blackjack.asking.people import ASKER, DEALER, READER
from blackjack.asking.reading import Reading
from blackjack.asking.terms import Sense, has_sense
from blackjack.engine.cards import Rank
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.house_rules import HouseRules

_FACES = [Rank.JACK, Rank.QUEEN, Rank.KING]


def is_about_the_game(reading: Reading) -> bool:
    table = reading.table
    if not any(term.is_value for term in reading.terms):
        return not _is_a_whole_round(reading) or reading.has(Sense.IF)
    if _ends_on_a_topic(reading):
        return True
    if _asks_what_a_player_may_do(reading):
        return True
    if _compares_ranks(reading) or _is_small_talk(reading):
        return True
    if len(table.holdings) > 1:
        return _compares_kinds_of_21(reading)
    (held,) = table.holdings or (None,)
    if held is None:
        return True
    moves, results = reading.cues_about(About.MOVE), reading.cues_about(About.RESULT)
    if len(held.cards) > 1 or (held.cards and held.stated):
        return _is_an_example(reading) or (bool(results) and not moves and held.total == LIMIT)
    if moves and not results:
        return held.is_one_card and _is_talk_of_a_card(reading)
    if results:
        is_somebodys = any(term.who == ASKER or term.is_named for term in reading.terms)
        is_settled = held.is_bust and DEALER in reading.seats
        is_own = is_somebodys and not (is_settled or reading.has(Sense.IF, Sense.CARDS))
        is_plain = is_own and held.total != LIMIT
        return not is_plain and not (moves and DEALER in reading.seats)
    return _only_mentions_a_number(reading)


def mishap(reading: Reading, rules: HouseRules) -> str | None:
    """The entry for a dealer who is said to have drawn or stopped against the rule."""
    dealer = reading.table.dealer
    if not dealer or dealer.is_one_card or dealer.total is None:
        return None
    before_drawing = replace(dealer, cards=Hand()).hands if dealer.stated and dealer.cards else ()
    if before_drawing and not any(dealer_must_draw(hand, rules) for hand in before_drawing):
        return "dealer-drew-on"
    must_draw = [dealer_must_draw(hand, rules) for hand in dealer.hands]
    speaker = ""
    for term in reading.terms:
        speaker = term.who or speaker
        if speaker != DEALER:
            continue
        card = term.after(Sense.HIT, Sense.CARDS, Sense.AND, Sense.DREW, Sense.IS, Sense.WITH)
        took_one = term.means(Sense.DREW) and term.joined.means(Sense.HIT, Sense.CARDS)
        is_last = not any(each.is_value for each in reading.terms[term.place :])
        if took_one and not any(must_draw) and (is_last or term.joined.next.means(Sense.WITH)):
            return None if card.means(Sense.BUST) and reading.table.players else "dealer-drew-on"
        if term.means(Sense.STOOD) and all(must_draw):
            return "dealer-stopped-early"
    return None


def names_cards_in_passing(reading: Reading) -> bool:
    """Whether one hand may be only the background to a rule: "can I make the ace 1 after a 9?"."""
    return (
        len(reading.seats) == 1
        and DEALER not in reading.seats
        and not reading.cues
        and reading.has(Sense.MUST)
    )


def _is_a_whole_round(reading: Reading) -> bool:
    """ "I have blackjack and he went over" needs no number. "We both went over" is a rule."""
    table = reading.table
    return bool(table.players and table.dealer) and any(held.total for held in table.holdings)


def _ends_on_a_topic(reading: Reading) -> bool:
    """ "I have two 8s, can I split?", but not "we split the pizza, and I have 10 6. Do I hit?"."""
    topics = reading.cues_about(About.RULE)
    if not topics:
        return False
    table, last = reading.table, topics[-1].term
    results = reading.cues_about(About.RESULT)
    is_round = bool(table.players and table.dealer) and not table.dealer.is_one_card
    if is_round and results and not _compares_kinds_of_21(reading):
        return False
    later = [cue for cue in reading.cues if cue.term.place > last.place]
    later = [cue for cue in later if not cue.term.means(Sense.NEXT, Sense.POINT)]
    is_same_breath = any(last in cue.term.clause_before() for cue in later)
    is_solid = any(len(held.cards) > 1 for held in table.holdings) or len(table.holdings) > 1
    return not (later and is_solid and not is_same_breath)


def _asks_what_a_player_may_do(reading: Reading) -> bool:
    moves = [cue for cue in reading.cues_about(About.MOVE) if not cue.term.means(Sense.NEXT)]
    if not moves or reading.has(Sense.SHOULD):
        return False
    about_dealer = any(cue.subject == DEALER for cue in moves) or not reading.table.players
    is_asked_later = any(term.means(Sense.MUST) for term in reading.terms[moves[-1].term.place :])
    return not about_dealer and (moves[0].is_about_permission or is_asked_later)


def _compares_kinds_of_21(reading: Reading) -> bool:
    """ "does blackjack beat 21?" is about nobody's round."""
    is_nobodys = all(term.who in ("", READER) for term in reading.terms)
    is_supposed = reading.has(Sense.IF) and not any(
        term.who.startswith("@") and term.text.istitle() for term in reading.terms
    )
    is_anybodys = reading.has(Sense.BOTH, Sense.BLACKJACK) and all(
        term.who != ASKER and not term.text.istitle() and not term.means(Sense.DREW)
        for term in reading.terms[1:]
    )
    return all(held.stated == LIMIT for held in reading.table.holdings) and (
        is_supposed or is_anybodys or (is_nobodys and reading.has(Sense.BLACKJACK, Sense.CARDS))
    )


def _is_an_example(reading: Reading) -> bool:
    """Nobody's cards, named for what they are: "what are jack, queen and king worth"."""
    (held,) = reading.table.holdings
    if any(term.who not in ("", READER) for term in reading.terms):
        return False
    others = [rank for rank in held.cards.ranks if rank is not Rank.ACE]
    if others in (_FACES, _FACES[::-1]) and not reading.has(Sense.BUST, Sense.OWNER):
        asks_worth = len(reading.cues_about(About.HAND)) > 1  # "how much are they worth"
        return asks_worth or reading.has(
            Sense.WORD, Sense.SAME, Sense.BOTH, Sense.WHAT, Sense.LIMIT
        )
    has_an_entry = len(held.cards) == 2 and (held.cards.aces == 2 or held.total == LIMIT)
    return has_an_entry and reading.has(Sense.IF)


def _is_small_talk(reading: Reading) -> bool:
    """ "can you do sums 4 and 5 of my homework": two numbers, and nothing of the game."""
    values = [term for term in reading.terms if term.is_value]
    if reading.cues or len(values) != 2 or len(reading.seats) > 1 or DEALER in reading.seats:
        return False
    if reading.has(Sense.CARD, Sense.CARDS, Sense.HAS, Sense.DREW, Sense.BUST):
        return False
    return sum(term.means(Sense.WORD, Sense.ASIDE) for term in reading.terms) > 1


def _compares_ranks(reading: Reading) -> bool:
    """ "is the queen more than the jack?"."""
    values = [term for term in reading.terms if term.is_value]
    if len(values) != 2 or not all(term.means(Sense.CARD) or term.has_article for term in values):
        return False
    between = reading.terms[values[0].place : values[1].place]
    is_of_cards = not any(term.is_total for term in values)
    return (
        is_of_cards
        and has_sense(between, Sense.LIMIT, Sense.BEATS, Sense.SAME)
        and not any(term.who for term in between)
    )


def _is_talk_of_a_card(reading: Reading) -> bool:
    """ "should the ace count as 1" holds no hand, while "should I hit on 9" does."""
    card = next(term for term in reading.terms if term.is_value)
    return not card.previous.means(
        Sense.HAS, Sense.DREW, Sense.SHOWS, Sense.WITH, Sense.VERSUS, Sense.OWNER
    )


def _only_mentions_a_number(reading: Reading) -> bool:
    """One card or one total, and no question about a move or a result."""
    (held,) = reading.table.holdings
    value = next(term for term in reading.terms if term.is_value)
    if held.is_one_card and value.previous.means(Sense.HAS) and value.joined.means(Sense.AND):
        return False  # "I have a king and something" is half a hand.
    if held.is_bust and reading.has(Sense.IF) and not reading.cues:
        return True
    if reading.has(Sense.WHAT, Sense.CARDS, Sense.IF) and DEALER not in reading.seats:
        return not (held.is_asker and reading.cues_about(About.HAND) and not held.is_one_card)
    words = [term for term in reading.terms if term.means(Sense.WORD, Sense.ASIDE, Sense.MUST)]
    holder = value.before(Sense.HAS, Sense.DREW, Sense.WITH, Sense.SHOWS, Sense.IS, Sense.STOOD)
    if held.is_one_card:
        return bool(words or reading.cues or reading.has(Sense.IS, Sense.ASKS))
    is_asked_about = reading.cues_about(About.HAND) or reading.has(Sense.BUST)
    is_held = bool(holder.who) or DEALER in reading.seats
    return bool(words) and not (is_asked_about or (is_held and not reading.has(Sense.IF)))
