"""Finds the way from any hand to one that solves a build task, so that no hint leads astray."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from blackjack.engine.cards import Card, Rank
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.hand import ACE_HIGH, Hand
from blackjack.teaching.lessons.tasks import Build, Values, values_of


@dataclass(frozen=True)
class Hint:
    """The next move: take a card back or clear the hand, and then add a card."""

    add: Card | None = None
    remove: Card | None = None
    clear: bool = False
    gap: int | None = None
    """What `add` counts, if any card that counts as much solves the task."""


def hint(task: Build, hand: Hand, found: Collection[Values] = ()) -> Hint | None:
    """Keeps as much of `hand` as it can. None if there is nothing left to find.

    It avoids bringing in an ace, which the first lesson has not yet explained.
    """
    if way := _shortest_way(task, hand, found):
        return Hint(add=way[0], gap=_gap(task, hand, way[0], found))
    swaps = []
    for at in reversed(range(len(task.start), len(hand))):
        rest = Hand((*hand.cards[:at], *hand.cards[at + 1 :]))
        if (way := _shortest_way(task, rest, found)) is not None:
            swaps.append((way, hand.cards[at]))
    if swaps:
        way, card = min(swaps, key=lambda swap: (len(swap[0]), Hand(swap[0]).aces))
        return Hint(add=next(iter(way), None), remove=card)
    no_aces = replace(task, offer=Hand(tuple(key for key in _keys(task) if not key.is_ace)))
    way = _shortest_way(no_aces, task.start, found) or _shortest_way(task, task.start, found)
    return Hint(add=way[0], clear=True) if way else None


def _solves(task: Build, hand: Hand, found: Collection[Values]) -> bool:
    return task.unmet(hand) is None and values_of(hand) not in found


def _shortest_way(task: Build, hand: Hand, found: Collection[Values]) -> tuple[Card, ...] | None:
    """The fewest cards to add. Hands that no condition can tell apart are tried once."""
    if task.oddities(hand):
        return None
    if _solves(task, hand, found):
        return ()
    waiting, seen = deque([hand]), set()
    while waiting:
        for longer in _with_one_more(task, waiting.popleft()):
            likeness = values_of(longer) if found else (), _what_counts(task, longer)
            if likeness in seen or task.oddities(longer):
                continue
            if _solves(task, longer, found):
                return longer.cards[len(hand) :]
            seen.add(likeness)
            waiting.append(longer)
    return None


def _what_counts(task: Build, hand: Hand) -> tuple[int, ...]:
    faces = min(task.faces, sum(rank.is_face for rank in hand.ranks)) if task.faces else 0
    return hand.low_total, hand.aces, faces, min(len(hand), task.cards or 2)


def _with_one_more(task: Build, hand: Hand) -> Iterator[Hand]:
    is_full = task.cards is not None and len(hand) >= task.cards
    has_stood = task.decision and not dealer_must_draw(hand)
    if not (hand.is_bust or is_full or has_stood):
        room = task.total - hand.low_total if task.total else ACE_HIGH
        yield from (hand.add(card) for card in _keys(task) if card.rank.low_value <= room)


def _keys(task: Build) -> tuple[Card, ...]:
    return task.offer.cards if task.offer else tuple(map(Card, Rank))


def _gap(task: Build, hand: Hand, card: Card, found: Collection[Values]) -> int | None:
    gap = hand.add(card).values[-1]
    if task.total != hand.total + gap:
        return None
    alike = (key for key in _keys(task) if key.rank.low_value == card.rank.low_value)
    return gap if all(_solves(task, hand.add(key), found) for key in alike) else None
