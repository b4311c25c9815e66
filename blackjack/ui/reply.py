"""Answers a request. The same request always gets the same reply, so resending is harmless."""

import logging
from dataclasses import asdict
from typing import Any

from blackjack.text.catalogue import Words
from blackjack.ui.rendering import render
from blackjack.ui.request import Request
from blackjack.ui.screen import Screen
from blackjack.ui.sitemap import site_pages

_log = logging.getLogger(__name__)


class _Trouble(Screen):
    template = "trouble.html"


def reply_to(request: Request, screen_type: type[Screen], t: Words) -> dict[str, Any]:
    try:
        return _reply(screen_type(request, t))
    except Exception:
        # A learner gets a sentence and keeps what was stored; the host gets the traceback.
        _log.exception("Could not draw /%s", request.page)
        return _reply(_Trouble(request, t))


def _reply(screen: Screen) -> dict[str, Any]:
    request = screen.request
    for action in request.actions:
        screen.apply(action)
    view = screen.view()
    page = site_pages()[request.page]
    return {
        "ack": request.id,
        "page": request.page,
        "lang": screen.t.lang,
        "title": page.window_title(screen.t),
        "html": render(screen.t, screen.template, screen=screen, page=page, **view),
        "state": screen.state,
        "query": {key: screen.state[key] for key in screen.url_keys if screen.state[key]},
        "stores": screen.stores,
        "writes": {
            key: screen.stored.get(key)
            for key in {**request.stored, **screen.stored}
            if screen.stored.get(key) != request.stored.get(key)
        },
        "download": screen.download and asdict(screen.download),
    }
