"""A way to play that fits in one breath, and exactly what it costs.

Stand on 12 against a 2 to 6, and on 16 against anything else. With a soft hand, go on to 19.
Win rates are for one player against the dealer, from a full deck.
"""

from collections.abc import Callable
from functools import cache, partial

from blackjack.engine.cards import Card
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.odds.counts import VALUES, Flags
from blackjack.odds.fresh_deck import Deal, deals
from blackjack.odds.states import states_where

LOWEST_WEAK_CARD = 2
HIGHEST_WEAK_CARD = 6
STAND_AGAINST_WEAK = 12
STAND_AGAINST_STRONG = 16
STAND_ON_SOFT = 19

Strategy = Callable[[Hand, Card], bool]
"""Whether to hit a hand against an up-card. It may look at the hand's total and kind only."""


def says_hit(hand: Hand, up: Card) -> bool:
    if hand.is_soft:
        return hand.total < STAND_ON_SOFT
    is_weak = LOWEST_WEAK_CARD <= up.rank.low_value <= HIGHEST_WEAK_CARD
    return hand.total < (STAND_AGAINST_WEAK if is_weak else STAND_AGAINST_STRONG)


@cache
def best_win_rate(rules: HouseRules | None = None) -> float:
    return _over_all_deals(lambda deal: deal.best_play, rules)


@cache
def rule_win_rate(rules: HouseRules | None = None) -> float:
    return win_rate(says_hit, rules)


@cache
def copy_dealer_win_rate(rules: HouseRules | None = None) -> float:
    return win_rate(lambda hand, _: dealer_must_draw(hand, rules), rules)


def win_rate(strategy: Strategy, rules: HouseRules | None = None) -> float:
    return _over_all_deals(partial(_hands_that_hit, strategy), rules)


def _hands_that_hit(strategy: Strategy, deal: Deal) -> Flags:
    return states_where(lambda hand: strategy(hand, VALUES[deal.up]))[deal.states]


def _over_all_deals(hits: Callable[[Deal], Flags], rules: HouseRules | None) -> float:
    return sum(deal.chance * deal.win_rate(hits(deal)) for deal in deals(rules or HouseRules()))
