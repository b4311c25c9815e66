"""The odds solver beside a plain memoised recursion. Run as `python -m benchmarks.odds`."""

import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import isclose
from multiprocessing import get_context

from blackjack import Hand, HouseRules
from blackjack.odds import chances, rule_of_thumb
from blackjack.odds.chart import chart

POSITIONS = (("2 2", "2"), ("A A", "A"), ("A A", "2"), ("A 6", "10"), ("10 6", "10"))
Deck = tuple[int, ...]


def plain_recursion(hand: Hand, up: Hand) -> tuple[float, float]:
    """The chances of standing and hitting, on bare integers so that the baseline is a fair one."""

    def total(low: int, ace: bool) -> int:
        return low + 10 if ace and low <= 11 else low

    def draws(deck: Deck) -> list[tuple[int, float, Deck]]:
        size = sum(deck)
        return [
            (i + 1, count / size, (*deck[:i], count - 1, *deck[i + 1 :]))
            for i, count in enumerate(deck)
            if count
        ]

    @cache
    def beats(mine: int, low: int, ace: bool, deck: Deck) -> float:
        win = 0.0
        for value, chance, rest in draws(deck):
            dealer = total(low + value, ace or value == 1)
            if dealer < 17:
                win += chance * beats(mine, low + value, ace or value == 1, rest)
            elif dealer > 21 or dealer < mine:
                win += chance
        return win

    @cache
    def both(low: int, ace: bool, deck: Deck) -> tuple[float, float]:
        hit = sum(
            chance * max(both(low + value, ace or value == 1, rest))
            for value, chance, rest in draws(deck)
            if low + value <= 21
        )
        return beats(total(low, ace), *shown, deck), hit

    shown = up.low_total, up.aces > 0
    gone = [card.rank.low_value for card in (*hand, *up)]
    deck = tuple((16 if value == 10 else 4) - gone.count(value) for value in range(1, 11))
    return both(hand.low_total, hand.aces > 0, deck)


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The least processor time that one run took."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def first_call() -> float:
    return milliseconds(lambda: chances(Hand.of("2", "2"), Hand.of("2")))


def chart_and_win_rates(rules: HouseRules) -> None:
    chart(rules)
    rule_of_thumb.best_win_rate(rules)
    rule_of_thumb.rule_win_rate(rules)
    rule_of_thumb.copy_dealer_win_rate(rules)


def first_chart() -> float:
    return milliseconds(lambda: chart_and_win_rates(HouseRules()))


def megabytes() -> tuple[float, ...]:
    """Kept and peak, once every cache is full."""
    tracemalloc.start()
    for hits_soft_17 in False, True:
        chart_and_win_rates(HouseRules(hits_soft_17))
    return tuple(size / 1e6 for size in tracemalloc.get_traced_memory())


def print_position(cards: str, up_card: str) -> None:
    hand, up = Hand.of(*cards.split()), Hand.of(up_card)
    answer = chances(hand, up)
    if not all(map(isclose, (answer.stand, answer.hit), plain_recursion(hand, up))):
        raise SystemExit(f"The two methods disagree on {hand} against {up}.")
    plain = milliseconds(partial(plain_recursion, hand, up), repeats=2)
    solver = milliseconds(partial(chances, hand, up), repeats=50)
    print(f"{f'{hand} against {up}':<18}{plain:>10.1f}{solver:>11.2f}{plain / solver:>10.0f}x")


def main() -> None:
    print(f"{'Hand':<18}{'Plain ms':>10}{'Solver ms':>11}{'Faster':>11}")
    for position in POSITIONS:
        print_position(*position)
    print("\nEach in a new process, beyond imports")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        print(f"First call, 2 2 against 2   {fresh.submit(first_call).result():6.1f} ms")
        print(f"Chart and three win rates   {fresh.submit(first_chart).result():6.1f} ms")
        kept, peak = fresh.submit(megabytes).result()
    print(f"Every cache full            {kept:6.1f} MB kept, {peak:.1f} MB at the peak")


if __name__ == "__main__":
    main()
