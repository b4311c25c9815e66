"""The command line's commands. Each is a module here with `run(call) -> int`."""

# A new command is a row here, its module, and `[help]` texts in `text/*/cli.toml`.
OPTIONS_BY_COMMAND = {
    "app": ("--port", "--lan", "--no-browser"),
    "ask": ("--dealer-hits-soft-17",),
    "check": ("--dealer-hits-soft-17",),
    "score": ("--dealer", "--dealer-hits-soft-17"),
    "odds": ("--up", "--seen", "--dealer-hits-soft-17"),
    "standings": (),
    "export": (),
}
SHARED_OPTIONS = ("--lang", "--json", "--help", "--version")
OPTIONS_WITH_A_VALUE = ("--lang", "--port", "--dealer", "--up", "--seen")
DEFAULT_COMMAND = "app"
