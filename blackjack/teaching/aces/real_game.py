"""Hit or stand against the dealer. The engine plays; the child flips and counts each new hand."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random

from blackjack.engine.cards import DECK
from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.outcome import Result
from blackjack.engine.round import Action, Phase, Round
from blackjack.engine.shuffle import shuffled
from blackjack.teaching.aces.dealing import totals_to_choose
from blackjack.teaching.aces.moves import Board, Move, Verb, Verdict, Work
from blackjack.teaching.aces.puzzles import Count, Flip
from blackjack.teaching.aces.runs import MISSES_BEFORE_HELP, new_seed

POINTS_TO_PASS = 3
_HINT_STANDS_ON = 15
"""Not advice: it lets the pointing hand show both buttons, on hands where each makes sense."""


class Stage(StrEnum):
    FLIP = "flip"
    COUNT = "count"
    CHOOSE = "choose"
    DEALER = "dealer"
    OVER = "over"


@dataclass(frozen=True)
class RealGame:
    seed: int
    actions: tuple[Action, ...] = ()
    work: Work = field(default_factory=Work)
    is_warned: bool = False
    """Has asked for a card on 21, and been told what that risks."""
    is_helped: bool = False
    earlier_points: int = 0

    @classmethod
    def start(cls, is_new: bool, source: Random) -> "RealGame":
        """The round that the pointing hand shows has an ace to flip, and room for a card."""
        while True:
            real = cls(new_seed(source), is_helped=is_new)
            if not is_new or (real.hand.aces and real.hand.total < _HINT_STANDS_ON):
                return real

    @cached_property
    def round(self) -> Round:
        return Round.deal(1, shuffled(DECK, Random(self.seed))).play(*self.actions)

    @property
    def hand(self) -> Hand:
        return self.round.players[0]

    @cached_property
    def count(self) -> Count:
        return Count(self.hand, totals_to_choose(self.hand, 3, Random(self.seed + len(self.hand))))

    @cached_property
    def stage(self) -> Stage:
        flipped = Flip(self.hand).board(self.work)
        # Once every ace is small, a hand that is over 21 has nothing left to flip.
        is_settled = flipped.total == self.hand.total and self.hand.is_bust
        if self.hand.aces and flipped.verdict is not Verdict.RIGHT and not is_settled:
            return Stage.FLIP
        if self.hand.total not in self.work.answers:
            return Stage.COUNT
        if self.round.phase is Phase.PLAYERS:
            return Stage.CHOOSE
        return Stage.OVER if self.round.phase is Phase.OVER else Stage.DEALER

    @cached_property
    def board(self) -> Board:
        flipped = Flip(self.hand).board(self.work)
        if self.stage is Stage.FLIP:
            return replace(flipped, shows_total=False)
        return replace(self.count.board(self.work), values=flipped.values)

    @property
    def result(self) -> Result | None:
        return self.round.results[0] if self.stage is Stage.OVER else None

    @property
    def points(self) -> int:
        return self.earlier_points + (self.result.points if self.result else 0)

    @property
    def moves(self) -> list[Move]:
        if self.stage is Stage.CHOOSE:
            return [Move(Verb.HIT), Move(Verb.STAND)]
        if self.stage is Stage.DEALER:
            return [Move(Verb.DEALER)]
        return self._puzzle.moves(self.work)

    @property
    def hint(self) -> Move | None:
        must_flip = self.stage is Stage.FLIP and self.board.verdict.is_miss
        is_lost = must_flip or self.work.misses >= MISSES_BEFORE_HELP
        if not self.moves or not (self.is_helped or is_lost):
            return None
        if self.stage in (Stage.FLIP, Stage.COUNT):
            return self._puzzle.hint(self.work)
        if self.stage is Stage.CHOOSE:
            wants_card = self.hand.total < _HINT_STANDS_ON
            return Move(Verb.HIT if wants_card else Verb.STAND) if self.is_helped else None
        return self.moves[0]

    @property
    def _puzzle(self) -> Flip | Count:
        return Flip(self.hand) if self.stage is Stage.FLIP else self.count

    def after(self, move: Move) -> "RealGame":
        if move not in self.moves:
            return self
        match move.verb:
            case Verb.HIT if self.hand.total == LIMIT and not self.is_warned:
                return replace(self, is_warned=True)
            case Verb.HIT:
                return replace(self._play(Action.HIT), work=Work(flipped=self.work.flipped))
            case Verb.STAND:
                return self._play(Action.STAND)
            case Verb.DEALER:
                moved = self._play(self.round.legal_actions[0])
                must_stand = moved.round.legal_actions == (Action.STAND,)
                return moved._play(Action.STAND) if must_stand else moved
            case _:
                return replace(self, work=self._puzzle.after(self.work, move))

    def next_round(self, source: Random) -> "RealGame":
        return RealGame(new_seed(source), earlier_points=self.points) if self.result else self

    def _play(self, action: Action) -> "RealGame":
        return replace(self, actions=(*self.actions, action), is_warned=False)
