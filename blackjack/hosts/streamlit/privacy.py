"""The one request to another host that no Streamlit setting turns off."""

from functools import cache

from streamlit import net_util


def forgo_public_address() -> None:
    """Streamlit asks a web service for it whenever a WebSocket comes from an unknown origin."""
    net_util.get_external_ip = cache(lambda: None)  # Of the same type as the original.
