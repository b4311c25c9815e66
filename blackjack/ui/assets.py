"""The scripts and styles that every host serves."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
STYLE_SHEET = "app.css"


def files() -> dict[str, bytes]:
    """By address. Those in a folder belong to one page, which fetches them itself."""
    scripts, styles = STATIC / "js", STATIC / "css"
    return {
        **{
            js.relative_to(scripts).as_posix(): js.read_bytes()
            for js in sorted(scripts.rglob("*.js"))
        },
        **{
            f"{folder.name}.css": _joined(folder)
            for folder in sorted(styles.iterdir())
            if folder.is_dir()
        },
        STYLE_SHEET: _joined(styles),
        "icon.svg": (STATIC / "icon.svg").read_bytes(),
    }


def shared_scripts() -> list[str]:
    """Those that every page needs. Asking for all at once saves a round trip a level of imports."""
    return sorted(path.name for path in STATIC.glob("js/*.js"))


def _joined(folder: Path) -> bytes:
    """In name order, so that a page waits for one style sheet and not ten."""
    return b"\n".join(path.read_bytes() for path in sorted(folder.glob("*.css")))
