"""Serves the scripts and styles, under a name that changes whenever they do."""

from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_scripts = {path.name: path.read_bytes() for path in sorted(STATIC.glob("js/*.js"))}
_files = {
    **_scripts,
    # Joined in name order, so that the page waits for one style sheet and not ten.
    "book.css": b"\n".join(path.read_bytes() for path in sorted(STATIC.glob("css/*.css"))),
    "icon.svg": (STATIC / "icon.svg").read_bytes(),
}
_version = sha256(b"".join(_files.values())).hexdigest()[:12]

FOLDER = f"book-assets/{_version}/"
SCRIPTS = tuple(_scripts)
LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")


async def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files:
        return Response(status_code=404)
    return Response(
        _files[name],
        media_type=MEDIA_TYPES[Path(name).suffix],
        headers={"Cache-Control": "public, max-age=31536000, immutable"},
    )


# Any prefix matches, so that the app also works under a sub-path.
ROUTES = [Route("/{prefix:path}book-assets/{version}/{name}", _serve)]
