import shlex
import sys
from types import SimpleNamespace

import pytest

from blackjack import __version__
from blackjack.commands import OPTIONS_BY_COMMAND
from blackjack.text.catalogue import LANGUAGES, Words


@pytest.fixture(autouse=True)
def served(monkeypatch):
    calls = []
    launch = SimpleNamespace(serve=lambda *arguments: calls.append(arguments))
    monkeypatch.setitem(sys.modules, "blackjack.hosts.streamlit.launch", launch)
    return calls


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", (Words("en"), None, False, True)),
        ("--lan --lang no", (Words("nb"), None, True, True)),
        ("--port 8600 app --no-browser", (Words("en"), 8600, False, False)),
    ],
)
def test_app_starts_the_server(blackjack, served, line, expected):
    assert blackjack(*line.split()).status == 0
    assert served == [expected]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("chek A 6", "check"),
        ("banana", "banana"),
        ("check A 6 --jsno", "--json"),
        ("check A 6 --port 1", "--port"),
        ("check A 6 --lang sv", "sv"),
        ("check A 6 --dealer-hits-soft-17=no", "--dealer-hits-soft-17"),
        ("check - A 6", "-"),
        ("score K,9", "--dealer"),
        ("score K,9 --dealer", "--dealer"),
        ("score --dealer K,8", "--dealer"),
        ("score --dealer K,8 --dealer K,7 K,9", "--dealer"),
        ("score --dealer K,8 K 9", '"K 9"'),
        ("score --dealer K,8 K,9=19", "K,9=19"),
        ("odds 10 6", "--up"),
        ("app now", "now"),
        ("app --port 70000", "70000"),
        ("app --port x", "x"),
    ],
)
def test_a_usage_error_is_one_line_that_names_the_cause(blackjack, served, lang, line, named):
    language = [] if "--lang" in line else ["--lang", lang]
    ran = blackjack(*language, *line.split())
    assert (ran.status, ran.out, ran.err.count("\n"), served) == (2, "", 1, [])
    assert named in ran.err
    assert blackjack("--json", *line.split()).objects[0]["error"] == "usage"


@pytest.mark.parametrize("text", [["- A 6"], ["--", "-A", "6"], ["A", "-", "6"]])
def test_a_dash_can_be_part_of_a_hand(blackjack, text):
    assert blackjack("--json", "check", *text).objects[0]["total"] == 17


def test_version(blackjack):
    assert blackjack("--version").out == f"blackjack {__version__}\n"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("command", OPTIONS_BY_COMMAND)
def test_help_lists_every_command_and_option(blackjack, command, lang):
    assert f"\n  {command} " in blackjack("help", "--lang", lang).out
    out = blackjack(command, "-h", "--lang", lang).out
    assert [option for option in OPTIONS_BY_COMMAND[command] if option not in out] == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("page", ["overview", "app", "ask", "check", "score", "odds"])
def test_the_examples_in_the_help_work(blackjack, page, lang):
    examples = Words(lang)(f"cli.help.{page}").strip().split("\n\n")[-1].splitlines()[1:]
    assert examples
    for example in examples:
        command = shlex.split(example.split("|")[-1])
        assert blackjack(*command[1:], stdin=b"A 6").status == 0, example
