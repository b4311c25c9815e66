import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.visitor import PATHS

WCAG_22_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
LINKS = (
    *PATHS,
    "?hand=A,6,K,9&dealer=A,6&soft17=hit",
    "?ask=soft+17",
    "?hand=zebra",
    "scoring?step=free-play",
    "aces?step=three-aces",
    "aces?step=free-play",
    "rules?view=card",
    "odds?hand=10,6&up=10",
    "odds?view=chart",
)
LONG_NAME = "Wolfeschlegelsteinhausen"
COUNT_ANNOUNCEMENTS = """() => {
    window.said = [];
    const region = document.querySelector(".page [role=status]");
    new MutationObserver(() => region.textContent && said.push(region.textContent))
        .observe(region, { childList: true, characterData: true, subtree: true });
}"""


def tour(visitor):
    """Stops at every page, and in the states that only taps lead to."""
    for link in LINKS:
        yield link, visitor.go(link)
    yield "task solved", visitor.go("card-values").click("[data-add='7']").click("[data-add='8']")
    yield "ace flipped", visitor.go("aces?step=too-big").click("[data-do=try]").click(".choice")
    yield "answered", visitor.go("practice?seed=1").click(".choice:last-child")
    names = f"Åse\n{LONG_NAME}\nKari"
    visitor.go("play").type("textarea", names).click("[data-who=together] .is-main")
    yield "in play", visitor.click(".switch")
    visitor.go("play?sheet=new").click("[data-who=alone] .is-main")
    yield "round over", visitor.click("[data-move=stand]")
    visitor.go("score-sheet?sheet=new").type("textarea", names).click("#setup .is-main")
    visitor.click(".ticks label").click(".is-wide").click("#rounds summary")
    yield "scoring", visitor.click("[data-settling]").click("[data-add=K]")
    yield "finished", visitor.click("[data-do=stop]").click("[data-deleting]")


@pytest.mark.parametrize(("scheme", "lang", "width"), [("light", "en", 360), ("dark", "nb", 1280)])
def test_axe_finds_no_violation(new_visitor, scheme, lang, width):
    viewport = {"width": width, "height": 800}
    visitor = new_visitor(
        color_scheme=scheme, locale=lang, viewport=viewport, reduced_motion="reduce"
    )
    found = {}
    for stop, _ in tour(visitor):
        assert visitor.page.locator("html").get_attribute("lang") == lang
        for violation in Axe().run(visitor.page, options=WCAG_22_AA).response["violations"]:
            found[stop, violation["id"]] = [node["html"] for node in violation["nodes"][:3]]
    assert found == {}


# At 200% zoom, a window 1280 px wide lays out as 640.
@pytest.mark.parametrize(("width", "lang"), [(320, "en"), (320, "nb"), (640, "nb")])
def test_nothing_scrolls_sideways(new_visitor, width, lang):
    visitor = new_visitor(locale=lang, viewport={"width": width, "height": 400})
    widths = {
        stop: visitor.page.evaluate("document.documentElement.scrollWidth")
        for stop, _ in tour(visitor)
    }
    assert {stop: found for stop, found in widths.items() if found > width} == {}


def test_a_verdict_is_announced_once(visitor):
    visitor.open("?hand=A").page.evaluate(COUNT_ANNOUNCEMENTS)
    visitor.add("6").page.evaluate("dispatchEvent(new Event('popstate'))")
    assert visitor.settle().page.evaluate("said") == ["Soft 17. The dealer stands."]
    live = visitor.page.locator("[role=status], [role=alert], [aria-live]").all_inner_texts()
    assert [text for text in live if text.strip()] == ["Soft 17. The dealer stands."]


def test_right_and_wrong_are_marked_by_more_than_colour(visitor):
    mark = "one => getComputedStyle(one, '::before').content"
    visitor.open("card-values?step=faces").click(".choice:not([data-choice='15'])")
    assert "✗" in visitor.page.locator(".choice.is-wrong").evaluate(mark)
    assert "✓" in visitor.tap("15").page.locator(".choice.is-right").evaluate(mark)
    visitor.go("scoring?step=free-play").add("K 8").click("[data-seat=p1]").add("K 9")
    assert "▸" in visitor.page.locator(".points [aria-current] th").evaluate(mark)
    assert visitor.text(".outcome") == "Win 1 point"
