"""The two typefaces that the Streamlit host finds among Streamlit's own files."""

import json
from itertools import product

from blackjack.hosts.static import pins
from blackjack.hosts.static.archives import Files
from blackjack.hosts.static.downloads import Downloads

_FAMILIES = {"Source Sans": pins.SANS, "Source Serif": pins.SERIF}
# Players' names may need the second. Other scripts fall back on the device's own fonts.
_ALPHABETS = ("latin", "latin-ext")


def fonts(downloads: Downloads) -> Files:
    """`fonts.css`, and the files that it names."""
    files, rules = {}, []
    for (family, pin), alphabet, style in product(
        _FAMILIES.items(), _ALPHABETS, ("normal", "italic")
    ):
        name = f"{pin.name.split('/')[-1]}-{alphabet}-wght-{style}.woff2"
        files[name] = downloads[pin][f"files/{name}"]
        letters = json.loads(downloads[pin]["unicode.json"])[alphabet]
        rules.append(
            f'@font-face{{font-family:"{family}";font-style:{style};font-weight:200 900;'
            f"font-display:swap;src:url({name});unicode-range:{letters}}}"
        )
    return files | {"fonts.css": "\n".join(rules).encode()}
