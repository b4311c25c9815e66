"""Firefox and WebKit, through Selenium. On Linux without a display, WebKit needs `xvfb-run`."""

import os
import shutil
from pathlib import Path
from typing import Any, Self

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

BROWSERS = ("firefox", "webkit")
PATIENCE_SECONDS = 60
_FIND_BY_NAME = """
    const name = (one) =>
        one.getAttribute("aria-label") ?? one.textContent.replace(/\\s+/g, " ").trim();
    return [...document.querySelectorAll("a, button, label, summary")].find((one) =>
        name(one) === arguments[0] && one.getClientRects().length
        && !one.matches("[aria-disabled], :has([aria-disabled])"));
"""


class NoBrowserError(Exception):
    pass


def _program(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise NoBrowserError(f"{names[0]} is not on the PATH. See .ci/run.")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and os.environ.get("DISPLAY")):
        raise NoBrowserError("WebKit needs MiniBrowser and a display. See .ci/run.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


class OtherVisitor:
    """The few things of `tests.browser.visitor.Visitor` that a journey needs."""

    def __init__(self, browser: str, url: str) -> None:
        self.url = url
        self.driver = {"firefox": _firefox, "webkit": _webkit}[browser]()
        self.driver.set_window_size(500, 900)
        self._wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, (WebDriverException,))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.driver.quit()

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def open(self, path: str = "") -> Self:
        self.driver.get(f"{self.url}/{path}")
        return self.settle()

    def reload(self) -> Self:
        self.driver.refresh()
        return self.settle()

    def settle(self) -> Self:
        self._wait.until(lambda _: self._all(".app:not([data-waiting]) .page"))
        return self

    def tap(self, name: str) -> Self:
        """A button, link or label, by its name, once it can be used."""
        return self._press(self._wait.until(lambda _: self.run(_FIND_BY_NAME, name), name))

    def click(self, selector: str) -> Self:
        usable = f":is({selector}):not([aria-disabled])"
        return self._press(self._wait.until(lambda _: self._all(usable), selector)[0])

    def type(self, selector: str, text: str) -> Self:
        self._all(selector)[0].send_keys(text.replace("\n", webdriver.Keys.ENTER))
        return self.settle()

    def text(self, selector: str = ".page") -> str:
        return " ".join(self.run("return arguments[0].innerText", self._all(selector)[0]).split())

    def sees(self, text: str, selector: str = ".page") -> Self:
        self._wait.until(lambda _: self._all(selector) and text in self.text(selector), text)
        return self

    def _all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def _press(self, control: WebElement) -> Self:
        self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", control)
        control.click()
        return self.settle()
