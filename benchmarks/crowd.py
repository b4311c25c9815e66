"""Simulated users on one server, and a tally of how they were served."""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from random import Random
from time import perf_counter

from benchmarks.sessions import recorded
from benchmarks.sites import Site
from benchmarks.tab import FAILURES, open_tab
from tests.rig.server import Server

PAUSE_SECONDS = 1, 5
ARRIVAL_SECONDS = 5
TapOnce = Callable[[], Awaitable[None]]


class Crowd:
    def __init__(self, site: Site, server: Server) -> None:
        recorded()  # Now, so that no visitor waits for it.
        self.site = site
        self.server = server
        self.waits: list[float] = []
        """Milliseconds, for every tap, failed ones included."""
        self._failures: Counter[str] = Counter()

    def report_errors(self) -> int:
        """Names them on stderr, and returns how many there were."""
        # The app answers an exception with a sentence, so only its log tells of one.
        errors = self._failures + Counter({"Traceback": self.server.output.count("Traceback")})
        for error, times in errors.most_common(5):
            print(f"{self.site.name}: {times} × {error}", file=sys.stderr)
        return errors.total()

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        """An error ends that user's visit."""
        try:
            yield
        except FAILURES as error:
            self._failures[repr(error)] += 1

    @asynccontextmanager
    async def visit(self, source: Random) -> AsyncIterator[TapOnce]:
        visitor = self.site.visitor(source)
        async with open_tab(self.server.port, visitor.path) as tab:
            await visitor.arrive(tab)
            yield partial(visitor.tap, tab)

    async def keep_tapping(self, tap: TapOnce, source: Random, seconds: float) -> None:
        """Each pause starts when the answer has come, so a slow server gets fewer taps."""
        end = perf_counter() + seconds
        while True:
            pause = source.uniform(*PAUSE_SECONDS)
            await asyncio.sleep(min(pause, end - perf_counter()))
            if (start := perf_counter()) >= end:
                return
            try:
                await tap()
            finally:
                self.waits.append((perf_counter() - start) * 1000)

    async def gather(self, users: int, seconds: float) -> None:
        """Nobody taps until everybody is connected, and nobody leaves until all are answered."""
        everybody = asyncio.Barrier(users)

        async def user(seed: int) -> None:
            source, meetings_left = Random(seed), 2
            await asyncio.sleep(source.uniform(0, ARRIVAL_SECONDS))
            with self.counting_errors():
                async with self.visit(source) as tap:
                    await everybody.wait()
                    meetings_left -= 1
                    await self.keep_tapping(tap, source, seconds)
                    await everybody.wait()
                    meetings_left -= 1
            for _ in range(meetings_left):  # The others must not wait for one who has failed.
                await everybody.wait()

        await asyncio.gather(*map(user, range(users)))
