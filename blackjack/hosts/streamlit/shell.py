"""Streamlit's part: route to a page, and carry requests and replies through one component."""

from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any

import streamlit as st

from blackjack.hosts.streamlit import routes
from blackjack.hosts.streamlit.reach import reach_of_server
from blackjack.hosts.streamlit.turns import reply_in_turn, turn
from blackjack.paths import SITE
from blackjack.text.catalogue import DEFAULT_LANGUAGE, Words, match_language
from blackjack.ui.reach import Reach
from blackjack.ui.request import Request
from blackjack.ui.sitemap import site_pages

_COMPONENT = "blackjack"
_PATH = "path"


def show(path: str | None = None) -> None:
    """What a script in `pages/` calls. One that serves several paths names none.

    The shell mounts the component afterwards: one mounted by a page would be torn down,
    with the visitor's focus, at every page switch.
    """
    if path is not None:
        st.session_state[_PATH] = path


def main() -> None:
    sent = st.session_state.get(_COMPONENT, {}).get("request")
    request = Request.from_browser(sent)
    lang = (
        match_language(request.lang if request else st.query_params.get("lang"))
        or match_language(st.context.locale)
        or DEFAULT_LANGUAGE
    )
    path = _run_page_script(Words(lang))
    # A request is answered whatever its page: it may carry taps from one that has been left.
    request = request or Request(page=path, query=st.query_params.to_dict())
    if request.page == "phone":
        request = replace(request, reach=_reach(path))
    # A new session, as after a restart, sees the browser's request only once mounted.
    if _mount(reply_in_turn(replace(request, lang=lang))) != sent:
        st.rerun()


def _reach(path: str) -> Reach:
    front_page = (st.context.url or "").removesuffix(path).rstrip("/") + "/"
    options = (st.get_option(f"server.{name}") for name in ("address", "port", "baseUrlPath"))
    return reach_of_server(front_page, *options)


def _run_page_script(t: Words) -> str:
    # Copies, because Streamlit marks the page that a run may call.
    current = st.navigation([copy(page) for page in _streamlit_pages(t)], position="hidden")
    st.session_state[_PATH] = current.url_path
    current.run()
    return str(st.session_state[_PATH])


@cache
def _streamlit_pages(t: Words) -> list[st.Page]:
    """Each looks its script up on disk, which would be a third of the work of every tap."""
    with turn:
        titles = {path: page.window_title(t) for path, page in site_pages().items()}
    return [
        st.Page(
            SITE / "pages" / f"{page.name}.py",
            title=titles[page.path],
            url_path=page.path or None,
            default=not page.path,
        )
        for page in site_pages().values()
    ]


def _mount(reply: dict[str, Any]) -> object:
    # Registered on every run because the registry belongs to the runtime, not to the module.
    component = st.components.v2.component(_COMPONENT, js=routes.LOADER, isolate_styles=False)
    data = routes.FOR_THE_LOADER | {"reply": reply}
    # In a list, because Streamlit searches a bare dict for dataframes, which loads pandas.
    return component(key=_COMPONENT, data=[data], on_request_change=lambda: None).get("request")
