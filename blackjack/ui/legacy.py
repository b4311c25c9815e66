"""Runs the screens that have no typed state yet."""

from collections.abc import Mapping
from typing import Any, ClassVar

from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.text.catalogue import Words
from blackjack.text.sentences import error_message
from blackjack.ui import screen, seats
from blackjack.ui.fields import Fields
from blackjack.ui.link import Link
from blackjack.ui.request import Request
from blackjack.ui.screen import Download
from blackjack.ui.seats import DEALER, Builder, Hands, Seat, hand_code, read_hand_code

__all__ = ["DEALER", "Builder", "Download", "Seat", "hand_code"]
View = dict[str, Any]


class Screen(screen.Screen[Fields]):
    url_keys: ClassVar[tuple[str, ...]] = ()
    stores: ClassVar[tuple[str, ...]] = ()

    def __init__(self, request: Request, t: Words) -> None:
        super().__init__(request, t)
        self.request = request
        from_link = {key: request.query[key] for key in self.url_keys if key in request.query}
        self.state = Fields(from_link if request.state is None else request.state)
        self.stored = {k: v for each in self.stores for k, v in self.storage.under(each).items()}
        self._was = dict(self.stored)
        self.is_personal = True
        self.last_action = Fields()

    def arrive(self, link: Link) -> Fields:
        return self.state

    def open(self) -> None:
        view = self.view

        def with_screen() -> View:
            shown = view() | {"screen": self}
            for key in {*self._was, *self.stored}:
                self.storage.writes[key] = self.stored.get(key)
            return shown

        self.view = with_screen  # type: ignore[method-assign]
        apply = self.apply

        def from_tap(tap: Any) -> None:
            sent = {k: str(v) for k, v in tap.arguments.items()}
            if tap.action == "cards" and "cards" in sent:
                sent = {"seat": sent["seat"], sent["seat"]: sent["cards"]}
                sent["was"] = self.state[sent["seat"]]
            apply(Fields(sent | {"do": tap.action, "nonce": tap.nonce}))

        self.apply = from_tap  # type: ignore[method-assign, assignment]

    def link(self) -> Mapping[str, object]:
        return {key: self.state[key] for key in self.url_keys}

    def apply(self, action: Any) -> None:
        handler = getattr(self, f"on_{action['do']}", None)
        if handler is None:
            return
        self.last_action, self.problem = action, ""
        try:
            handler(action)
        except BlackjackError as error:
            self.problem = error_message(self.t, error)

    def on_set(self, action: Fields) -> None:
        self.state.update({key: action[key] for key in action if key not in ("do", "nonce")})

    def on_cards(self, action: Fields) -> None:
        self.on_set(action)

    def view(self) -> View:
        return {}


def read_seats(on: Screen, labels: Mapping[str, str]) -> tuple[Seat, ...]:
    return tuple(Seat(key, label, read_hand_code(on.state[key])) for key, label in labels.items())


def builder_for(on: Screen, drawn: tuple[Seat, ...], rules: HouseRules) -> Builder:
    return seats.builder_for(on.t, Hands(active=on.state["seat"], before=Hand()), drawn, rules)


Screen.switched_rules = property(lambda self: HouseRules(self.state["soft17"] == "hit"))  # type: ignore[attr-defined]
