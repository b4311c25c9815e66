"""The base of the screens that keep score sheets, each under a storage key of its own."""

from hashlib import sha256
from typing import ClassVar

from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.score_sheet import MOST_ROTATIONS, ScoreSheet
from blackjack.records.sheet_json import dump_sheet, load_sheet
from blackjack.text.catalogue import Words
from blackjack.text.name_lists import read_names
from blackjack.text.sentences import error_message
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import Download, Screen, View
from blackjack.ui.request import Request

SHEET = "blackjack.sheet."
ROUND = "blackjack.round."
SET_ASIDE = "blackjack.unreadable."
OPEN_SCORE_SHEET = "blackjack.open.score-sheet"
NEW = "new"
LONGEST_NAME_LIST = 2000


class ScreenWithSheets(Screen):
    url_keys: ClassVar[tuple[str, ...]] = ("sheet",)
    stores = (SHEET, ROUND, SET_ASIDE, "blackjack.open.")
    last_opened: ClassVar[str]
    """The storage key of the id of the sheet to come back to."""
    watched: ClassVar[tuple[str, ...]] = (SHEET,)
    """The key prefixes whose change by another tab makes this one stale."""
    edits: ClassVar[tuple[str, ...]]
    """The actions that are refused when another tab has changed the sheet since it was drawn."""

    def __init__(self, request: Request, t: Words) -> None:
        super().__init__(request, t)
        self.sheets: dict[str, ScoreSheet] = {}
        self.unreadable: dict[str, str] = {
            key: "" for key in self.stored if key.startswith(SET_ASIDE)
        }
        """By storage key, with the cause."""
        for key, text in sorted(self.stored.items()):
            if key.startswith(SHEET):
                try:
                    self.sheets[key.removeprefix(SHEET)] = load_sheet(text)
                except BlackjackError as error:
                    self.unreadable[key] = error_message(t, error)
        if self.state["sheet"] not in ("", NEW, *self.sheets):
            self.notices.append(t("sheet.not_here"))
            self.state.clear()
        if not self.state["sheet"]:
            last = self.stored.get(self.last_opened, "")
            self.state["sheet"] = last if last in self.sheets else NEW
        self._is_stale = self.state["revision"] not in ("", self._revision())
        if self._is_stale:
            self.notices.append(t("sheet.changed_elsewhere"))
            self.state.keep_only("sheet", "hint")
        if not request.is_durable:
            self.notices.append(t("sheet.storage_blocked"))

    @property
    def sheet(self) -> ScoreSheet | None:
        return self.sheets.get(self.state["sheet"])

    def _revision(self) -> str:
        texts = [self.stored.get(prefix + self.state["sheet"]) for prefix in self.watched]
        return sha256(ascii(texts).encode()).hexdigest()[:12]

    def apply(self, action: Fields) -> None:
        if action["do"] not in self.edits or (self.sheet and not self._is_stale):
            super().apply(action)

    def keep(self, sheet: ScoreSheet) -> None:
        self.sheets[self.state["sheet"]] = sheet
        self.stored[SHEET + self.state["sheet"]] = dump_sheet(sheet)
        self.stored[self.last_opened] = self.state["sheet"]

    def keep_as_new(self, sheet: ScoreSheet, action: Fields) -> None:
        """Under a fresh key, so that nothing is ever replaced."""
        self.state.clear()
        self.state["sheet"] = sha256(action["nonce"].encode()).hexdigest()[:10]
        self.keep(sheet)

    def sheet_from_form(self, action: Fields, names: list[str], app_deals: bool) -> ScoreSheet:
        rotations = action.integer("rotations", range(1, MOST_ROTATIONS + 1), default=0)
        rules = HouseRules(dealer_hits_soft_17=action["soft17"] == "hit")
        today = self.request.today
        return ScoreSheet.start(names, rotations, rules, app_deals=app_deals, started=today)

    def on_open(self, action: Fields) -> None:
        self.state.clear()
        self.state["sheet"] = action.option("sheet", self.sheets) or NEW
        if self.sheet:
            self.stored[self.last_opened] = self.state["sheet"]

    def on_rescue(self, action: Fields) -> None:
        if key := action.option("key", self.stored):
            self.download = Download(f"{key}.txt", "text/plain", self.stored[key])

    def view(self) -> View:
        self.state["revision"] = self._revision()
        newest_first = sorted(self.sheets.items(), key=lambda s: str(s[1].started), reverse=True)
        return {
            "sheet": self.sheet,
            "others": {key: sheet for key, sheet in newest_first if key != self.state["sheet"]},
            "unreadable": self.unreadable,
            "most_rotations": MOST_ROTATIONS,
        }


def typed_names(text: str) -> list[str]:
    return read_names(text)
