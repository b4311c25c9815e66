"""Finds, by reading the source, every error it can raise and the fields that it gives."""

import ast
from typing import NamedTuple

# Shorthands whose first argument is the cause: the code of each, and the fields it adds.
SHORTHANDS = {
    "IllegalActionError": ("illegal_action", set()),
    "unreadable": ("unreadable", set()),
    "ambiguous": ("ambiguous", {"part"}),
    "incomplete": ("incomplete", set()),
    "unknown_card": ("unknown_card", {"part"}),
    "usage_error": ("usage", {"part", "command"}),
}


class Raised(NamedTuple):
    key: str
    fields: set
    where: str


def raised_errors(package):
    for path in sorted(package.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            given = {keyword.arg: keyword.value for keyword in call.keywords}
            for key, added in _keys(call, given, tree):
                yield Raised(f"errors.{key}", given.keys() | added, f"{path.name}:{call.lineno}")


def _keys(call, given, tree):
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    if name == "BlackjackError":
        causes = (
            [f".{each}" for each in _strings(given["cause"], tree)] if "cause" in given else [""]
        )
        return [(code + cause, set()) for code in _strings(call.args[0], tree) for cause in causes]
    if name in SHORTHANDS:
        code, added = SHORTHANDS[name]
        return [(f"{code}.{cause}", added) for cause in _strings(call.args[0], tree)]
    if name == "Format":
        return [(f"unreadable.{given['foreign'].value}", set())]
    if name == "_refuse_role":
        return [(f"ambiguous.{call.args[2].value}", SHORTHANDS["ambiguous"][1])]
    if name == "_unknown":
        return [(f"usage.{call.args[1].value}", SHORTHANDS["usage_error"][1])]
    return []


def _strings(node, tree):
    """What an expression can be: a literal, either arm of a condition, or a variable's values."""
    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp():
            return _strings(node.body, tree) | _strings(node.orelse, tree)
        case ast.Name() if tree:
            assignments = (each for each in ast.walk(tree) if isinstance(each, ast.Assign))
            values = [a.value for a in assignments if getattr(a.targets[0], "id", "") == node.id]
            return {text for value in values for text in _strings(value, None)}
    return set()
