"""Serves the scripts and styles, under a name that changes whenever they do."""

from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blackjack.ui import assets

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HOST_SCRIPT = "streamlit-host.js"

_files = assets.files() | {_HOST_SCRIPT: (STATIC / _HOST_SCRIPT).read_bytes()}
_files[assets.STYLE_SHEET] += (STATIC / "frame.css").read_bytes()
_version = sha256(b"".join(_files.values())).hexdigest()[:12]

LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")
FOR_THE_LOADER = {
    "folder": f"app-assets/{_version}/",
    "scripts": [*assets.shared_scripts(), _HOST_SCRIPT],
    "style": assets.STYLE_SHEET,
}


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
ROUTES = [Route("/{prefix:path}app-assets/{version}/{name:path}", _serve)]
