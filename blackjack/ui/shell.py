"""Streamlit's part: route to a page, and carry requests and replies through one component."""

from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any

import streamlit as st

from blackjack.paths import SITE
from blackjack.text.catalogue import DEFAULT_LANGUAGE, Words, match_language
from blackjack.ui import assets
from blackjack.ui.reply import reply_to
from blackjack.ui.request import Request
from blackjack.ui.screen import Screen
from blackjack.ui.sitemap import site_pages

_BOOK = "book"
_SCREEN = "screen"


def show(screen: type[Screen]) -> None:
    """What a script in `pages/` calls.

    The shell mounts the component afterwards: one mounted by a page would be torn down,
    with the visitor's focus and unsent taps, at every page switch.
    """
    st.session_state[_SCREEN] = screen


def main() -> None:
    sent = st.session_state.get(_BOOK, {}).get("request")
    request = Request.from_browser(sent)
    t = Words(
        match_language(request.lang if request else st.query_params.get("lang"))
        or match_language(st.context.locale)
        or DEFAULT_LANGUAGE
    )
    path = _run_page_script(t)
    if request and request.page not in site_pages():
        request = replace(request, page=path)
    if request is None or request.page != path:
        request = Request(page=path, query=st.query_params.to_dict())
    reply = reply_to(request, st.session_state[_SCREEN], t)
    # A new session, as after a restart, sees the browser's request only once mounted.
    if _mount(reply) != sent:
        st.rerun()


def _run_page_script(t: Words) -> str:
    # Copies, because Streamlit marks the page that a run may call.
    current = st.navigation([copy(page) for page in _streamlit_pages(t)], position="hidden")
    current.run()
    return current.url_path


@cache
def _streamlit_pages(t: Words) -> list[st.Page]:
    """Each looks its script up on disk, which would be a third of the work of every tap."""
    return [
        st.Page(
            SITE / "pages" / page.script,
            title=page.window_title(t),
            url_path=page.path or None,
            default=not page.path,
        )
        for page in site_pages().values()
    ]


def _mount(reply: dict[str, Any]) -> object:
    # Registered on every run because the registry belongs to the runtime, not to the module.
    book = st.components.v2.component("book", js=assets.LOADER, isolate_styles=False)
    data = {"folder": assets.FOLDER, "scripts": assets.SCRIPTS, "reply": reply}
    # In a list, because Streamlit searches a bare dict for dataframes, which loads pandas.
    return book(key=_BOOK, data=[data], on_request_change=lambda: None).get("request")
