"""The rules as somebody believes them. This base class believes the engine."""

from blackjack.engine.cards import Card, Rank
from blackjack.engine.dealer import DEALER_STANDS_ON, dealer_must_draw
from blackjack.engine.hand import Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Outcome, settle

# However a learner counts, no card adds more than one of these.
_BIGGEST_CARDS = (Card(Rank.KING), Card(Rank.ACE))


class Rulebook:
    """A wrong rule overrides one belief, and the error carries into all that builds on it."""

    def total(self, hand: Hand) -> int:
        return hand.total

    def kind(self, hand: Hand) -> Kind:
        return hand.kind

    def is_soft_17(self, hand: Hand) -> bool:
        return self.total(hand) == DEALER_STANDS_ON and self.kind(hand) is Kind.SOFT

    def can_bust(self, hand: Hand) -> bool:
        return any(self.kind(hand.add(card)) is Kind.BUST for card in _BIGGEST_CARDS)

    def dealer_draws(self, dealer: Hand, players: tuple[Hand, ...], rules: HouseRules) -> bool:
        return dealer_must_draw(dealer, rules)

    def outcome(self, player: Hand, dealer: Hand, rules: HouseRules) -> Outcome:
        return settle(player, dealer, rules).outcome

    def points(self, outcome: Outcome) -> int:
        return outcome.points

    def scores(self, players: tuple[Hand, ...], dealer: Hand, rules: HouseRules) -> tuple[int, ...]:
        return tuple(self.points(self.outcome(player, dealer, rules)) for player in players)


RIGHT_RULES = Rulebook()


def total_to_beat(players: tuple[Hand, ...]) -> int | None:
    """The best total still in the round."""
    return max((player.total for player in players if not player.is_bust), default=None)
