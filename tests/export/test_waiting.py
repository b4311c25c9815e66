"""What the exported site shows while a tap waits for Python, and in place of a whole screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

pytestmark = pytest.mark.exported


@pytest.fixture
def guest(new_guest, files):
    files.held = "*.wasm"
    yield new_guest(files.url, service_workers="block")
    files.release.set()


@pytest.mark.parametrize("leaves_by", ["link", "address"])
def test_a_waiting_question_holds_up_no_other_page_and_the_switch_is_kept(guest, leaves_by):
    guest.open().page.get_by_role("textbox").fill("who wins a tie?")
    guest.sees("Your taps will count", "#passing-note")
    guest.page.get_by_role("switch").click()
    (guest.tap("Look up") if leaves_by == "link" else guest.open("rules")).sees("Use one deck")
    assert guest.tap("Check").add("A 6").status == "Soft 17. The dealer draws."


def test_the_rules_can_be_read_while_a_tap_on_a_lesson_waits(guest, files):
    guest.open("card-values").button("Add 7").click()
    guest.sees("Your taps will count", "#passing-note")
    note = guest.page.locator("#passing-note").bounding_box()
    assert note["y"] + note["height"] < guest.page.locator("[data-builder]").bounding_box()["y"]
    guest.page.goto(f"{files.url}/rules/")
    guest.sees("Use one deck", ".app:not(#drawn) .page")
    files.release.set()
    assert not guest.settle().page.evaluate("Object.keys(localStorage).join().includes('unsent')")


@pytest.mark.parametrize("path", ["start", "aces", "soft-hands"])
def test_in_place_of_a_whole_screen_there_are_margins_and_a_way_out(new_guest, files, path):
    guest = new_guest(files.url, "delete window.WebAssembly", service_workers="block")
    guest.open(path).sees("needs WebAssembly")
    assert guest.page.locator("h1").bounding_box()["x"] > 0
    assert Axe().run(guest.page).violations_count == 0
    assert guest.tap("Blackjack at Home").add("A 6").status == "Soft 17. The dealer stands."
