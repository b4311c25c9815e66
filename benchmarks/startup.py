"""From starting a server to the answer to the first tap, in a browser with an empty cache."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.phone import phone
from benchmarks.report import Measure, ratio_at_most
from benchmarks.sites import SITES, Site
from tests.rig.chromium import launch_chromium


def time_start(browser: Browser, site: Site, bytecode_folder: str) -> tuple[float, float]:
    """Milliseconds until the port is open, and until the first tap is answered."""
    # An installed package has its bytecode, whatever this shell says about writing it.
    environment = {"PYTHONPYCACHEPREFIX": bytecode_folder, "PYTHONDONTWRITEBYTECODE": ""}
    tap = asdict(next(site.taps(Random(0))))
    with phone(browser, site) as page:
        start = perf_counter()
        with site.serve(environment) as server:
            listening = perf_counter()
            page.goto(server.url, wait_until="commit")
            page.evaluate("tap => stopwatch.tapAtOnce(tap)", tap)
            return (listening - start) * 1000, (perf_counter() - start) * 1000


def measure(starts: int = 15) -> Iterator[Measure]:
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        TemporaryDirectory() as folder,
    ):
        # Taking turns spreads the machine's noise evenly. The first round only warms up.
        _, *rounds = [
            [time_start(browser, site, folder) for site in SITES] for _ in range(1 + starts)
        ]
    app, baseline = (
        [median(stage) for stage in zip(*times, strict=True)] for times in zip(*rounds, strict=True)
    )
    yield Measure("Fresh server to open port, ms", app[0], baseline[0])
    yield Measure("Fresh server to first answer, ms", app[1], baseline[1], ratio_at_most(1.2))
