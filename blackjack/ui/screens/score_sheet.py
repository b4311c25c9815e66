"""Keeping score for real cards."""

import base64
from collections.abc import Callable

from blackjack.engine.score_sheet import MOST_PEOPLE, ScoreSheet
from blackjack.engine.seating import PlannedRound
from blackjack.records import sheet_json
from blackjack.records.sheet_csv import sheet_csv
from blackjack.records.sheet_history import History
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import DEALER, Builder, Download, View, builder_for, read_seats
from blackjack.ui.screens.with_sheets import (
    NEW,
    OPEN_SCORE_SHEET,
    ROUND,
    SHEET,
    ScreenWithSheets,
    typed_names,
)

SEPARATORS = {"comma": ",", "semicolon": ";"}


class ScoreKeeper(ScreenWithSheets):
    template = "score_sheet.html"
    last_opened = OPEN_SCORE_SHEET
    edits = ("save", "undo", "reseat", "stop", "extend", "delete")

    @property
    def _round(self) -> PlannedRound | None:
        """The one being ticked: an earlier one under correction, or else the next."""
        if not self.sheet:
            return None
        number = self.state.integer_or_none("correcting", range(1, len(self.sheet.winners) + 1))
        return self.sheet.schedule[number - 1] if number else self.sheet.next_round

    def _edit(self, change: Callable[[ScoreSheet], ScoreSheet], said: str, number: int = 0) -> None:
        if self.sheet:
            self.keep(change(self.sheet))
            self.state.keep_only("sheet")
            self.state.update(said=said, round=str(number))

    def on_start(self, action: Fields) -> None:
        if not self.sheet:
            names = typed_names(action["names"])
            self.keep_as_new(self.sheet_from_form(action, names, app_deals=False), action)
            self.state["said"] = "started"

    def on_save(self, action: Fields) -> None:
        planned = self._round
        if not planned or action["round"] != str(planned.number):
            return
        winners = [name for at, name in enumerate(planned.players) if self.state[f"won{at}"]]
        if self.state["correcting"]:
            self._edit(lambda s: s.correct(planned.number, winners), "round", planned.number)
        else:
            self._edit(lambda sheet: sheet.record(winners), "round", planned.number)

    def on_correct(self, action: Fields) -> None:
        self.state.keep_only("sheet")
        self.state["correcting"] = action["round"]
        if action["round"] and self.sheet and (planned := self._round):
            for at, name in enumerate(planned.players):
                self.state[f"won{at}"] = "on" * (name in self.sheet.winners[planned.number - 1])

    def on_undo(self, action: Fields) -> None:
        self._edit(lambda sheet: History(sheet).undo().sheet, "undone")

    def on_stop(self, action: Fields) -> None:
        self._edit(ScoreSheet.stop, "changed")

    def on_extend(self, action: Fields) -> None:
        self._edit(ScoreSheet.add_rotation, "changed")

    def on_reseat(self, action: Fields) -> None:
        self._edit(lambda sheet: sheet.reseat(typed_names(action["names"])), "reseated")

    def on_delete(self, action: Fields) -> None:
        for prefix in (SHEET, ROUND):
            self.stored.pop(prefix + self.state["sheet"], None)
        del self.sheets[self.state["sheet"]]
        self.on_open(Fields(sheet=NEW))

    def on_cards(self, action: Fields) -> None:
        """Hands that the engine can settle tick, or untick, their players."""
        super().on_cards(action)
        if self.sheet and (planned := self._round):
            table = self._builder(self.sheet, planned)
            for at, seat in enumerate(table.seats[1:]):
                if seat.hand and action["seat"] in (DEALER, seat.key):
                    result = table.result(seat)
                    self.state[f"won{at}"] = "on" * bool(result and result.points)

    def on_backup(self, action: Fields) -> None:
        if self.sheet:
            text = sheet_json.dump_sheet(self.sheet, indent=2) + "\n"
            self.download = Download(self._file_name(self.sheet, "json"), "application/json", text)

    def on_csv(self, action: Fields) -> None:
        if self.sheet:
            text = sheet_csv(self.t, self.sheet, SEPARATORS.get(action["separator"], ","))
            self.download = Download(self._file_name(self.sheet, "csv"), "text/csv", text)

    def on_load(self, action: Fields) -> None:
        sheet_json.check_size(action.integer("size", range(2**63), 0))
        loaded = sheet_json.load_backup(base64.b64decode(action["base64"]))
        if twins := [key for key, sheet in self.sheets.items() if sheet == loaded]:
            self.on_open(Fields(sheet=twins[0]))
        else:
            self.keep_as_new(loaded, action)
        self.state["said"] = "loaded"

    def _file_name(self, sheet: ScoreSheet, extension: str) -> str:
        return f"{self.t('sheet.file_name')}-{sheet.started or self.request.today}.{extension}"

    def _builder(self, sheet: ScoreSheet, planned: PlannedRound) -> Builder:
        labels = {DEALER: self.t("hand.the_dealer")}
        labels |= {f"p{at}": name for at, name in enumerate(planned.players)}
        return builder_for(self, read_seats(self, labels), sheet.rules)

    def view(self) -> View:
        sheet, planned = self.sheet, self._round
        is_settling = self.state["settling"]
        return super().view() | {
            "planned": planned,
            "builder": self._builder(sheet, planned) if sheet and planned and is_settling else None,
            "most_people": MOST_PEOPLE,
            "most_bytes": sheet_json.MOST_BYTES,
        }
