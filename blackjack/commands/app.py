"""`blackjack app`: start the web app."""

from blackjack.commands.arguments import Call

_PORTS = range(1, 65536)


def run(call: Call) -> int:
    if call.words:
        raise call.usage_error("extra", call.words[0])
    port = _port(call)
    # Streamlit is slow to load, so the arguments are checked first.
    from blackjack.hosts.streamlit.launch import serve

    serve(call.t, port, call.has("--lan"), not call.has("--no-browser"))
    return 0


def _port(call: Call) -> int | None:
    typed = call.options.get("--port")
    if typed is None:
        return None
    if not (typed.isdecimal() and len(typed) <= len(str(_PORTS[-1])) and int(typed) in _PORTS):
        raise call.usage_error("port", typed)
    return int(typed)
