"""Finds a Chromium to drive, and installs Playwright's own where there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import Browser, Error, Playwright

# The headless shell comes first because it needs half the processor time.
COMMANDS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHANNELS = (None, "chrome", "msedge")  # None is Playwright's own download.
DOWNLOAD_SECONDS = 600


class NoChromiumError(Exception):
    pass


def launch_chromium(playwright: Playwright) -> Browser:
    if browser := _launch_installed(playwright):
        return browser
    install = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(install, timeout=DOWNLOAD_SECONDS, check=False)
    if browser := _launch_installed(playwright):
        return browser
    raise NoChromiumError(
        "Chromium was not found and could not be installed. "
        "Install Chromium, Chrome or Edge, or set CHROMIUM to its path."
    )


def _launch_installed(playwright: Playwright) -> Browser | None:
    for path in filter(None, (os.environ.get("CHROMIUM"), *map(shutil.which, COMMANDS))):
        with suppress(Error):
            return playwright.chromium.launch(executable_path=path)
    for channel in CHANNELS:
        with suppress(Error):
            return playwright.chromium.launch(channel=channel)
    return None
