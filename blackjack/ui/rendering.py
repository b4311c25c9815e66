"""Jinja, with autoescaping on: whatever a visitor types stays text."""

from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from blackjack.engine.cards import Card, Rank
from blackjack.engine.dealer import DEALER_STANDS_ON, dealer_decision
from blackjack.engine.outcome import POINTS_TABLE
from blackjack.engine.standings import standings
from blackjack.teaching.quiz import wording
from blackjack.teaching.quiz.answers import right_choice
from blackjack.text import sentences
from blackjack.text.catalogue import LANGUAGES, Words
from blackjack.ui import sitemap
from blackjack.ui.actions import Controls
from blackjack.ui.track import track
from blackjack.ui.wire import hand_code

_SENTENCES = (
    sentences.arithmetic,
    sentences.card_name,
    sentences.card_names,
    sentences.change,
    sentences.dealer_reason,
    sentences.kind_reason,
    sentences.result_reason,
    sentences.total_phrase,
    sentences.total_sentence,
    sentences.verdict,
    wording.choices,
    wording.claims,
    wording.prompt,
)


def render(t: Words, template: str, /, **view: object) -> str:
    return environment_for(t).get_template(template).render(**view)


@cache
def environment_for(t: Words) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        {sentence.__name__: partial(sentence, t) for sentence in _SENTENCES},
        t=t,
        languages=[Words(lang) for lang in LANGUAGES],
        groups={group: sitemap.pages_in(group) for group in sitemap.GROUPS},
        pages=sitemap.site_pages(),
        href=sitemap.href,
        do=Controls(),
        hand_code=hand_code,
        track=track,
        dealer_decision=dealer_decision,
        dealer_stands_on=DEALER_STANDS_ON,
        points_table=POINTS_TABLE,
        right_choice=right_choice,
        standings=standings,
        one_of_each=[Card(rank) for rank in Rank],
    )
    environment.filters["markdown"] = _markdown
    return environment


@cache
def _markdown(source: str) -> Markup:
    """For the project's own prose only. Imported late: the checker has none."""
    from markdown_it import MarkdownIt

    return Markup(MarkdownIt("commonmark", {"html": False}).render(source))
