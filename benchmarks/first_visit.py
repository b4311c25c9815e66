"""What a first visit downloads, and how long a slow phone waits for its first answer."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.phone import phone, slow_down
from benchmarks.report import Measure, at_most
from benchmarks.sites import SITES, Site
from tests.rig.chromium import launch_chromium

MOST_KILOBYTES = 1200


def visit(browser: Browser, site: Site, url: str) -> tuple[float, float]:
    """Kilobytes by the time that the network is quiet, and milliseconds to the first answer."""
    sizes: list[float] = []

    def count_frame(event: Any) -> None:
        sizes.append(len(event["response"]["payloadData"]) * 3 / 4)  # It is given in base 64.

    with phone(browser, site) as page:
        tools = slow_down(page)
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.on("Network.webSocketFrameReceived", count_frame)
        start = perf_counter()
        page.goto(url, wait_until="commit")
        page.evaluate("tap => stopwatch.tapAtOnce(tap)", asdict(next(site.taps(Random(0)))))
        waited = perf_counter() - start
        page.evaluate("document.fonts.ready")
        page.wait_for_load_state("networkidle")
        return sum(sizes) / 1000, waited * 1000


def measure(visits: int = 3) -> Iterator[Measure]:
    medians = []
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for site in SITES:
            with site.serve() as server:
                each = [visit(browser, site, server.url) for _ in range(visits)]
            medians.append([median(figures) for figures in zip(*each, strict=True)])
    sizes, waits = zip(*medians, strict=True)
    yield Measure("First visit, kB", sizes[0], sizes[1], at_most(MOST_KILOBYTES))
    yield Measure("First visit on a slow phone, to an answer, ms", waits[0], waits[1])
