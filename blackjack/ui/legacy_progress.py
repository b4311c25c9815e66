"""The base of the screens that read or write a learner's progress."""

from blackjack.engine.errors import BlackjackError
from blackjack.records.progress_json import dump_roster, load_roster
from blackjack.teaching.progress import Progress
from blackjack.teaching.roster import Picture, Roster
from blackjack.text.catalogue import Words
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import Screen
from blackjack.ui.request import Request

PROGRESS = "blackjack.progress"
SET_ASIDE = f"{PROGRESS}.unreadable"


class ScreenWithProgress(Screen):
    stores = (PROGRESS,)

    def __init__(self, request: Request, t: Words) -> None:
        super().__init__(request, t)
        self.roster = Roster()
        self._fault = ""
        try:
            if PROGRESS in self.stored:
                self.roster = load_roster(self.stored[PROGRESS])
        except BlackjackError as error:
            self._fault = "newer" if error.fields.get("cause") == "newer" else "damaged"
            self.notices.append(t(f"course.storage.{self._fault}"))
        if not request.is_durable:
            self.notices.append(t("course.storage.blocked"))
        if self._fault == "newer" and self.state["unsaved"]:
            self.roster = load_roster(self.state["unsaved"])
        self.progress = self.roster.current.progress

    def on_pick_learner(self, action: Fields) -> None:
        if picture := action.option("picture", Picture):
            self.state.keep_only("unsaved")
            self.keep_roster(self.roster.choose(picture))

    def remember(self, progress: Progress) -> None:
        self.keep_roster(self.roster.with_progress(progress))

    def keep_roster(self, roster: Roster) -> None:
        self.roster, self.progress = roster, roster.current.progress
        if self._fault == "newer":
            # A later release's record is left as it is; this visit's lives in the page.
            self.state["unsaved"] = dump_roster(self.roster)
            return
        if self._fault:
            self.stored[SET_ASIDE] = self.request.stored[PROGRESS]
        self.stored[PROGRESS] = dump_roster(self.roster)
