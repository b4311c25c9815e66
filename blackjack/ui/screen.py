"""The base of every page: a function from a request to what is drawn and stored."""

from dataclasses import dataclass
from typing import Any, ClassVar

from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules
from blackjack.text.catalogue import Words
from blackjack.text.sentences import error_message
from blackjack.ui.fields import Fields
from blackjack.ui.request import Request

View = dict[str, Any]


@dataclass(frozen=True)
class Download:
    name: str
    media_type: str
    text: str


class Screen:
    """Lives for one request. An action `{"do": "save"}` calls `on_save`."""

    template: ClassVar[str]
    url_keys: ClassVar[tuple[str, ...]] = ()
    """The parts of `state` that the address carries."""
    stores: ClassVar[tuple[str, ...]] = ()
    """Prefixes of the browser-storage keys that this screen reads and writes."""

    def __init__(self, request: Request, t: Words) -> None:
        self.request = request
        self.t = t
        from_link = {key: request.query[key] for key in self.url_keys if key in request.query}
        self.state = Fields(from_link if request.state is None else request.state)
        self.stored = dict(request.stored)
        self.notices: list[str] = []
        self.last_action = Fields()
        self.problem = ""
        """Why `last_action` was refused."""
        self.download: Download | None = None

    def apply(self, action: Fields) -> None:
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
        """The hand builder sends a seat's whole list of cards."""
        self.on_set(action)

    def view(self) -> View:
        """What the template is given."""
        return {}

    @property
    def switched_rules(self) -> HouseRules:
        """For the screens that show the soft-17 switch."""
        return HouseRules(dealer_hits_soft_17=self.state["soft17"] == "hit")
