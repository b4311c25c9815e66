"""An evening's score. Only the winners are kept: dealers and totals follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.names import tidy_names

MOST_PEOPLE = 20
MOST_ROTATIONS = 50


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who sits at the table, in seating order, from this rotation on."""

    from_rotation: int
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlannedRound:
    number: int
    rotation: int
    dealer: str | None
    """None when the app deals."""
    players: tuple[str, ...]
    """In turn order."""


@dataclass(frozen=True)
class ScoreSheet:
    lineups: tuple[Lineup, ...]
    rotations: int
    rules: HouseRules = field(default_factory=HouseRules)
    winners: tuple[frozenset[str], ...] = ()
    """One set for each round played."""
    app_deals: bool = False
    is_stopped: bool = False
    started: date | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.rotations <= MOST_ROTATIONS:
            unit = "rounds" if self.app_deals else "rotations"
            raise BlackjackError("bad_sheet", cause=unit, most=MOST_ROTATIONS)
        self._check_lineups()
        if len(self.winners) > len(self.schedule):
            raise BlackjackError("bad_sheet", cause="too_many_rounds", most=len(self.schedule))
        for planned, winners in zip(self.schedule, self.winners, strict=False):
            if outsiders := winners.difference(planned.players):
                raise BlackjackError(
                    "bad_sheet", cause="cannot_score", name=min(outsiders), round=planned.number
                )

    def _check_lineups(self) -> None:
        starts = [lineup.from_rotation for lineup in self.lineups]
        if starts[:1] != [1] or starts != sorted(set(starts)) or starts[-1] > self.rotations:
            raise BlackjackError("bad_sheet", cause="lineups")
        for names in (lineup.names for lineup in self.lineups):
            if self.app_deals and len(names) != 1:
                raise BlackjackError("bad_sheet", cause="not_alone")
            if not self.app_deals and not 2 <= len(names) <= MOST_PEOPLE:
                raise BlackjackError("table_size", count=len(names), most=MOST_PEOPLE)
            tidy_names(names)
        # Nobody joins or leaves in advance.
        if sum(turn.rotation < starts[-1] for turn in self.schedule) > len(self.winners):
            raise BlackjackError("bad_sheet", cause="lineups")

    @classmethod
    def start(
        cls,
        names: Iterable[str],
        rotations: int,
        rules: HouseRules | None = None,
        *,
        app_deals: bool = False,
        started: date | None = None,
    ) -> "ScoreSheet":
        lineups = (Lineup(1, tidy_names(names)),)
        return cls(lineups, rotations, rules or HouseRules(), app_deals=app_deals, started=started)

    @cached_property
    def schedule(self) -> tuple[PlannedRound, ...]:
        rounds: list[PlannedRound] = []
        for rotation in range(1, self.rotations + 1):
            names = [each for each in self.lineups if each.from_rotation <= rotation][-1].names
            for seat, dealer in enumerate(names):
                others = names[seat + 1 :] + names[:seat]
                table = (None, names) if self.app_deals else (dealer, others)
                rounds.append(PlannedRound(len(rounds) + 1, rotation, *table))
        return tuple(rounds)

    @property
    def people(self) -> tuple[str, ...]:
        """Everyone who is or has been at the table, in order of arrival."""
        return tuple(dict.fromkeys(name for lineup in self.lineups for name in lineup.names))

    @property
    def is_complete(self) -> bool:
        return len(self.winners) == len(self.schedule)

    @property
    def next_round(self) -> PlannedRound | None:
        return None if self.is_complete or self.is_stopped else self.schedule[len(self.winners)]

    @property
    def is_mid_rotation(self) -> bool:
        played = len(self.winners)
        if not played or self.is_complete:
            return False
        return self.schedule[played].rotation == self.schedule[played - 1].rotation

    @property
    def lineup_just_changed(self) -> bool:
        if len(self.lineups) == 1 or self.is_complete or self.is_mid_rotation:
            return False
        return self.lineups[-1].from_rotation == self.schedule[len(self.winners)].rotation

    def record(self, winners: Iterable[str]) -> "ScoreSheet":
        if self.next_round is None:
            raise BlackjackError("bad_sheet", cause="finished")
        return replace(self, winners=(*self.winners, frozenset(winners)))

    def correct(self, number: int, winners: Iterable[str]) -> "ScoreSheet":
        if not 1 <= number <= len(self.winners):
            raise BlackjackError("bad_sheet", cause="no_such_round", round=number)
        before, after = self.winners[: number - 1], self.winners[number:]
        return replace(self, winners=(*before, frozenset(winners), *after))

    def undo(self) -> "ScoreSheet":
        """Takes back the latest of: stopping early, a change of people, a round."""
        if self.is_stopped:
            return replace(self, is_stopped=False)
        if self.lineup_just_changed:
            return replace(self, lineups=self.lineups[:-1])
        if not self.winners:
            raise BlackjackError("bad_sheet", cause="nothing_to_undo")
        return replace(self, winners=self.winners[:-1])

    def reseat(self, names: Iterable[str]) -> "ScoreSheet":
        """People join or leave. One who comes back finds their points again."""
        if self.next_round is None:
            raise BlackjackError("bad_sheet", cause="finished")
        if self.is_mid_rotation:
            raise BlackjackError("bad_sheet", cause="mid_rotation")
        known = {name.casefold(): name for name in self.people}
        seated = tuple(known.get(name.casefold(), name) for name in tidy_names(names))
        rotation = self.next_round.rotation
        earlier = tuple(each for each in self.lineups if each.from_rotation < rotation)
        if earlier and earlier[-1].names == seated:
            return replace(self, lineups=earlier)
        return replace(self, lineups=(*earlier, Lineup(rotation, seated)))

    def stop(self) -> "ScoreSheet":
        return replace(self, is_stopped=not self.is_complete)

    def add_rotation(self) -> "ScoreSheet":
        return replace(self, rotations=self.rotations + 1)
