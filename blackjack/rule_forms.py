"""House rules into and out of links, JSON and command-line flags."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from blackjack.engine.house_rules import HouseRules


class Switch(NamedTuple):
    name: str
    """The field of `HouseRules`, and its key in JSON."""
    flag: str
    link_key: str
    link_on: str
    link_off: str


SWITCHES = (Switch("dealer_hits_soft_17", "--dealer-hits-soft-17", "soft17", "hit", "stand"),)
FLAGS = tuple(switch.flag for switch in SWITCHES)


def to_link(rules: HouseRules, *, spell_out: bool = False) -> dict[str, str]:
    """A standard rule is left out, unless the link must hold against the reader's own setting."""
    return {
        switch.link_key: switch.link_on if getattr(rules, switch.name) else switch.link_off
        for switch in SWITCHES
        if spell_out or getattr(rules, switch.name)
    }


def from_link(query: Mapping[str, str]) -> HouseRules | None:
    """None when the link names no rule."""
    if not any(query.get(each.link_key) in (each.link_on, each.link_off) for each in SWITCHES):
        return None
    return _rules(lambda switch: query.get(switch.link_key) == switch.link_on)


def to_json(rules: HouseRules) -> dict[str, bool]:
    return {switch.name: getattr(rules, switch.name) for switch in SWITCHES}


def from_json(read_boolean: Callable[[str], bool]) -> HouseRules:
    """`read_boolean` gives the value of a key, or raises the format's own error."""
    return _rules(lambda switch: read_boolean(switch.name))


def from_flags(flags: Container[str]) -> HouseRules:
    return _rules(lambda switch: switch.flag in flags)


def _rules(is_on: Callable[[Switch], bool]) -> HouseRules:
    return HouseRules(**{switch.name: is_on(switch) for switch in SWITCHES})
