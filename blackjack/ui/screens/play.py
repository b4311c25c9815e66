"""A guided game with the app's cards."""

from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.round import MOST_AT_THE_TABLE, Action, Phase, Round
from blackjack.engine.score_sheet import ScoreSheet
from blackjack.records.round_json import SavedRound, dump_round, load_round
from blackjack.text.round_sentences import coaching, dealer_story
from blackjack.text.sentences import error_message
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import View
from blackjack.ui.screens.with_sheets import (
    OPEN_SCORE_SHEET,
    ROUND,
    SET_ASIDE,
    SHEET,
    ScreenWithSheets,
    typed_names,
)


class Play(ScreenWithSheets):
    template = "play.html"
    url_keys = ("sheet", "hint")
    last_opened = "blackjack.open.play"
    watched = (SHEET, ROUND)
    edits = ("deal", "move")

    @property
    def _key(self) -> str:
        return ROUND + self.state["sheet"]

    def _current(self) -> tuple[SavedRound, Round] | None:
        """None when there is no round, or the sheet has been edited out from under it."""
        if not self.sheet or self._key not in self.stored:
            return None
        try:
            saved = load_round(self.stored[self._key])
            played = saved.replay(self.sheet.rules)
        except BlackjackError as error:
            self.unreadable[self._key] = error_message(self.t, error)
            return None
        recorded = len(self.sheet.winners)
        if played.phase is Phase.OVER:
            planned = self.sheet.schedule[recorded - 1] if recorded else None
        else:
            planned = self.sheet.next_round
        fits = planned and (planned.number, planned.players) == (saved.number, saved.players)
        return (saved, played) if fits else None

    def on_start(self, action: Fields) -> None:
        if self.sheet:
            return
        is_alone = action["who"] == "alone"
        names = [self.t("play.you")] if is_alone else typed_names(action["names"])
        if not is_alone and not 2 <= len(names) <= MOST_AT_THE_TABLE:
            raise BlackjackError("table_size", count=len(names), most=MOST_AT_THE_TABLE)
        self.keep_as_new(self.sheet_from_form(action, names, app_deals=is_alone), action)
        self.on_deal(action)

    def on_deal(self, action: Fields) -> None:
        current = self._current()
        is_in_play = current and current[1].phase is not Phase.OVER
        if is_in_play or not self.sheet or not (planned := self.sheet.next_round):
            return
        saved = SavedRound(planned.number, planned.players, seed=action["nonce"])
        saved.replay(self.sheet.rules)  # Refuses a sheet with more people than one deck serves.
        if self._key in self.unreadable:
            aside = SET_ASIDE + action["nonce"]
            self.stored[aside] = self.stored[self._key]
            self.unreadable[aside] = self.unreadable.pop(self._key)
        self.stored[self._key] = dump_round(saved)

    def on_move(self, action: Fields) -> None:
        current, move = self._current(), action.option("move", Action)
        # `at` says which moment the button was drawn for, so a repeat does nothing.
        if not (current and move and self.sheet) or action["at"] != str(len(current[1].log)):
            return
        saved, played = current
        is_at_21 = played.phase is Phase.PLAYERS and played.hands[played.turn].total == LIMIT
        if is_at_21 and move is Action.HIT and not self.state["warned"]:
            self.state["warned"] = "yes"
            return
        self.state.drop("warned")
        played = played.play(move)
        if self.sheet.app_deals:
            played = _with_dealer_played(played)
        self.stored[self._key] = dump_round(saved.caught_up(played))
        if played.phase is Phase.OVER:
            results = zip(saved.players, played.results, strict=True)
            self.keep(self.sheet.record(name for name, result in results if result.points))

    def view(self) -> View:
        current = self._current()
        view: View = super().view() | {"round": None, "most_people": MOST_AT_THE_TABLE}
        view["others"] = {k: s for k, s in view["others"].items() if ROUND + k in self.stored}
        # The Play tab opens this page, also for a host who was keeping score with real cards.
        kept = self.stored.get(OPEN_SCORE_SHEET, "")
        view["evening"] = None if ROUND + kept in self.stored else self.sheets.get(kept)
        if self.sheet and current:
            view |= self._round_view(self.sheet, *current)
        return view

    def _round_view(self, sheet: ScoreSheet, saved: SavedRound, played: Round) -> View:
        planned = sheet.schedule[saved.number - 1]
        players = [self.t("play.you")] if sheet.app_deals else saved.players
        names = [*players, planned.dealer or self.t("sheet.the_app")]
        wants_hint = self.state["hint"] and played.phase is Phase.PLAYERS
        return {
            "round": played,
            "planned": planned,
            "names": names,
            "coaching": coaching(self.t, played, names, is_alone=sheet.app_deals),
            "story": dealer_story(self.t, played, names),
            "hint": self._hint(played) if wants_hint else "",
        }

    def _hint(self, played: Round) -> str:
        # Imported late, so that NumPy is loaded only for those who ask.
        from blackjack.odds import chances
        from blackjack.text.odds_sentences import advice

        others = (hand for seat, hand in enumerate(played.players) if seat != played.turn)
        seen = Hand(tuple(card for hand in others for card in hand))
        found = chances(played.hands[played.turn], played.dealer_face_up, seen, played.rules)
        return advice(self.t, found)


def _with_dealer_played(played: Round) -> Round:
    """The dealer only ever has one legal action."""
    while played.phase in (Phase.HIDDEN_CARD, Phase.DEALER):
        played = played.play(*played.legal_actions)
    return played
