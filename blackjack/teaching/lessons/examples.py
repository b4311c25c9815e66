"""Worked examples. They hold cards only; every total and result comes from the engine."""

from dataclasses import dataclass
from typing import ClassVar

from blackjack.engine.dealer import DealerDecision, play_dealer
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import Result, settle
from blackjack.engine.round import Action, Round
from blackjack.engine.score_sheet import ScoreSheet

MOST_NAMED = 5
"""Each language's `lesson.names` has this many people for the examples."""


def dealer_steps(cards: Hand, rules: HouseRules | None = None) -> tuple[DealerDecision, ...]:
    """The first two cards are the dealer's, and the rest are the top of the deck."""
    return play_dealer(cards.first(2), cards.cards[2:], rules)


def _check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError(f"`{name}` must be from {least} to {most}")


@dataclass(frozen=True)
class ShowHands:
    type: ClassVar = "hands"
    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class ShowGrowing:
    """A hand that gets its cards one tap at a time."""

    type: ClassVar = "growing"
    cards: Hand
    start: int = 2

    def __post_init__(self) -> None:
        _check_range("start", self.start, 1, len(self.cards))


@dataclass(frozen=True)
class ShowFlip:
    """A hand whose aces can be flipped, with nothing to get right."""

    type: ClassVar = "flip"
    cards: Hand


@dataclass(frozen=True)
class ShowDealer:
    type: ClassVar = "dealer"
    cards: Hand

    def __post_init__(self) -> None:
        dealer_steps(self.cards)

    @property
    def steps(self) -> tuple[DealerDecision, ...]:
        return dealer_steps(self.cards)


@dataclass(frozen=True)
class ShowTwoTables:
    """The same dealer hand, standing on soft 17 and hitting it."""

    type: ClassVar = "two-tables"
    cards: Hand
    player: Hand

    def __post_init__(self) -> None:
        self.tables()

    def tables(self) -> list[tuple[HouseRules, tuple[DealerDecision, ...], Result]]:
        played = [(r, dealer_steps(self.cards, r)) for r in (HouseRules(False), HouseRules(True))]
        return [(r, steps, settle(self.player, steps[-1].hand, r)) for r, steps in played]


@dataclass(frozen=True)
class ShowTable:
    type: ClassVar = "table"
    players: tuple[Hand, ...]
    dealer: Hand

    def __post_init__(self) -> None:
        self.results()

    def results(self) -> list[Result]:
        return [settle(player, self.dealer) for player in self.players]


@dataclass(frozen=True)
class ShowRound:
    """A round from a stacked deck, one tap a move, with `start` moves already made."""

    type: ClassVar = "round"
    players: int
    deck: Hand
    moves: tuple[Action, ...] = ()
    start: int = 0

    def __post_init__(self) -> None:
        _check_range("players", self.players, 1, MOST_NAMED - 1)
        _check_range("start", self.start, 0, len(self.moves))
        self.after(len(self.moves))

    def after(self, moves: int) -> Round:
        return Round.deal(self.players, self.deck).play(*self.moves[:moves])


@dataclass(frozen=True)
class ShowSheet:
    """A score sheet. `winners` has the seat numbers, from 1, that won each round."""

    type: ClassVar = "sheet"
    people: int
    rotations: int
    winners: tuple[tuple[int, ...], ...] = ()

    def __post_init__(self) -> None:
        _check_range("people", self.people, 2, MOST_NAMED)
        self.sheet([str(seat) for seat in range(1, self.people + 1)])

    def sheet(self, names: list[str]) -> ScoreSheet:
        seats = dict(enumerate(names[: self.people], start=1))
        sheet = ScoreSheet.start(seats.values(), self.rotations)
        for winners in self.winners:
            sheet = sheet.record(seats.get(seat, str(seat)) for seat in winners)
        return sheet


Example = (
    ShowHands
    | ShowGrowing
    | ShowFlip
    | ShowDealer
    | ShowTwoTables
    | ShowTable
    | ShowRound
    | ShowSheet
)
