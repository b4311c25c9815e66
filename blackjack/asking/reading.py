"""The steps from text to who holds what and what is asked, in order."""

from dataclasses import dataclass

from blackjack.asking.asides import drop_what_is_denied, set_numbers_aside
from blackjack.asking.cards import multiply, settle_cards
from blackjack.asking.chatter import drop_chatter
from blackjack.asking.cues import About, Cue, find_cues, weigh_topics
from blackjack.asking.people import DEALER, find_people, number_players
from blackjack.asking.scanning import scan
from blackjack.asking.seating import Seats, seat_everybody
from blackjack.asking.table import Holding, Table
from blackjack.asking.terms import Sense, Term, has_sense


@dataclass(frozen=True)
class Reading:
    terms: list[Term]
    seats: Seats
    cues: list[Cue]

    @property
    def table(self) -> Table:
        players = tuple(held for who, held in self.seats.items() if who != DEALER)
        return Table(players, self.seats.get(DEALER, Holding()))

    def has(self, *senses: Sense) -> bool:
        return has_sense(self.terms, *senses)

    def cues_about(self, *abouts: About) -> list[Cue]:
        return [cue for cue in self.cues if cue.about in abouts]


def read_terms(text: str, lang: str) -> list[Term]:
    terms = number_players(settle_cards(scan(text, lang)))
    terms = drop_chatter(multiply(set_numbers_aside(terms)))
    return weigh_topics(drop_what_is_denied(find_people(terms)))


def read_table(terms: list[Term]) -> Reading:
    """Raises `ambiguous` or `too_long`."""
    seats = seat_everybody(terms)  # First, as it marks the totals that are only asked about.
    return Reading(terms, seats, find_cues(terms))
