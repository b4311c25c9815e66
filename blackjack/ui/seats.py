"""The hands in a builder, and how they are written in links: `A,6`, or `AS,6H` with suits."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.engine.cards import DECK, Card, Rank
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.oddities import table_oddities
from blackjack.engine.outcome import Result, settle
from blackjack.notation import MAX_CARDS, parse_hand
from blackjack.text.catalogue import Words
from blackjack.text.sentences import change, oddity_message
from blackjack.ui.screen import Screen

DEALER = "dealer"


def card_code(card: Card) -> str:
    return f"{card.rank}{card.suit[0].upper() if card.suit else ''}"


def hand_code(hand: Hand) -> str:
    return ",".join(card_code(card) for card in hand)


_CARDS = {card_code(card): card for card in (*DECK, *map(Card, Rank))}


def read_hand_code(text: str) -> Hand:
    """Anything but a plain code is read as typed text, since people edit links by hand."""
    codes = text.split(",") if text else []
    if len(codes) <= MAX_CARDS and all(code in _CARDS for code in codes):
        return Hand(tuple(_CARDS[code] for code in codes))
    return parse_hand(text)


@dataclass(frozen=True)
class Seat:
    key: str
    label: str
    hand: Hand
    locked: int = 0
    """How many of the first cards the task dealt, and cannot be removed."""
    is_editable: bool = True
    holds_one_card: bool = False


@dataclass(frozen=True)
class Builder:
    seats: tuple[Seat, ...]
    active: Seat
    change: str
    warnings: tuple[str, ...]
    rules: HouseRules
    most_cards: int = MAX_CARDS

    def hand(self, key: str) -> Hand:
        return next((seat.hand for seat in self.seats if seat.key == key), Hand())

    def result(self, seat: Seat) -> Result | None:
        """None for the dealer, an empty seat, or a round that is not finished."""
        if seat.key == DEALER or all(other.key != DEALER for other in self.seats):
            return None
        try:
            return settle(seat.hand, self.hand(DEALER), self.rules)
        except BlackjackError:
            return None


def read_seats(screen: Screen, labels: Mapping[str, str]) -> tuple[Seat, ...]:
    return tuple(Seat(key, label, _state_hand(screen, key)) for key, label in labels.items())


def builder_for(screen: Screen, seats: tuple[Seat, ...], rules: HouseRules) -> Builder:
    editable = [seat for seat in seats if seat.is_editable]
    active = next((seat for seat in editable if seat.key == screen.state["seat"]), editable[0])
    dealer = next((seat.hand for seat in seats if seat.key == DEALER), None)
    players = [seat.hand for seat in seats if seat.key != DEALER]
    return Builder(
        seats,
        active,
        _what_changed(screen.t, screen.state["was"], active.hand),
        tuple(oddity_message(screen.t, odd) for odd in table_oddities(players, dealer, rules)),
        rules,
    )


def _state_hand(screen: Screen, key: str) -> Hand:
    try:
        hand = read_hand_code(screen.state[key])
    except BlackjackError:
        shown = screen.state[key][:24] + ("…" if screen.state[key][24:] else "")
        screen.notices.append(screen.t("builder.damaged_link", part=shown))
        hand = Hand()
    screen.state[key] = hand_code(hand)
    return hand


def _what_changed(t: Words, was: str, hand: Hand) -> str:
    """Without a tap to go by, as after a link, the last card counts as the newest."""
    try:
        before = read_hand_code(was) if was else hand.first(len(hand) - 1)
    except BlackjackError:
        return ""
    return change(t, before, hand)
