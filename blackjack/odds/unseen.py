"""The cards that are not face up: the rest of the deck, and the dealer's hidden card."""

from collections import Counter
from dataclasses import dataclass

from blackjack.engine.cards import COPIES_OF_A_RANK, Card, Rank
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.oddities import deck_oddities

# People write "10" for any card that counts ten, so a fifth one is a face card, not an error.
_ANY_TEN = Card(Rank.TEN)
_TENS = tuple(rank for rank in Rank if rank.low_value == Rank.TEN.low_value)


@dataclass(frozen=True, slots=True)
class UnseenGroup:
    rank: Rank
    count: int
    busts: bool
    """Whether one card of this rank would take the hand over 21."""


def unseen_cards(hand: Hand, up: Hand, seen: Hand | None = None) -> tuple[UnseenGroup, ...]:
    """One group for each rank from ace to king, empty groups included."""
    return tuple(
        UnseenGroup(rank, count, hand.add(Card(rank)).is_bust)
        for rank, count in unseen_ranks(hand, up, seen).items()
    )


def unseen_ranks(hand: Hand, up: Hand, seen: Hand | None = None) -> Counter[Rank]:
    if not hand:
        raise BlackjackError("empty")
    if len(up) != 1:
        raise BlackjackError("one_up_card", count=len(up))
    face_up = [*hand, *up, *(seen or ())]
    named = [card for card in face_up if card != _ANY_TEN]
    if oddities := deck_oddities(named):
        raise BlackjackError("impossible_cards", card=oddities[0].card)
    left = Counter(dict.fromkeys(Rank, COPIES_OF_A_RANK))
    left.subtract(card.rank for card in named)
    for _ in range(len(face_up) - len(named)):
        left[_first_ten(left)] -= 1
    return left


def _first_ten(left: Counter[Rank]) -> Rank:
    for rank in _TENS:
        if left[rank]:
            return rank
    raise BlackjackError("impossible_cards", card=_ANY_TEN)
