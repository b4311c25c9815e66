from random import Random

import pytest

from tests.browser.relay import Relay
from tests.browser.visitor import PATHS

STEPS = 30
TROUBLE = ("", "That did not work", "Det gikk ikke")
TEXTS = ("", "A 6", "Åse\nBen\nKari", "-1", "3", "kign", "<b>", "9" * 600)
CONTROLS = ".book :is(button, input:not([type=file]), textarea, summary):not([data-print]):visible"
# The app's only source of chance, seeded.
REPEATABLE = """
    let seed = 1;
    crypto.getRandomValues = (numbers) => numbers.map(() => (seed = (seed * 48271) % 2147483647));
"""
KEYS = "hand dealer seat ask soft17 step mode topic seed answers sheet paper hint q view up seen"
DAMAGE = ("%00%ff%", "-1", "9" * 900, "<script>", "A,A,A,A,A,A,,", "%ED%A0%80")


def test_a_dropped_connection_shows_and_recovers_with_the_hand_intact(new_visitor, server):
    with Relay(server) as network:
        visitor = new_visitor(network.url).open().add("A 2")
        network.cut()
        visitor.sees("No connection", "#connection")
        visitor.button("Add ace").click()
        assert visitor.status == "Soft 14. The dealer draws."  # It came with the key.
        visitor.button("Add 3").click()
        assert (visitor.cards(), visitor.status) == (["A", "2", "A", "3"], "")
        network.mend()
        visitor.sees("Soft 17. The dealer stands.")
        assert visitor.add("K").status == "Hard 17. The dealer stands."
        assert visitor.text("#connection") == ""


def test_a_link_followed_while_the_server_is_down_opens_when_it_is_back(new_visitor, own_server):
    visitor = new_visitor(own_server.url).open()
    own_server.kill()
    visitor.page.get_by_role("link", name="Look up").click()
    visitor.sees("No connection", "#connection")
    own_server.start()
    visitor.sees("The fifteen rules")


@pytest.mark.parametrize("path", PATHS)
def test_a_random_walk_over_the_controls_raises_nothing(new_visitor, path):
    visitor, source = new_visitor(script=REPEATABLE).open(path), Random(path)
    if path == "score-sheet":
        visitor.start_sheet("Åse", "Ben", "Kari")
    if path == "learn":
        visitor.go("card-values").add("7 8").go(path)
    for _ in range(STEPS):
        controls = visitor.page.locator(CONTROLS)
        control = controls.nth(source.randrange(controls.count()))
        if control.evaluate("one => one.matches('textarea, [type=text], [type=search]')"):
            control.fill(source.choice(TEXTS))
        else:
            control.evaluate("one => { one.removeAttribute('aria-disabled'); one.click(); }")
        assert visitor.settle().text("h1") not in TROUBLE


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_damaged_query_strings_leave_every_page_working(visitor, damage):
    query = "&".join(f"{key}={damage}" for key in (*KEYS.split(), "lang"))
    for path in PATHS:
        assert visitor.go(f"{path}?{query}#{damage}").text("h1") not in TROUBLE
        assert visitor.page.locator(f"#page-{path}").count() == 1
