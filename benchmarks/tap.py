"""From a tap in Chromium to the card and to the verdict."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.phone import phone
from benchmarks.report import Measure, at_most, percentile, ratio_at_most
from benchmarks.sites import SITES
from benchmarks.taps import CLEAR, Tap
from tests.rig.chromium import launch_chromium

WARM_UP = 5
# Long enough for the other site's animations and garbage collection to be over.
PAUSE_MS = 300
Timing = dict[str, float]


def time_tap(page: Page, tap: Tap) -> Timing:
    page.wait_for_timeout(PAUSE_MS)
    page.mouse.click(*page.evaluate("tap => stopwatch.aim(tap)", asdict(tap)))
    timing: Timing = page.evaluate("stopwatch.timing")
    return timing


def time_card(page: Page, script: Iterator[Tap]) -> Timing:
    """Clear is tapped when it is due but not counted: it brings neither card nor verdict."""
    tap = next(script)
    timing = time_tap(page, tap)
    return time_card(page, script) if tap.key == CLEAR else timing


def measure(taps: int = 60) -> Iterator[Measure]:
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(launch_chromium(playwright))
        players = []
        for site in SITES:
            server = stack.enter_context(site.serve())
            page = stack.enter_context(phone(browser, site))
            page.goto(server.url)
            players.append((page, site.taps(Random(0))))
        # Taking turns spreads the machine's noise evenly.
        rounds = [
            [time_card(page, script) for page, script in players] for _ in range(WARM_UP + taps)
        ][WARM_UP:]

    def both(key: str, percent: int) -> tuple[float, float]:
        app, baseline = zip(*rounds, strict=True)
        return (
            percentile([timing[key] for timing in app], percent),
            percentile([timing[key] for timing in baseline], percent),
        )

    yield Measure("Tap to card drawn, most frames", *both("frames", 100), at_most(1))
    for percent in 50, 95:
        yield Measure(f"Tap to verdict, p{percent} ms", *both("text", percent), ratio_at_most(0.5))
    for percent in 50, 95:
        yield Measure(f"Tap to verdict painted, p{percent} ms", *both("paint", percent))
    for percent in 50, 95:
        yield Measure(f"Tap to the server's reply, p{percent} ms", *both("reply", percent))
