"""Whole rounds between one player and the dealer, dealt from a full deck."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack.engine.house_rules import HouseRules
from blackjack.odds.counts import FULL_DECK, ONE_CARD, VALUES, Flags, Floats, Ints
from blackjack.odds.player import ROUNDING, Solution, levels, player_hands, solve

DEALT = 2
"""The cards a player gets before there is a choice."""


@dataclass(frozen=True, slots=True)
class Deal:
    """Every hand against one up-card. A way to play is a flag for each: whether it hits."""

    up: int
    solution: Solution

    @property
    def chance(self) -> float:
        return float(FULL_DECK[self.up] / FULL_DECK.sum())

    @property
    def states(self) -> Ints:
        return player_hands().state[self.solution.hands]

    @property
    def has_choice(self) -> Flags:
        sizes: Ints = player_hands().counts.sum(axis=1)
        return sizes[self.solution.hands] >= DEALT

    @property
    def best_play(self) -> Flags:
        return self.solution.hit > self.solution.stand + ROUNDING

    def chance_to_hold(self, hits: Flags) -> Floats:
        """For each hand, the chance that the player holds it at some point in the round."""
        hands, after = self.solution.hands, player_hands().after
        decks = FULL_DECK - ONE_CARD[self.up] - player_hands().counts[hands]
        draws = hits | ~self.has_choice
        held = np.zeros(len(after) + 1)
        held[hands[0]] = 1
        for level in levels(decks):
            rows, left = hands[level], decks[level]
            flow = (held[rows] * draws[level])[:, None] * left / left[0].sum()
            held += np.bincount(after[rows].ravel(), flow.ravel(), len(held))
        return held[hands]

    def win_rate(self, hits: Flags) -> float:
        stands = self.has_choice & ~hits
        return float((self.chance_to_hold(hits) * self.solution.stand)[stands].sum())


@cache
def deals(rules: HouseRules) -> tuple[Deal, ...]:
    """One for each up-card in `VALUES`."""
    nothing = np.zeros_like(FULL_DECK)
    return tuple(
        Deal(up, solve(nothing, FULL_DECK - ONE_CARD[up], up, rules)) for up in range(len(VALUES))
    )
