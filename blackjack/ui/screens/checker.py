"""The checker: a hand, perhaps a dealer's hand, and perhaps a typed question."""

from contextlib import suppress

from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand, Kind
from blackjack.notation import MAX_CHARACTERS, read
from blackjack.teaching.reference import LONGEST_SEARCH, search
from blackjack.teaching.totals import hands_making
from blackjack.text.answers import answer, read_as
from blackjack.text.sentences import dealer_reason, error_message
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import DEALER, Screen, View, builder_for, hand_code, read_seats


class Checker(Screen):
    template = "checker.html"
    url_keys = ("hand", DEALER, "soft17", "seat", "ask")

    @property
    def _typing_into(self) -> str:
        return DEALER if self.state["seat"] == DEALER else "hand"

    def on_cards(self, action: Fields) -> None:
        super().on_cards(action)
        self.state.drop("typed", "ask")

    def on_type(self, action: Fields) -> None:
        # The "1" on the way to "17" reads as an ace, which must not outlive its word.
        if _is_same_word(self.state["typed"], action["typed"]):
            self.state[self._typing_into] = self.state["before_word"]
        self.state["before_word"] = self.state[self._typing_into]
        self.state["typed"] = action["typed"]
        self.state.drop("ask", "was")
        with suppress(BlackjackError):  # `view` explains it, and the hand stays as it was.
            reading = read(action["typed"], self.t.lang)
            self.state[self._typing_into] = hand_code(reading.hand)
            self.state["ask"] = action["typed"] if reading.claim else ""

    def on_toggle_dealer(self, action: Fields) -> None:
        had_dealer = self._has_dealer
        self.state.drop(DEALER, "seat", "compare", "typed", "ask", "was")
        if not had_dealer:
            self.state["seat"] = DEALER

    @property
    def _has_dealer(self) -> bool:
        return bool(self.state[DEALER] or self.state["compare"] or self.state["seat"] == DEALER)

    def view(self) -> View:
        if self.state["ask"] and not self.state["typed"]:
            self._open_linked_question()
        labels = {"hand": self.t("hand.player")}
        if self._has_dealer:
            labels[DEALER] = self.t("hand.the_dealer")
            self.state["compare"] = "yes"
        if self.state["seat"] != DEALER:
            self.state.drop("seat")
        builder = builder_for(self, read_seats(self, labels), self.switched_rules)
        return {"builder": builder, "has_dealer": self._has_dealer, "typed": self._typed_view()}

    def _open_linked_question(self) -> None:
        if self.state[self._typing_into]:
            self.state.update(typed=self.state["ask"], before_word=self.state[self._typing_into])
        else:
            self.on_type(Fields(typed=self.state["ask"]))

    def _typed_view(self) -> View:
        view: View = dict.fromkeys(("read_as", "answer", "error", "search", "term", "hands"), "")
        if not self.state["typed"].strip():
            return view
        try:
            reading = read(self.state["typed"][: MAX_CHARACTERS + 1], self.t.lang)
        except BlackjackError as error:
            self.state.drop("ask")
            return view | self._explain(error)
        if hand_code(reading.hand) != self.state[self._typing_into]:
            # The other language reads these letters differently. The cards are what counts.
            self.state.drop("typed", "ask")
            return view
        return view | {
            "read_as": read_as(self.t, reading),
            "answer": answer(self.t, reading, self.switched_rules),
        }

    def _explain(self, error: BlackjackError) -> View:
        total, kind = error.fields.get("total"), error.fields.get("kind")
        if error.code == "total_only" and isinstance(total, int):
            kind = kind if isinstance(kind, Kind) else None
            if hands := hands_making(total, kind):
                return {"term": self._term(hands), "hands": hands}
        text = self.state["typed"].strip()
        is_about_a_rule = len(text.split()) > 2 and len(text) <= LONGEST_SEARCH and search(text)
        return {"error": error_message(self.t, error), "search": text if is_about_a_rule else ""}

    def _term(self, hands: list[Hand]) -> str:
        """What a total means and what the dealer does on it, from hands that make it."""
        kind, *other_kinds = {hand.kind for hand in hands}
        meaning = self.t(f"checker.term.{'any' if other_kinds else kind}", total=hands[0].total)
        rules = self.switched_rules
        softest = max(hands, key=lambda hand: hand.is_soft)
        return f"{meaning} {dealer_reason(self.t, softest, rules)} {self.t('checker.term.tap')}"


def _is_same_word(before: str, now: str) -> bool:
    """Whether the last word only grew, or lost a letter to Backspace."""
    grew = now.startswith(before) and before[-1:].isalnum() and now[len(before) :][:1].isalnum()
    return grew or (now == before[:-1] and before[-1:].isalnum())
