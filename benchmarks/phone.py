"""A phone-sized Chromium page with stopwatch.js in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.sites import Site

_STOPWATCH = (Path(__file__).parent / "stopwatch.js").read_text(encoding="utf-8")


@contextmanager
def phone(browser: Browser, site: Site) -> Iterator[Page]:
    """Blank, and with an empty cache."""
    with browser.new_context(viewport={"width": 360, "height": 740}, locale="en-US") as context:
        context.add_init_script(f"({_STOPWATCH})({json.dumps(site.selectors)})")
        yield context.new_page()
