"""Wrong rules about what cards count."""

from abc import ABC, abstractmethod

from blackjack.engine.cards import Rank
from blackjack.engine.dealer import DEALER_STANDS_ON
from blackjack.engine.hand import ACE_HIGH, ACE_LOW, LIMIT, Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Outcome
from blackjack.teaching.quiz.rulebook import Rulebook

_ACE_BONUS = ACE_HIGH - ACE_LOW


class Miscount(Rulebook, ABC):
    """Knows the other rules, but applies them to totals that the engine would never reach."""

    @abstractmethod
    def high_aces(self, hand: Hand) -> int:
        """How many aces count 11."""

    def low_total(self, hand: Hand) -> int:
        return hand.low_total

    def total(self, hand: Hand) -> int:
        return self.low_total(hand) + _ACE_BONUS * self.high_aces(hand)

    def kind(self, hand: Hand) -> Kind:
        if self.total(hand) > LIMIT:
            return Kind.BUST
        return Kind.SOFT if self.high_aces(hand) else Kind.HARD

    def dealer_draws(self, dealer: Hand, players: tuple[Hand, ...], rules: HouseRules) -> bool:
        hits_this_17 = rules.dealer_hits_soft_17 and self.is_soft_17(dealer)
        return self.total(dealer) < DEALER_STANDS_ON or hits_this_17

    def outcome(self, player: Hand, dealer: Hand, rules: HouseRules) -> Outcome:
        mine, theirs = self.total(player), self.total(dealer)
        if mine > LIMIT or mine < theirs <= LIMIT:
            return Outcome.LOSS
        return Outcome.TIE if mine == theirs else Outcome.WIN


class FacesCountOn(Miscount):
    def low_total(self, hand: Hand) -> int:
        extra = {Rank.JACK: 1, Rank.QUEEN: 2, Rank.KING: 3}
        return hand.low_total + sum(extra.get(rank, 0) for rank in hand.ranks)

    def high_aces(self, hand: Hand) -> int:
        return int(hand.aces > 0 and self.low_total(hand) + _ACE_BONUS <= LIMIT)


class AceAlways11(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return hand.aces


class AceAlways1(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return 0


class AceKeepsValue(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return int(hand.aces > 0 and hand.first(hand.ranks.index(Rank.ACE) + 1).is_soft)


class SeveralAcesAll1(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return 0 if hand.aces > 1 else int(hand.is_soft)


class SeveralAcesAll11(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return hand.aces if hand.aces > 1 else int(hand.is_soft)


class OneAceStays11(Miscount):
    def high_aces(self, hand: Hand) -> int:
        return int(hand.aces > 1 or hand.is_soft)
