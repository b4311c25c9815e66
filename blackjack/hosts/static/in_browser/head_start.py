"""Spares the browser work that the export has done already.

Starting the app is mostly making dataclasses, compiling patterns, and reading TOML and Markdown.
Each depends on its text alone, so the export's rehearsal keeps the results. Any other text is
worked out as usual. This leans on the insides of the pinned Python, and is a module of its own in
the browser, so that it runs ahead of everything in `blackjack`.
"""

import gc
import marshal
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

RESULTS = Path(__file__).with_name("head_start.marshal")

is_rehearsal = not RESULTS.exists()
results: dict[tuple[object, ...], bytes] = (
    {} if is_rehearsal else marshal.loads(RESULTS.read_bytes())
)


def remembered(name: str, work: Callable[..., Any]) -> Callable[..., Any]:
    def recall(*given: object) -> Any:
        key = (name, *given)
        if is_rehearsal and key not in results:
            results[key] = marshal.dumps(work(*given))
        return marshal.loads(results[key]) if key in results else work(*given)

    return recall


def _remember_dataclasses() -> None:
    code_of = remembered("dataclass", lambda source: compile(source, "<string>", "exec"))
    vars(import_module("dataclasses"))["exec"] = lambda source, *scopes: exec(
        code_of(source), *scopes
    )


def _remember_patterns() -> None:
    compiler: Any = import_module("re._compiler")

    def translate(pattern: str | bytes, flags: int) -> tuple[object, ...]:
        """As `re._compiler.compile`, up to its last line."""
        parsed = compiler._parser.parse(pattern, flags)
        code = [int(step) for step in compiler._code(parsed, flags)]
        numbers, count = parsed.state.groupdict, parsed.state.groups
        names = {number: name for name, number in numbers.items()}
        by_number = tuple(names.get(number) for number in range(count))
        return int(flags | parsed.state.flags), code, count - 1, numbers, by_number

    translated = remembered("pattern", translate)
    compiler.compile = lambda pattern, flags=0: compiler._sre.compile(
        pattern, *translated(pattern if isinstance(pattern, bytes) else str(pattern), int(flags))
    )


def _remember_toml() -> None:
    toml: Any = import_module("tomllib")
    toml.loads = remembered("toml", toml.loads)


def start(module: str) -> Any:
    """Gives what `begin` in that module of this folder gives."""
    gc.disable()  # Until the first reply: what is imported stays, and is not worth searching.
    _remember_dataclasses()
    _remember_patterns()
    _remember_toml()
    return import_module(f"blackjack.hosts.static.in_browser.{module}").begin(remembered)
