"""One round, from the deal to the results. Every move returns a new round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack.engine.cards import Card
from blackjack.engine.dealer import DealerReason, dealer_decision, dealer_must_draw
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Result, settle

# The deck sums to 340. Ten players use at most 31 each and the dealer 26, so it cannot run out.
MOST_AT_THE_TABLE = 11


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    TURN_CARD = "turn"


class Phase(StrEnum):
    PLAYERS = "players"
    HIDDEN_CARD = "hidden_card"
    DEALER = "dealer"
    OVER = "over"


class IllegalActionError(BlackjackError):
    def __init__(self, cause: str, **fields: object) -> None:
        super().__init__("illegal_action", cause=cause, **fields)


@dataclass(frozen=True, slots=True)
class Event:
    seat: int
    action: Action
    hand: Hand
    """As it was after the action."""
    reason: DealerReason | None = None
    """Why the dealer had to. A player needs no reason."""


@dataclass(frozen=True, slots=True)
class Round:
    """Seats are numbered in turn order, and the dealer's is the last."""

    hands: tuple[Hand, ...]
    deck: tuple[Card, ...]
    rules: HouseRules
    turn: int = 0
    is_card_turned: bool = False
    log: tuple[Event, ...] = ()

    @classmethod
    def deal(cls, players: int, deck: Iterable[Card], rules: HouseRules | None = None) -> "Round":
        seats, cards = players + 1, tuple(deck)
        if not 2 <= seats <= MOST_AT_THE_TABLE:
            raise BlackjackError("table_size", count=seats, most=MOST_AT_THE_TABLE)
        if len(cards) < 2 * seats:
            raise BlackjackError("too_few_cards")
        hands = tuple(Hand((cards[seat], cards[seat + seats])) for seat in range(seats))
        return cls(hands, cards[2 * seats :], rules or HouseRules())

    @property
    def dealer_seat(self) -> int:
        return len(self.hands) - 1

    @property
    def players(self) -> tuple[Hand, ...]:
        return self.hands[:-1]

    @property
    def dealer_face_up(self) -> Hand:
        return self.hands[-1] if self.is_card_turned else self.hands[-1].first(1)

    @property
    def phase(self) -> Phase:
        if self.turn < self.dealer_seat:
            return Phase.PLAYERS
        if self.turn > self.dealer_seat:
            return Phase.OVER
        return Phase.DEALER if self.is_card_turned else Phase.HIDDEN_CARD

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return tuple(action for action in Action if self._objection(action) is None)

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each player, once the round is over."""
        if self.phase is not Phase.OVER:
            return ()
        return tuple(settle(hand, self.hands[-1], self.rules) for hand in self.players)

    def play(self, *actions: Action) -> "Round":
        played = self
        for action in actions:
            if action not in tuple(Action):
                raise IllegalActionError("unknown", action=action)
            played = played._after(Action(action))
        return played

    def _objection(self, action: Action) -> IllegalActionError | None:
        phase = self.phase
        if phase is Phase.OVER:
            return IllegalActionError("round_over")
        if phase is Phase.HIDDEN_CARD:
            return None if action is Action.TURN_CARD else IllegalActionError("turn_first")
        if action is Action.TURN_CARD:
            return IllegalActionError("no_card_to_turn")
        must_draw = dealer_must_draw(self.hands[-1], self.rules)
        if phase is Phase.DEALER and must_draw != (action is Action.HIT):
            reason = dealer_decision(self.hands[-1], self.rules).reason
            cause = "must_draw" if must_draw else "must_stand"
            cause = "must_hit_soft_17" if reason is DealerReason.HITS_SOFT_17 else cause
            return IllegalActionError(cause, total=self.hands[-1].total)
        if action is Action.HIT and not self.deck:
            return IllegalActionError("no_cards_left")
        return None

    def _after(self, action: Action) -> "Round":
        if objection := self._objection(action):
            raise objection
        hand, deck = self.hands[self.turn], self.deck
        reason = dealer_decision(hand, self.rules).reason if self.phase is Phase.DEALER else None
        if action is Action.HIT:
            hand, deck = hand.add(deck[0]), deck[1:]
        return replace(
            self,
            hands=(*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :]),
            deck=deck,
            turn=self.turn + (action is Action.STAND or hand.is_bust),
            is_card_turned=self.is_card_turned or action is Action.TURN_CARD,
            log=(*self.log, Event(self.turn, action, hand, reason)),
        )
