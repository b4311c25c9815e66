"""Builds dataclasses from TOML, guided by their annotations, and names whatever does not fit."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from blackjack.engine.cards import Rank
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.text.catalogue import Words
from blackjack.text.sentences import error_message


def convert(value: Any, wanted: Any, where: str) -> Any:
    """Raises ValueError with a message that starts with `where`."""
    if get_origin(wanted) is UnionType:
        options = [option for option in get_args(wanted) if option is not NoneType]
        if len(options) == 1:
            return convert(value, options[0], where)
        by_type = {option.type: option for option in options}
        table = dict(_expect(value, dict, where))
        return convert(table, by_type[_one_of(table.pop("type", None), by_type, where)], where)
    if get_origin(wanted) is tuple:
        items = enumerate(_expect(value, list, where), start=1)
        return tuple(convert(item, get_args(wanted)[0], f"{where}[{at}]") for at, item in items)
    if wanted is Hand:
        ranks = _expect(value, str, where).split() or [""]
        return Hand.of(*(_one_of(rank, Rank, where) for rank in ranks))
    if is_dataclass(wanted):
        return _dataclass(_expect(value, dict, where), wanted, where)
    if issubclass(wanted, Enum):
        return wanted(_one_of(value, wanted, where))
    return _expect(value, wanted, where)


def _dataclass(table: dict[str, Any], wanted: Any, where: str) -> Any:
    known = {field.name: field for field in fields(wanted)}
    for name in table:
        _one_of(name, known, where)
    for name, field in known.items():
        if name not in table and field.default is MISSING and field.default_factory is MISSING:
            raise ValueError(f"{where}: `{name}` is missing")
    values = {name: convert(table[name], known[name].type, f"{where}.{name}") for name in table}
    try:
        return wanted(**values)
    except BlackjackError as error:
        raise ValueError(f"{where}: {error_message(Words(), error)}") from None
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def _expect(value: Any, kind: type, where: str) -> Any:
    if type(value) is not kind:
        raise ValueError(f"{where}: expected {kind.__name__}, found {value!r}")
    return value


def _one_of(value: Any, options: Any, where: str) -> Any:
    names = [str(option) for option in options]
    if value not in names:
        raise ValueError(f"{where}: {value!r} is not one of {', '.join(names)}")
    return value
