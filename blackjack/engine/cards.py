"""Ranks, suits, cards and the deck."""

from dataclasses import dataclass
from enum import StrEnum


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def is_face(self) -> bool:
        return self in (Rank.JACK, Rank.QUEEN, Rank.KING)

    @property
    def low_value(self) -> int:
        """What the rank counts, with an ace as 1. The hand decides when an ace is 11."""
        return _LOW_VALUES[self]


_LOW_VALUES = {rank: min(position, 10) for position, rank in enumerate(Rank, start=1)}


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"


@dataclass(frozen=True, slots=True)
class Card:
    """A suit never changes a total, so a card may go without one."""

    rank: Rank
    suit: Suit | None = None

    @classmethod
    def from_code(cls, code: str) -> "Card":
        return _BY_CODE.get(code) or cls(Rank(code))

    @property
    def code(self) -> str:
        """`A`, or `AS` with a suit."""
        return f"{self.rank}{self.suit[0].upper() if self.suit else ''}"

    @property
    def is_ace(self) -> bool:
        return self.rank is Rank.ACE

    def __str__(self) -> str:
        return self.rank.value


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
COPIES_OF_A_RANK = len(Suit)
_BY_CODE = {card.code: card for card in (*DECK, *map(Card, Rank))}
