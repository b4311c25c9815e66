"""Makes Streamlit's own page and scripts fit for a phone: smaller, and working from iOS 17."""

import gzip
import re
from functools import cache
from html import escape

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blackjack.hosts.streamlit.routes import STATIC
from blackjack.text.catalogue import LANGUAGES, Words

_SCRIPT_OR_STYLE = re.compile(r"/static/(js|css)/[\w.-]+\.(js|css)$")
# Streamlit fetches this font, 0.37 MB, for widgets that the app does not have.
_ICON_FONT = re.compile(rb"@font-face\{font-family:Material Symbols[^}]*\}")


class FrontEndForPhones:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressed: dict[str, bytes] = {}
        """By file name, which holds a hash of the contents."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "GET":
            return await self._app(scope, receive, send)
        asked = Headers(scope=scope)
        is_page = "text/html" in asked.get("accept", "")
        is_script = "gzip" in asked.get("accept-encoding", "") and _SCRIPT_OR_STYLE.search(
            scope["path"]
        )
        if "range" in asked or not (is_page or is_script):
            return await self._app(scope, receive, send)
        start, body = await self._whole_response(scope, receive)
        headers = MutableHeaders(scope=start)
        if start["status"] == 200:
            if is_script:
                body = await self._smaller(scope["path"].rpartition("/")[2], body)
                headers.update({"content-encoding": "gzip", "vary": "Accept-Encoding"})
            elif headers.get("content-type", "").startswith("text/html"):
                body = body.replace(b"</title>", b"</title>" + _for_old_browsers(), 1)
            headers["content-length"] = str(len(body))
        await send(start)
        return await send({"type": "http.response.body", "body": body})

    async def _whole_response(self, scope: Scope, receive: Receive) -> tuple[Message, bytes]:
        """Never "not modified", since a browser may hold the page as Streamlit wrote it."""
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        left_out = (b"accept-encoding", b"if-none-match", b"if-modified-since")
        headers = [header for header in scope["headers"] if header[0] not in left_out]
        await self._app({**scope, "headers": headers, "extensions": {}}, receive, collect)
        return messages[0], b"".join(message.get("body", b"") for message in messages[1:])

    async def _smaller(self, name: str, body: bytes) -> bytes:
        if name not in self._compressed:
            wanted = _ICON_FONT.sub(b"", body) if name.endswith(".css") else body
            self._compressed[name] = await run_in_threadpool(gzip.compress, wanted, 6)
        return self._compressed[name]


@cache
def _for_old_browsers() -> bytes:
    said = "".join(
        f'<p lang="{lang}">{escape(Words(lang)("site.old_browser"))}</p>' for lang in LANGUAGES
    )
    script = (STATIC / "old-browsers.js").read_text(encoding="utf-8")
    return f'<script data-too-old="{escape(said)}">{script}</script>'.encode()
