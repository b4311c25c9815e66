"""A phone-sized Chromium page with stopwatch.js in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.sites import Site

_STOPWATCH = (Path(__file__).parent / "stopwatch.js").read_text(encoding="utf-8")


@contextmanager
def phone(browser: Browser, site: Site) -> Iterator[Page]:
    """Blank, and with an empty cache."""
    with browser.new_context(viewport={"width": 360, "height": 740}, locale="en-US") as context:
        context.add_init_script(f"{_STOPWATCH}; addStopwatch({json.dumps(site.selectors)})")
        yield context.new_page()


def slow_down(page: Page) -> CDPSession:
    """A slow phone: 1.6 Mbit/s, a round trip of 150 ms, and a quarter of the processor."""
    tools = page.context.new_cdp_session(page)
    link = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return tools
