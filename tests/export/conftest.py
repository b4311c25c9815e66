import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import missing
from tests.browser.visitor import DOUBLE_TAP_TIMER, PHONE
from tests.export.guest import Guest
from tests.rig.chromium import NoChromiumError, launch_chromium
from tests.rig.exported import SUB_PATH, FileServer, export
from tests.rig.server import LOOPBACK

__all__ = ["missing"]


@pytest.fixture(scope="session")
def served_folder(tmp_path_factory, missing):
    """It holds an export, under a sub-path."""
    if not (shutil.which("npm") and shutil.which("node")):
        missing("npm was not found, so the site could not be exported.")
    folder = tmp_path_factory.mktemp("served")
    export(folder / SUB_PATH)
    return folder


@pytest.fixture
def files(served_folder):
    with FileServer(served_folder) as server:
        yield server


@pytest.fixture(scope="module")
def chromium(missing):
    with sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright)
        except NoChromiumError as error:
            missing(str(error))
        yield browser
        browser.close()


@pytest.fixture
def new_guest(chromium):
    """Every test also checks for script errors and requests to another host."""
    contexts, addresses, errors = [], [], []

    def make(url, script="", context=None, **options):
        options = {"viewport": PHONE, "locale": "en-GB", **options}
        context = context or chromium.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.add_init_script(f"{DOUBLE_TAP_TIMER}; {script}")
        context.on("request", lambda request: addresses.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        return Guest(context.new_page(), url)

    yield make
    for context in contexts:
        context.close()
    assert not errors
    assert {urlsplit(address).hostname for address in addresses} <= {LOOPBACK, None}
