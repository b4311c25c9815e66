"""Lets a question lean on the cards that are already on the screen."""

from dataclasses import replace

from blackjack.asking.cues import About, find_cues
from blackjack.asking.people import ASKER, DEALER, READER
from blackjack.asking.reading import Reading
from blackjack.asking.table import Holding, Table
from blackjack.asking.terms import Sense
from blackjack.engine.hand import Hand

_MAKES_IT_GENERAL = (
    *(Sense.IF, Sense.TOPIC, Sense.WHAT, Sense.CARDS, Sense.BOTH, Sense.PLURAL, Sense.ASIDE),
)


def points_at_cards(reading: Reading) -> bool:
    """ "is this soft?" and "should I hit?" name no cards, and ask about nothing else."""
    is_bust_asked = any(term.means(Sense.BUST) and term.is_questioned for term in reading.terms)
    if reading.has(*_MAKES_IT_GENERAL) or not (reading.cues or is_bust_asked):
        return False
    if any(term.who == READER for term in reading.terms) and not reading.has(Sense.SHOULD):
        return False
    if reading.has(Sense.TIE) and len(reading.cues) > 1 and not reading.has(Sense.OR):
        return False  # "is a tie a win?"
    if any(cue.subject == DEALER and cue.term.means(Sense.POINT) for cue in reading.cues):
        return False
    is_personal = reading.has(Sense.THIS, Sense.RESULT) or any(term.who for term in reading.terms)
    is_choice = reading.has(Sense.HIT) and reading.has(Sense.STAND) and reading.has(Sense.OR)
    is_bare_question = reading.terms[0].means(Sense.IS) or is_choice
    return (is_personal or is_bare_question) and (is_choice or not reading.has(Sense.WORD))


def with_screen(reading: Reading, screen: Table) -> Reading:
    """The same reading, with the screen's hands in the seats that the text leaves empty."""
    seats = dict(reading.seats)
    players = [who for who in seats if who != DEALER]
    claims = [
        term for term in reading.terms if term.is_value or term.means(Sense.BUST, Sense.BLACKJACK)
    ]
    is_shown = bool(screen.dealer if DEALER in seats else screen.players)
    has_cards = any(held.cards for held in seats.values())
    if len(claims) == 1 and claims[0].is_questioned and is_shown and not has_cards:
        claims[0].is_claim = True  # "is this soft 17?"
        seats, players = {}, []
    if len(players) == 1 == len(screen.players) and _is_next_card(reading, seats[players[0]]):
        held = screen.players[0]
        seats[players[0]] = replace(held, cards=Hand((*held.cards, *seats[players[0]].cards)))
    elif len(players) == 1 and (shown := _shown_as(seats[players[0]], screen)):
        seats[players[0]] = replace(seats[players[0]], cards=shown, stated=None, stated_kind=None)
    cues = find_cues(reading.terms)
    wants_both = not seats or any(cue.about in (About.MOVE, About.RESULT) for cue in cues)
    if not players and wants_both:
        keys = [ASKER if held.is_asker else f"#{n}" for n, held in enumerate(screen.players)]
        seats = dict(zip(keys, screen.players, strict=True)) | seats
    # A choice about a typed hand has nothing to do with a dealer who has already played.
    is_own_choice = bool(players) and all(cue.about is About.MOVE for cue in cues)
    fits = screen.dealer.is_one_card or not is_own_choice or any(c.subject == DEALER for c in cues)
    if DEALER not in seats and wants_both and screen.dealer and fits:
        seats[DEALER] = screen.dealer
    elif len(seats) == 1 and not players and any(cue.subject == DEALER for cue in cues):
        seats = {DEALER: next(iter(seats.values()))}  # One hand on screen can be the dealer's.
    return Reading(reading.terms, seats, cues)


def _shown_as(typed: Holding, screen: Table) -> Hand | None:
    """The cards on screen that make the total in "I have 15, should I hit?"."""
    if typed.cards or typed.stated is None:
        return None
    alike = (held for held in screen.players if held.is_asker and held.total == typed.stated)
    return next((held.cards for held in alike if typed.stated_kind in (None, held.kind)), None)


def _is_next_card(reading: Reading, held: Holding) -> bool:
    """ "what if I draw a 5?"."""
    card = next((term for term in reading.terms if term.is_value), None)
    is_drawn = card and card.before(Sense.OWNER).means(Sense.DREW, Sense.HIT)
    return held.is_one_card and bool(is_drawn) and reading.has(Sense.IF)
