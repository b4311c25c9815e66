"""Does a first visit's work on the server while the browser is busy with Streamlit's script."""

from functools import cache
from threading import Lock, Thread

from blackjack.hosts.streamlit import routes

_drawing = Lock()


@cache
def start_warm_up() -> None:
    """Once. Any sooner, it would hold up the sending of that script."""

    def work() -> None:
        warm_up()
        routes.compress_everything()

    Thread(target=work, daemon=True).start()


def warm_up() -> None:
    """Every run waits for this: threads that enter one package by two modules can deadlock."""
    with _drawing:
        _draw_front_page()


@cache
def _draw_front_page() -> None:
    """For its imports, lesson files and templates."""
    from blackjack.ui.reply import reply_to
    from blackjack.ui.request import Request

    reply_to(Request("", query={"hand": "A,6"}))
