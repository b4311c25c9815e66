"""Where `app.py`, `pages/` and `lesson_content/` are: inside a wheel, or beside the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
