"""Hands that can be totalled but would not turn up in a round played by the rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from blackjack.engine.cards import COPIES_OF_A_RANK, Card
from blackjack.engine.dealer import DealerAction, dealer_decision
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules


class OddityCode(StrEnum):
    TOO_MANY_OF_RANK = "too_many_of_rank"
    DUPLICATE_CARD = "duplicate_card"
    CARDS_AFTER_BUST = "cards_after_bust"
    DEALER_DREW_ON = "dealer_drew_on"


@dataclass(frozen=True, slots=True)
class Oddity:
    code: OddityCode
    card: Card
    total: int | None = None
    """The total before `card`, where the oddity is that it was taken at all."""


def deck_oddities(cards: Iterable[Card]) -> tuple[Oddity, ...]:
    """What one deck cannot hold."""
    copies = Counter(cards)
    ranks = Counter(card.rank for card in copies.elements())
    surplus = [Card(rank) for rank, count in ranks.items() if count > COPIES_OF_A_RANK]
    twins = [card for card, count in copies.items() if card.suit and count > 1]
    return (
        *(Oddity(OddityCode.TOO_MANY_OF_RANK, card) for card in surplus),
        *(Oddity(OddityCode.DUPLICATE_CARD, card) for card in twins),
    )


def table_oddities(
    players: Iterable[Hand], dealer: Hand | None = None, rules: HouseRules | None = None
) -> tuple[Oddity, ...]:
    """Everything odd about hands that lie on one table."""
    hands = [*players, dealer or Hand()]
    found = list(deck_oddities(card for hand in hands for card in hand))
    for hand in hands:
        for count, card in enumerate(hand):
            before = hand.first(count)
            if before.is_bust:
                found.append(Oddity(OddityCode.CARDS_AFTER_BUST, card, before.total))
                break
            if hand is dealer and dealer_decision(before, rules).action is DealerAction.STAND:
                found.append(Oddity(OddityCode.DEALER_DREW_ON, card, before.total))
                break
    return tuple(found)


def as_dealer_had_to_stand(hand: Hand, rules: HouseRules | None = None) -> Hand:
    """The dealer's hand without any cards drawn after the rule said stand."""
    stages = (hand.first(count) for count in range(len(hand)))
    stands = (each for each in stages if dealer_decision(each, rules).action is DealerAction.STAND)
    return next(stands, hand)
