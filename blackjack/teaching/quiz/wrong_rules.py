"""Each mistake as a rulebook that gives a predictable answer to any question."""

from dataclasses import replace

from blackjack.engine.cards import Rank
from blackjack.engine.hand import LIMIT, Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Outcome
from blackjack.teaching.quiz import miscounts
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.rulebook import Rulebook, total_to_beat


class AnyAceIsSoft(Rulebook):
    def kind(self, hand: Hand) -> Kind:
        return Kind.SOFT if hand.aces and not hand.is_bust else hand.kind


class OnlyAceSix(Rulebook):
    def is_soft_17(self, hand: Hand) -> bool:
        return sorted(hand.ranks) == sorted((Rank.ACE, Rank.SIX))


class SoftCanBust(Rulebook):
    def can_bust(self, hand: Hand) -> bool:
        return hand.total + Rank.TEN.low_value > LIMIT


class DealerStopsAhead(Rulebook):
    def dealer_draws(self, dealer: Hand, players: tuple[Hand, ...], rules: HouseRules) -> bool:
        best = total_to_beat(players)
        is_ahead = best is not None and dealer.total > best
        return not is_ahead and super().dealer_draws(dealer, players, rules)


class DealerChases(Rulebook):
    def dealer_draws(self, dealer: Hand, players: tuple[Hand, ...], rules: HouseRules) -> bool:
        best = total_to_beat(players)
        is_behind = best is not None and dealer.total < best
        return is_behind or super().dealer_draws(dealer, players, rules)


class DealerHitsSoft17(Rulebook):
    def dealer_draws(self, dealer: Hand, players: tuple[Hand, ...], rules: HouseRules) -> bool:
        return super().dealer_draws(dealer, players, replace(rules, dealer_hits_soft_17=True))


class BothOverTies(Rulebook):
    def outcome(self, player: Hand, dealer: Hand, rules: HouseRules) -> Outcome:
        if player.is_bust and dealer.is_bust:
            return Outcome.TIE
        return super().outcome(player, dealer, rules)


class TieScores(Rulebook):
    def points(self, outcome: Outcome) -> int:
        return (Outcome.WIN if outcome is Outcome.TIE else outcome).points


class TwoCard21Wins(Rulebook):
    def outcome(self, player: Hand, dealer: Hand, rules: HouseRules) -> Outcome:
        if player.total == dealer.total == LIMIT and (len(player) == 2) != (len(dealer) == 2):
            return Outcome.WIN if len(player) == 2 else Outcome.LOSS
        return super().outcome(player, dealer, rules)


class FiveCardsWin(Rulebook):
    def outcome(self, player: Hand, dealer: Hand, rules: HouseRules) -> Outcome:
        if len(player) >= 5 and not player.is_bust:
            return Outcome.WIN
        return super().outcome(player, dealer, rules)


class OnlyBestScores(Rulebook):
    def scores(self, players: tuple[Hand, ...], dealer: Hand, rules: HouseRules) -> tuple[int, ...]:
        best = total_to_beat(players)
        earned = zip(players, super().scores(players, dealer, rules), strict=True)
        return tuple(points if player.total == best else 0 for player, points in earned)


# A mistake has several rulebooks where people who make it disagree on the answer.
WRONG_RULES: dict[Mistake, tuple[Rulebook, ...]] = {
    Mistake.FACES_COUNT_ON: (miscounts.FacesCountOn(),),
    Mistake.ACE_ALWAYS_11: (miscounts.AceAlways11(),),
    Mistake.ACE_ALWAYS_1: (miscounts.AceAlways1(),),
    Mistake.ACE_KEEPS_VALUE: (miscounts.AceKeepsValue(),),
    Mistake.ACES_ALL_SAME: (miscounts.SeveralAcesAll1(), miscounts.SeveralAcesAll11()),
    Mistake.ONE_ACE_STAYS_11: (miscounts.OneAceStays11(),),
    Mistake.ANY_ACE_IS_SOFT: (AnyAceIsSoft(),),
    Mistake.ONLY_ACE_SIX: (OnlyAceSix(),),
    Mistake.SOFT_CAN_BUST: (SoftCanBust(),),
    Mistake.DEALER_STOPS_AHEAD: (DealerStopsAhead(),),
    Mistake.DEALER_CHASES: (DealerChases(),),
    Mistake.DEALER_HITS_SOFT_17: (DealerHitsSoft17(),),
    Mistake.BOTH_OVER_TIES: (BothOverTies(),),
    Mistake.TIE_SCORES: (TieScores(),),
    Mistake.TWO_CARD_21_WINS: (TwoCard21Wins(),),
    Mistake.FIVE_CARDS_WIN: (FiveCardsWin(),),
    Mistake.ONLY_BEST_SCORES: (OnlyBestScores(),),
}
