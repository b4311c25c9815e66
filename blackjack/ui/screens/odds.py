"""“Should I hit?”: the chances for one hand, and the chart for all of them."""

from dataclasses import replace

from blackjack.engine.errors import BlackjackError
from blackjack.odds import chances, rule_of_thumb
from blackjack.odds.chart import UP_CARDS, chart
from blackjack.odds.position import beaten_finishes
from blackjack.odds.unseen import unseen_cards
from blackjack.text.odds_sentences import advice
from blackjack.text.sentences import error_message
from blackjack.ui.legacy import Builder, Screen, View, builder_for, read_seats


class Odds(Screen):
    template = "odds.html"
    url_keys = ("hand", "up", "seen", "soft17", "view")

    def view(self) -> View:
        rules = self.switched_rules
        view: View = {"thumb": rule_of_thumb, "rules": rules, "chart": None, "chances": None}
        if self.state["view"] == "chart":
            return view | {"chart": chart(rules), "up_cards": UP_CARDS}
        labels = {key: self.t(f"odds.seat.{key}") for key in ("hand", "up", "seen")}
        hand, up, seen = read_seats(self, labels)
        builder = builder_for(self, (hand, replace(up, holds_one_card=True), seen), rules)
        return view | {"builder": builder} | self._answer(builder)

    def _answer(self, builder: Builder) -> View:
        hand, up, seen = (seat.hand for seat in builder.seats)
        if hand.is_bust:
            return {"text": self.t("odds.already_bust", total=hand.total)}
        if not (hand and up):
            return {"text": self.t("odds.need_up" if hand else "odds.need_hand")}
        try:
            found = chances(hand, up, seen=seen, rules=builder.rules)
        except BlackjackError as error:
            return {"text": error_message(self.t, error)}
        return {
            "text": advice(self.t, found),
            "chances": found,
            "unseen": unseen_cards(hand, up, seen),
            "beaten": beaten_finishes(hand, up, builder.rules),
        }
