"""What only a browser shows of the lessons and the first game: fit, size, focus and Back."""

import pytest

from tests.ui.test_first_game import DEALING

SMALL_PHONE = {"width": 375, "height": 667}
OVERFLOW = """() => { const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight]; }"""
FOCUS = """() => { const on = document.activeElement;
    return [on.getAttribute("aria-label") ?? on.innerText, getComputedStyle(on).outlineStyle]; }"""
# The line that it adds makes every page as tall as it gets.
OTHER_RULE = 'localStorage.setItem("blackjack.house-rules", "soft17=hit")'


def fits(visitor):
    return visitor.page.evaluate(OVERFLOW) == [0, 0]


def press(visitor, selector):
    """Without waiting for the control to stop moving, which a walk of 35 taps has no time for."""
    visitor.page.locator(selector).first.dispatch_event("click")
    return visitor.settle()


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_the_first_game_never_scrolls_on_a_small_phone(new_visitor, locale):
    visitor = new_visitor(viewport=SMALL_PHONE, locale=locale, script=OTHER_RULE).open("start")
    while "you-deal" not in visitor.page.url:
        assert fits(visitor), visitor.text()
        press(visitor, ".choice:last-child:not([aria-disabled])")
    for choice in DEALING:
        assert fits(visitor), visitor.text()
        press(visitor, f'.choice[id$="-{choice}"]:not([aria-disabled])')
    assert "step=ready" in visitor.page.url
    assert fits(visitor)


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_the_tallest_tasks_share_one_screen_with_their_keys_and_feedback(new_visitor, locale):
    visitor = new_visitor(viewport=SMALL_PHONE, locale=locale)
    for address, *taps in (
        ("card-values?step=numbers", "[data-add=K]", "[data-add='2']"),
        ("card-values?step=wall", "[data-add=K]"),
        ("card-values?step=ace-high", "[data-add=K]", "[data-add=A]"),
        ("scoring?step=tie", "[data-add=K]", "[data-add=J]"),
        ("scoring?step=several-players", "[id='choice-1+2']"),
    ):
        visitor.go(address)
        for selector in taps:
            press(visitor, selector)
        assert visitor.status
        assert fits(visitor), address


def test_text_and_cards_grow_to_fill_a_projector(new_visitor):
    visitor = new_visitor(viewport={"width": 1920, "height": 1080})
    for address, text in (("card-values?step=faces", ".step-text"), ("start?step=ace", ".lesson")):
        page = visitor.go(address).page
        size = page.locator(text).evaluate("text => parseFloat(getComputedStyle(text).fontSize)")
        assert size >= 30
        assert page.locator(".hand playing-card").first.bounding_box()["width"] >= 140
        assert page.locator(".step, .cloth").first.bounding_box()["width"] >= 1700
        assert fits(visitor)


def test_the_focus_is_visible_and_on_the_next_thing_to_do(visitor):
    def enter():
        visitor.page.wait_for_selector(":focus:not([aria-disabled])")
        visitor.page.keyboard.press("Enter")
        name, outline = visitor.settle().page.evaluate(FOCUS)
        assert outline == "solid"
        return name

    visitor.open("dealer-rule?step=soft-17").button("Stands").focus()
    assert [enter(), enter(), enter(), enter(), enter()] == [
        *("Next", "Turn the hidden card", "Draw", "Draw", "Draw")
    ]
    visitor.page.keyboard.press("Tab")
    assert [enter(), enter()] == ["Next", "Go on to: Scoring"]
    visitor.go("card-values?step=faces").button("Skip").focus()
    assert enter() == "Add ace"


def test_a_double_tap_turns_one_page_and_the_browsers_back_turns_it_back(visitor):
    visitor.open("playing-a-round").double_tap(visitor.button("Next"))
    assert visitor.text("h2") == "Agree before you start"
    visitor.page.go_back()
    visitor.sees("What you need", "h2")
