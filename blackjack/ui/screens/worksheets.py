"""Choosing a worksheet. Its number is the only state: the choices are read back out of it."""

from dataclasses import replace
from zlib import crc32

from markupsafe import Markup

from blackjack.teaching.lessons.loader import course
from blackjack.teaching.quiz.topics import Topic
from blackjack.teaching.sheet_numbers import (
    COUNTS,
    NUMBERS,
    SheetChoices,
    sheet_choices,
    sheet_number,
)
from blackjack.teaching.worksheets import LEVELS, worksheet
from blackjack.text.catalogue import LANGUAGES, Words
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import Screen, View
from blackjack.ui.rendering import render

FIRST_SHEET = sheet_number(SheetChoices((Topic.CARD_VALUES, Topic.SOFT_HANDS), 1, 12), seed=0)


class Worksheets(Screen):
    template = "worksheets.html"
    url_keys = ("sheet", "paper")

    @property
    def _number(self) -> int:
        return self.state.integer("sheet", NUMBERS, FIRST_SHEET)

    def on_choose(self, action: Fields) -> None:
        now = sheet_choices(self._number)
        topics = tuple(each for each in Topic if action.get(each, each in now.topics))
        if not topics:
            self.problem = self.t("worksheets.no_topic")
            return
        level = next((each for each in LEVELS if str(each) == action["level"]), now.level)
        count = next((each for each in COUNTS if str(each) == action["count"]), now.count)
        choices = replace(now, topics=topics, level=level, count=count)
        self.state.drop("typed")
        self.state["sheet"] = str(sheet_number(choices, crc32(action["nonce"].encode())))

    def on_number(self, action: Fields) -> None:
        self.state["typed"] = action["typed"]
        if action.integer_or_none("typed", NUMBERS):
            self.state["sheet"] = action["typed"].strip()
        else:
            self.problem = self._not_a_number()

    def _not_a_number(self) -> str:
        return self.t("worksheets.bad_number", most=self.t.number(NUMBERS[-1]))

    def view(self) -> View:
        if self.state["sheet"] and not self.state.integer_or_none("sheet", NUMBERS):
            self.problem = self._not_a_number()
        number, choices = self._number, sheet_choices(self._number)
        self.state["sheet"] = str(number)
        paper = Words(self.state.option("paper", LANGUAGES) or self.t.lang)
        sheet = worksheet(number, choices.topics, choices.level, choices.count)
        titles = [course()[topic].prose[paper.lang].title for topic in sheet.topics]
        return {
            "number": number,
            "chosen": choices,
            "topics": list(Topic),
            "levels": LEVELS,
            "counts": COUNTS,
            "paper": paper,
            # Already escaped, by the same renderer in the sheet's own language.
            "sheet": Markup(render(paper, "worksheet_paper.html", sheet=sheet, titles=titles)),
        }
