"""From a recipe and a seed to a puzzle: dealt from one deck, and solvable by the engine."""

from functools import lru_cache
from random import Random

from blackjack.engine.cards import DECK, Card, Rank
from blackjack.engine.hand import Hand
from blackjack.engine.shuffle import shuffled
from blackjack.teaching.aces.offers import Make, Pick
from blackjack.teaching.aces.puzzles import Count, Flip, Predict, Puzzle
from blackjack.teaching.aces.recipes import AceSize, Idea, Level, Task, rank_choices

MOST_SHUFFLES = 2000


@lru_cache(maxsize=256)
def deal(level: Level, idea: Idea, seed: int) -> Puzzle:
    """Raises ValueError for a recipe that no shuffle fills."""
    source = Random(seed)
    for _ in range(MOST_SHUFFLES):
        deck = list(shuffled(DECK, source))
        cards, draw, offer = (_take(deck, part) for part in (idea.cards, idea.draw, idea.offer))
        if idea.allows(Hand((*cards, *draw))):
            puzzle = _puzzle(level, idea, Hand(cards), draw, shuffled(offer, source), source)
            if puzzle.is_solvable:
                return puzzle
    raise ValueError(f"{level.id}/{idea.id}: no solvable hand fits this recipe")


def _take(deck: list[Card], pattern: str) -> tuple[Card, ...]:
    taken = []
    for ranks in rank_choices(pattern):
        card = next((card for card in deck if card.rank in ranks), None)
        if card is None:
            raise ValueError(f"{pattern!r} can ask for more cards than one deck has")
        deck.remove(card)
        taken.append(card)
    return tuple(taken)


def _puzzle(
    level: Level,
    idea: Idea,
    hand: Hand,
    draw: tuple[Card, ...],
    offer: tuple[Card, ...],
    source: Random,
) -> Puzzle:
    match level.task:
        case Task.COUNT:
            return Count(hand, totals_to_choose(hand, 3, source))
        case Task.FLIP:
            return Flip(hand, idea.aces is AceSize.BIG, draw[0] if draw else None)
        case Task.PREDICT:
            return Predict(hand, choices=totals_to_choose(hand, 4, source))
        case Task.PICK:
            return Pick(hand, offer, level.goal)
        case Task.MAKE:
            assert level.goal is not None
            in_order = tuple(sorted(offer, key=lambda card: card.rank.low_value))
            find = None if level.find_all else level.find
            return Make(hand, in_order, level.goal, level.soft, find, idea.aces is AceSize.BIG)


def totals_to_choose(hand: Hand, count: int, source: Random) -> tuple[int, ...]:
    """The total among its neighbours, and often what a common mistake would make it.

    Often, and not always: "picture cards count on" is always too high, so the highest
    number would never be the right one.
    """
    mistaken = _mistaken_total(hand)
    offered = {mistaken} if mistaken != hand.total and source.random() < 0.6 else set()
    run = count - len(offered)
    lowest = max(1, hand.total - int(source.random() * run))
    while len(offered | {hand.total}) < count:
        offered.add(lowest)
        lowest += 1
    return tuple(sorted(offered | {hand.total}))


def _mistaken_total(hand: Hand) -> int:
    if hand.aces:
        return hand.low_total if hand.is_soft else hand.high_total
    return sum(list(Rank).index(rank) + 1 for rank in hand.ranks)
