"""The server's resident memory: with every page visited and 100 users on, then over a soak."""

import asyncio
from collections.abc import Coroutine, Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from time import perf_counter

import psutil

from benchmarks.crowd import ARRIVAL_SECONDS, Crowd
from benchmarks.report import Measure, at_most, under
from benchmarks.sites import APP, BASELINE
from benchmarks.tab import open_tab

USERS = 100
CROWD_SECONDS = 15
SOAK_SECONDS = 600
STAY_SECONDS = 10, 50
MOST_MEGABYTES = 250
LEVEL_PERCENT = 2


@dataclass(frozen=True)
class Footprint:
    crowded: float
    soak: list[float]
    visits: int
    errors: int

    def quarter(self, number: int) -> float:
        size = len(self.soak) / 4
        return median(self.soak[int((number - 1) * size) : int(number * size) + 1])

    @property
    def growth(self) -> float:
        """In per cent. The first quarter is left out, since caches are still filling."""
        return (self.quarter(4) / self.quarter(2) - 1) * 100


async def megabytes_during(crowd: Crowd, work: Coroutine[None, None, None]) -> list[float]:
    """One reading a second."""
    # On Windows, a virtual environment's python.exe is only a launcher with the server under it.
    parent = psutil.Process(crowd.server.process.pid)
    processes = [parent, *parent.children(recursive=True)]
    task, readings = asyncio.create_task(work), []
    while not task.done():
        await asyncio.wait([task], timeout=1)
        readings.append(sum(process.memory_info().rss for process in processes) / 1e6)
    task.result()
    return readings


async def read_page(crowd: Crowd, path: str, query: str) -> None:
    with crowd.counting_errors():
        async with open_tab(crowd.server.port, path, query) as tab:
            await tab.rerun()


async def footprint(crowd: Crowd, soak_seconds: float) -> Footprint:
    for address in crowd.site.addresses:
        await read_page(crowd, *address)
    crowded = await megabytes_during(crowd, crowd.gather(USERS, CROWD_SECONDS))
    end, visits = perf_counter() + soak_seconds, 0

    async def come_and_go(source: Random) -> None:
        nonlocal visits
        while perf_counter() < end:
            await asyncio.sleep(source.uniform(0, ARRIVAL_SECONDS))
            await read_page(crowd, *source.choice(crowd.site.addresses))
            stay = min(source.uniform(*STAY_SECONDS), end - perf_counter())
            with crowd.counting_errors():
                async with crowd.visit(source) as tap:
                    await crowd.keep_tapping(tap, source, stay)
            visits += 1

    async def soak() -> None:
        await asyncio.gather(*(come_and_go(Random(f"soak {seed}")) for seed in range(USERS)))

    readings = await megabytes_during(crowd, soak())
    return Footprint(max(crowded), readings, visits, crowd.report_errors())


async def both_footprints(soak_seconds: float) -> tuple[Footprint, Footprint]:
    """Side by side, which halves the wait: nothing here is timed."""
    with APP.serve() as app, BASELINE.serve() as baseline:
        return await asyncio.gather(
            footprint(Crowd(APP, app), soak_seconds),
            footprint(Crowd(BASELINE, baseline), soak_seconds),
        )


def measure(soak_seconds: float = SOAK_SECONDS) -> Iterator[Measure]:
    app, baseline = asyncio.run(both_footprints(soak_seconds))
    limit, level = under(MOST_MEGABYTES), at_most(LEVEL_PERCENT)
    yield Measure(f"Every page and {USERS} users, peak MB", app.crowded, baseline.crowded, limit)
    name = f"Soak of {soak_seconds:g} s"
    yield Measure(f"{name}, visits", app.visits, baseline.visits)
    yield Measure(f"{name}, errors", app.errors, baseline.errors, at_most(0))
    yield Measure(f"{name}, peak MB", max(app.soak), max(baseline.soak), limit)
    for number in range(1, 5):
        figures = app.quarter(number), baseline.quarter(number)
        yield Measure(f"{name}, quarter {number}, median MB", *figures, decimals=1)
    yield Measure(f"{name}, growth from quarter 2 to 4, %", app.growth, baseline.growth, level, 1)
