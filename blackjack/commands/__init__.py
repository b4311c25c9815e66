"""The command line's commands. Each is a module here with `run(call) -> int`."""

from blackjack.rule_forms import FLAGS

# A new command is a row here, its module, and `[help]` texts in `text/*/cli.toml`.
OPTIONS_BY_COMMAND = {
    "app": ("--port", "--lan", "--no-browser"),
    "ask": FLAGS,
    "check": FLAGS,
    "score": ("--dealer", *FLAGS),
    "odds": ("--up", "--seen", *FLAGS),
    "standings": (),
    "export": (),
}
SHARED_OPTIONS = ("--lang", "--json", "--help", "--version")
OPTIONS_WITH_A_VALUE = ("--lang", "--port", "--dealer", "--up", "--seen")
DEFAULT_COMMAND = "app"
