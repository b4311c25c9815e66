"""The hit-or-stand chart: one move for each total and up-card, from a full deck."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack.engine.cards import Card
from blackjack.engine.hand import Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.odds.counts import VALUES
from blackjack.odds.fresh_deck import Deal, deals
from blackjack.odds.position import Choice, Move
from blackjack.odds.states import examples

UP_CARDS = (*VALUES[1:], VALUES[0])
"""The columns: 2 to 10, then the ace."""
CARDS_MATTER = 0.05
"""The share of a cell's hands that must prefer the other move for the cell to say so."""


@dataclass(frozen=True, slots=True)
class Cell(Choice):
    """`stand` and `hit` are means over the hands with this total, by how often each arises."""

    up: Card
    exceptions: float
    """The share of those hands for which `best` is not the better move."""

    @property
    def cards_matter(self) -> bool:
        return self.exceptions >= CARDS_MATTER


@dataclass(frozen=True, slots=True)
class Row:
    kind: Kind
    total: int
    cells: tuple[Cell, ...]
    """One for each of `UP_CARDS`."""


def chart(rules: HouseRules | None = None) -> tuple[Row, ...]:
    """Hard 4 to 21, then soft 12 to 21."""
    return _chart(rules or HouseRules())


@cache
def _chart(rules: HouseRules) -> tuple[Row, ...]:
    columns = {VALUES[deal.up]: _column(deal) for deal in deals(rules)}
    rows = (
        Row(hand.kind, hand.total, tuple(columns[up][state] for up in UP_CARDS))
        for state, hand in enumerate(examples())
        if state in columns[UP_CARDS[0]]
    )
    return tuple(sorted(rows, key=lambda row: (row.kind is Kind.SOFT, row.total)))


def _column(deal: Deal) -> dict[int, Cell]:
    """The cell for each state in which a player has a choice."""
    states, hits = deal.states, deal.best_play
    often = deal.chance_to_hold(hits) * deal.has_choice
    weight = np.bincount(states, often)
    sums = [np.bincount(states, often * x) for x in (deal.solution.stand, deal.solution.hit, hits)]
    return {
        state: _cell(VALUES[deal.up], *(float(each[state] / weight[state]) for each in sums))
        for state in np.flatnonzero(weight).tolist()
    }


def _cell(up: Card, stand: float, hit: float, share_that_hits: float) -> Cell:
    chart_hits = Choice(stand, hit).best is Move.HIT
    return Cell(stand, hit, up, exceptions=1 - share_that_hits if chart_hits else share_that_hits)
