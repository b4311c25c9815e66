"""Spares the browser work that the export has done already.

Starting the app is mostly making dataclasses, compiling patterns, and reading TOML and Markdown.
Each depends on its text alone, so the export's rehearsal keeps the results. Any other text is
worked out as usual. This leans on the insides of the pinned Python, and is a module of its own in
the browser, so that it runs ahead of everything in `blackjack`.
"""

import gc
import marshal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

RESULTS = Path(__file__).with_name("head_start.marshal")
_BYTECODE_HEADER = 16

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


class _Importer:
    """Takes modules straight from the downloaded packs, since Pyodide's files are slow."""

    def __init__(self, bytecode_at: Callable[[str], Any]) -> None:
        self._bytecode_at = bytecode_at
        self._top = [str(RESULTS.parent)]

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        for folder in path or self._top:
            stem = f"{folder}/{name.rpartition('.')[2]}"
            for file, inside in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
                if bytecode := self._bytecode_at(file):
                    loader: Any = self
                    spec = ModuleSpec(name, loader, origin=file, loader_state=bytecode)
                    spec.submodule_search_locations, spec.has_location = inside, True
                    return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        bytecode = module.__spec__.loader_state.to_bytes()
        exec(marshal.loads(bytecode[_BYTECODE_HEADER:]), vars(module))


def _remember_dataclasses() -> None:
    dataclasses: Any = import_module("dataclasses")
    code_of = remembered("dataclass", lambda source: compile(source, "<string>", "exec"))
    dataclasses.exec = lambda source, *scopes: exec(code_of(source), *scopes)
    process = dataclasses._process_class

    def process_with_docstring(cls: type, *options: object) -> Any:
        """One that has none gets its signature written out, which is slow and never read."""
        cls.__doc__ = cls.__doc__ or cls.__name__
        return process(cls, *options)

    dataclasses._process_class = process_with_docstring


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


def start(module: str, bytecode_at: Callable[[str], Any] | None = None) -> Any:
    """Gives what `begin` in that module of this folder gives."""
    gc.disable()  # Until the first reply: what is imported stays, and is not worth searching.
    if bytecode_at:
        sys.meta_path.insert(0, _Importer(bytecode_at))
    _remember_dataclasses()
    _remember_patterns()
    _remember_toml()
    return import_module(f"blackjack.hosts.static.in_browser.{module}").begin(remembered)
