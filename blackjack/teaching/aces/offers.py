"""The puzzles that offer cards: pick the one that fits, or make a total from several."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from blackjack.engine.cards import Card
from blackjack.engine.hand import LIMIT, Hand
from blackjack.teaching.aces.moves import Board, Move, Verb, Verdict, Work
from blackjack.teaching.aces.puzzles import Puzzle

MOST_WAYS = 4
"""As many as the screen has room to lay out."""

Picks = tuple[int, ...]


@dataclass(frozen=True)
class Offer(Puzzle):
    offer: tuple[Card, ...]

    def hand_with(self, picks: Picks) -> Hand:
        return Hand((*self.hand, *(self.offer[at] for at in picks)))

    def way(self, picks: Picks) -> tuple[int, ...]:
        """Neither order nor suit makes a way different, and all tens are alike."""
        return tuple(sorted(self.offer[at].rank.low_value for at in picks))


@dataclass(frozen=True)
class Pick(Offer):
    """Each try takes the place of the one before."""

    goal: int | None = None

    @property
    def is_solvable(self) -> bool:
        places = range(len(self.offer))
        if len(self._right) != 1 or len({self.way((at,)) for at in places}) < len(places):
            return False
        # A card that fits exactly would teach a child who cannot read to look for an exact fit.
        return self.goal is not None or self.hand_with((self._right[0],)).total < LIMIT

    @property
    def _right(self) -> list[int]:
        tries = (Work(picks=(at,)) for at in range(len(self.offer)))
        return [work.picks[0] for work in tries if self.board(work).verdict is Verdict.RIGHT]

    def board(self, work: Work) -> Board:
        hand = self.hand_with(work.picks)
        if not work.picks:
            verdict = Verdict.ASK
        elif hand.is_bust:
            verdict = Verdict.CRASH
        elif self.goal is None or hand.total == self.goal:
            verdict = Verdict.RIGHT
        else:
            verdict = Verdict.SHORT if hand.total < self.goal else Verdict.PAST_GOAL
        return Board(hand, hand.values, verdict, flag=self.goal)

    def hint(self, work: Work) -> Move:
        return Move(Verb.PICK, self._right[0])

    def _open_moves(self, work: Work) -> list[Move]:
        return [Move(Verb.PICK, at) for at in range(len(self.offer)) if at not in work.picks]

    def _apply(self, work: Work, move: Move) -> Work:
        return replace(work, picks=(move.number,))


@dataclass(frozen=True)
class Make(Offer):
    goal: int
    is_soft: bool = False
    find: int | None = 1
    """How many ways to find. None is all of them."""
    keeps_ace_big: bool = False
    """In the shortest way, which is the one that the pointing hand shows."""

    @cached_property
    def solutions(self) -> list[Picks]:
        """Shortest first."""
        places = range(len(self.offer))
        every = (picks for size in places for picks in combinations(places, size + 1))
        return [picks for picks in every if self._reaches_goal(picks)]

    @property
    def ways_wanted(self) -> int:
        return self.find or self._ways

    @property
    def _ways(self) -> int:
        return len(set(map(self.way, self.solutions)))

    @property
    def is_solvable(self) -> bool:
        least = self.find or MOST_WAYS - 1
        fits = self.ways_wanted <= MOST_WAYS
        # A way with another inside it would depend on the order in which its cards were tapped.
        pairs = combinations(self.solutions, 2)
        is_nested = self._reaches_goal(()) or any({*one} < {*other} for one, other in pairs)
        if self._ways < least or not fits or is_nested:
            return False
        return not self.keeps_ace_big or self.hand_with(self.solutions[0]).is_soft

    @property
    def misses_allowed(self) -> int:
        """Looking for several ways takes some trying out."""
        return self.ways_wanted - 1

    def board(self, work: Work) -> Board:
        hand = self.hand_with(work.picks)
        return Board(hand, hand.values, self._verdict(work, hand), flag=self.goal)

    def hint(self, work: Work) -> Move:
        if self._reaches_goal(work.picks):
            return Move(Verb.CLEAR)
        found = set(map(self.way, work.found))
        for picks in self._completions(work.picks):
            if self.way(picks) not in found:
                return Move(Verb.PICK, next(at for at in picks if at not in work.picks))
        return Move(Verb.UNDO)

    def _reaches_goal(self, picks: Picks) -> bool:
        hand = self.hand_with(picks)
        return hand.total == self.goal and (hand.is_soft or not self.is_soft)

    def _completions(self, picks: Picks) -> list[Picks]:
        return [solution for solution in self.solutions if {*picks} <= {*solution}]

    def _verdict(self, work: Work, hand: Hand) -> Verdict:
        if len(work.found) >= self.ways_wanted:
            return Verdict.RIGHT
        if not work.picks:
            return Verdict.ASK
        if self._reaches_goal(work.picks):
            return Verdict.FOUND if work.is_checked else Verdict.FOUND_BEFORE
        if completions := self._completions(work.picks):
            # The gap is named only when cards on offer add up to just that.
            so_far, gap = sum(self.way(work.picks)), self.goal - hand.total
            adds_up = any(sum(self.way(picks)) - so_far == gap for picks in completions)
            return Verdict.NEED_MORE if adds_up else Verdict.GO_ON
        if hand.is_bust:
            return Verdict.CRASH
        if self.is_soft and not hand.is_soft:
            return Verdict.ACE_SHRANK
        return Verdict.PAST_GOAL if hand.total > self.goal else Verdict.DEAD_END

    def _open_moves(self, work: Work) -> list[Move]:
        if self._reaches_goal(work.picks):
            return [Move(Verb.CLEAR)]
        picks = [Move(Verb.PICK, at) for at in range(len(self.offer)) if at not in work.picks]
        return [*picks, Move(Verb.UNDO)] if work.picks else picks

    def _apply(self, work: Work, move: Move) -> Work:
        if move.verb is not Verb.PICK:
            left = work.picks[:-1] if move.verb is Verb.UNDO else ()
            return replace(work, picks=left, is_checked=False)
        # A card that led nowhere gives way to the next, so that nobody has to find Undo.
        kept = work.picks if self._completions(work.picks) else work.picks[:-1]
        picks = (*kept, move.number)
        is_new = self._reaches_goal(picks) and self.way(picks) not in map(self.way, work.found)
        found = (*work.found, picks) if is_new else work.found
        return replace(work, picks=picks, found=found, is_checked=is_new)
