"""A question as a chain of terms: words and phrases, each with what it means at the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from blackjack.engine.cards import Rank, Suit
from blackjack.engine.hand import ACE_HIGH, Kind


class Sense(StrEnum):
    # What somebody can hold, and its parts.
    CARD = auto()
    NUMBER = auto()  # A card, a total or a count, depending on its neighbours.
    PLURAL = auto()
    MULTIPLE = auto()  # "a pair of"
    LETTER_A = auto()  # An ace or an article.
    SUIT = auto()
    SOFT = auto()
    HARD = auto()
    BUST = auto()
    BLACKJACK = auto()
    UNSEEN = auto()  # A card that is not named: "and something".
    # Who holds it. `people.py` turns each of these into an OWNER.
    ME = auto()
    MY = auto()
    WE = auto()
    YOU = auto()
    HE = auto()
    DEALER = auto()
    DEALING = auto()
    AS_DEALER = auto()  # Makes a dealer of whoever the clause is about.
    PLAYER = auto()
    PERSON = auto()  # "mum"
    NAME = auto()
    ANOTHER = auto()  # "the next player": somebody new each time.
    ORDINAL = auto()  # Such a player in "the second has 19", and otherwise a plain word.
    OWNER = auto()
    # What ties the two together.
    ARTICLE = auto()
    THE = auto()
    AND = auto()
    OR = auto()
    WITH = auto()
    FOR = auto()
    HAS = auto()
    SHOWS = auto()
    DREW = auto()  # Came to hold: "got", "flipped", "ended on".
    STOOD = auto()
    IS = auto()
    THEN = auto()
    BOTH = auto()
    SAME = auto()
    VERSUS = auto()
    BEATS = auto()
    NOT = auto()
    CONTRACTED_NOT = auto()
    WITHOUT = auto()
    CORRECTION = auto()  # "no wait"
    SAYS = auto()
    FEARS = auto()
    LIMIT = auto()  # Before a number that nobody holds: "until 17".
    # What is asked.
    IF = auto()  # Marks a question about the game in general.
    THIS = auto()  # Points at the cards on screen.
    ASKS = auto()
    MUST = auto()  # What the rules allow or demand.
    SHOULD = auto()  # What is wise.
    HIT = auto()
    STAND = auto()
    WIN = auto()
    LOSE = auto()
    TIE = auto()
    POINT = auto()
    RESULT = auto()  # "who gets", which has no yes or no.
    TOTAL = auto()
    OUT = auto()  # "am I still in"
    WHAT = auto()
    NEXT = auto()  # "what now"
    CHANCE = auto()
    TOPIC = auto()  # Only the rule book can answer: "split", "by mistake".
    WEAK_TOPIC = auto()  # The same, unless a hand is given: "mistake".
    OTHER_GAME = auto()
    # The rest.
    CARDS = auto()
    UNIT = auto()  # After a number that is no card: "years".
    LABEL = auto()  # Before one: "round".
    ASIDE = auto()  # Such a number.
    PAUSE = auto()  # As good as a comma: "but", and dictated punctuation.
    FILLER = auto()
    WORD = auto()
    EDGE = auto()  # What lies before the first term and after the last.


WINNING = (Sense.WIN, Sense.LOSE, Sense.TIE, Sense.BEATS, Sense.POINT)


@dataclass(slots=True, eq=False)
class Term:
    sense: Sense
    text: str = ""
    gap: str = ""
    """The punctuation before it."""
    rank: Rank | None = None
    suit: Suit | None = None
    number: int = 0
    kind: Kind | None = None
    who: str = ""
    """For an owner, the same for every mention of one person."""
    is_named: bool = False
    """An owner whose text can be shown as a name."""
    is_pronoun: bool = False
    is_known: bool = True
    is_guess: bool = False
    """Its spelling was mended, or it was set aside for want of a better reading."""
    is_definite: bool = False
    is_claim: bool = False
    """A total that is asked about or said again, not one more thing held."""
    has_article: bool = False
    may_be_plural: bool = False
    may_follow_ace: bool = False
    """The "a" before it could be an ace as well as an article."""
    place: int = 0
    previous: "Term" = field(init=False, repr=False)
    next: "Term" = field(init=False, repr=False)

    def means(self, *senses: Sense) -> bool:
        return self.sense in senses

    @property
    def is_value(self) -> bool:
        """A card or a total."""
        return self.sense in (Sense.CARD, Sense.NUMBER)

    @property
    def is_total(self) -> bool:
        return self.sense is Sense.NUMBER and (self.number >= ACE_HIGH or self.kind is not None)

    @property
    def opens_clause(self) -> bool:
        return self.previous.sense is Sense.EDGE or any(mark in self.gap for mark in ",.?!;—–(")

    @property
    def joined(self) -> "Term":
        """The next term, unless punctuation comes first."""
        return EDGE if self.next.gap.strip("-") else self.next

    @property
    def is_questioned(self) -> bool:
        """After a verb that has changed places with its subject: "am I bust", "is that 19"."""
        verb = self.before(Sense.OWNER, Sense.THIS)
        is_inverted = verb is not self.previous or verb.opens_clause
        asks = verb.means(Sense.IS, Sense.ASKS, Sense.HAS) and is_inverted and " " not in verb.text
        return asks or (self.opens_clause and bool(self.joined.who))

    def before(self, *skipping: Sense) -> "Term":
        term = self.previous
        while term.sense in skipping:
            term = term.previous
        return term

    def after(self, *skipping: Sense) -> "Term":
        term = self.next
        while term.sense in skipping:
            term = term.next
        return term

    def clause_before(self) -> Iterator["Term"]:
        """Backwards, to the start of its clause."""
        term = self
        while not term.opens_clause:
            term = term.previous
            yield term


_LEFT_OUT = {Sense.FILLER: "", Sense.PAUSE: ","}
EDGE = Term(Sense.EDGE)
EDGE.previous = EDGE.next = EDGE


def chain(terms: Iterable[Term]) -> list[Term]:
    """Links the terms to their neighbours, leaving out filler but not its punctuation."""
    kept: list[Term] = []
    gap = ""
    for term in terms:
        gap += _LEFT_OUT.get(term.sense) or term.gap
        if term.sense in _LEFT_OUT:
            continue
        term.gap, term.place, gap = gap, len(kept), ""
        term.previous, term.next = kept[-1] if kept else EDGE, EDGE
        if kept:
            kept[-1].next = term
        kept.append(term)
    return kept


def has_sense(terms: Iterable[Term], *senses: Sense) -> bool:
    return any(term.sense in senses for term in terms)
