"""Every page, in every language, through Streamlit's own runner."""

import html
import json
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from blackjack.teaching.lessons.loader import course
from blackjack.text.catalogue import LANGUAGES, Words
from blackjack.ui.sitemap import site_pages

# By path: the query, and what the page then says in English and in Norwegian.
PAGES = {
    "": ({"hand": "A,6"}, "Soft 17. The dealer stands.", "Mykt 17. Giveren stopper."),
    "learn": ({}, "The four lessons", "De fire leksjonene"),
    "card-values": ({}, "Make 15 with two cards.", "Lag 15 med to kort."),
    "soft-hands": ({}, "ace 11 + 6 = 17", "ess 11 + 6 = 17"),
    "dealer-rule": ({}, "Turn the hidden card", "Snu det skjulte kortet"),
    "scoring": ({}, "19 beats the dealer's 18.", "19 slår giverens 18."),
    "playing-a-round": ({}, "One deck of 52 cards.", "Én kortstokk med 52 kort."),
    "other-tables": ({}, "Soft 17. The dealer draws.", "Mykt 17. Giveren trekker."),
    "aces": ({}, "2 and 3 make 5.", "2 og 3 blir 5."),
    "practice": ({}, "Question 1", "Spørsmål 1"),
    "worksheets": ({"sheet": "4242308"}, "Sheet 4242308", "Ark 4242308"),
    "play": ({}, "Play together", "Spill sammen"),
    "score-sheet": ({}, "2 to 20 people", "2 til 20 personer"),
    "rules": ({}, "The fifteen rules", "De femten reglene"),
    "odds": ({"hand": "10,6", "up": "K"}, "Standing is best.", "Det er best å stoppe."),
}
EVERY_KEY = "hand dealer up seen ask seat soft17 step sheet paper q view topic hint"


def visit(path, **query):
    """The reply that the shell hands to its one component."""
    app = AppTest.from_file(Path(__file__).parents[1] / "hosts/entry.py", default_timeout=60)
    app.query_params.update(query)
    if path:
        # `switch_page` goes by script, and all the lessons share one.
        pages = app.run()._registered_pages
        app._page_hash = next(key for key, page in pages.items() if page["url_pathname"] == path)
    assert not app.run().exception
    (component,) = app.get("bidi_component")
    reply = json.loads(component.proto.json)[0]["reply"]
    assert reply["page"] == path
    assert Words(reply["lang"])("site.trouble.text") not in content(reply)
    return reply


def content(reply):
    """The page's own words, without the menus."""
    markup = reply["html"].partition('id="main"')[2].partition("<footer")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def test_every_page_that_is_no_lesson_is_listed_here():
    assert site_pages().keys() - course().keys() <= PAGES.keys()


@pytest.mark.parametrize("lang", ["en", "nb"])
@pytest.mark.parametrize("path", PAGES)
def test_a_page_speaks_its_language(path, lang):
    query, english, norwegian = PAGES[path]
    wanted, unwanted = (english, norwegian) if lang == "en" else (norwegian, english)
    reply = visit(path, lang=lang, **query)
    assert wanted in content(reply)
    assert unwanted not in content(reply)
    assert reply["lang"] == lang
    assert reply["title"].endswith({"en": "Blackjack at Home", "nb": "Blackjack hjemme"}[lang])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", course())
def test_every_step_of_a_lesson_opens_from_a_link(name, lang):
    titles = {key: step.title for key, step in course()[name].prose[lang].steps.items()}
    for step, title in (titles | {"free-play": Words(lang)("lesson.free.title")}).items():
        reply = visit(name, lang=lang, step=step)
        assert f'id="step-{step}"' in reply["html"]
        assert title in content(reply)


@pytest.mark.parametrize(("asked", "lang"), [("", "en"), ("xx", "en"), ("no", "nb")])
def test_the_language_of_a_link_falls_back_to_english(asked, lang):
    assert visit("", lang=asked)["lang"] == lang


def test_a_link_can_hold_a_whole_round():
    assert "19 beats the dealer's 18." in content(visit("", hand="K,9", dealer="10,8"))


@pytest.mark.parametrize("path", PAGES)
def test_a_damaged_link_draws_the_page_and_stays_text(path):
    reply = visit(path, **dict.fromkeys(EVERY_KEY.split(), '"><x-damage>'))
    assert f'id="page-{path}"' in reply["html"]
    assert "<x-damage>" not in reply["html"]
