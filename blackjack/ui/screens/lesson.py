"""The one runner that draws every lesson, a step at a time."""

from dataclasses import replace
from functools import cached_property

from blackjack.engine.hand import ACE_HIGH, Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.teaching.lessons.grading import describe_flip, flipped_values
from blackjack.teaching.lessons.loader import course
from blackjack.teaching.lessons.model import FREE_PLAY, FreePlay, Lesson, Step
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import DEALER, View, builder_for, read_seats
from blackjack.ui.screens.lesson_examples import example_view
from blackjack.ui.screens.lesson_tasks import attempt_view, flip_ace, flipped_aces
from blackjack.ui.screens.with_progress import ScreenWithProgress

PLAYERS_IN_FREE_PLAY = 3


class LessonRunner(ScreenWithProgress):
    template = "lesson.html"
    url_keys = ("step",)

    @cached_property
    def lesson(self) -> Lesson:
        return course()[self.request.page]

    @property
    def _ids(self) -> tuple[str, ...]:
        return (*self.lesson.step_ids, FREE_PLAY)

    @property
    def step(self) -> Step:
        step_id = self.state.option("step", self._ids)
        step_id = step_id or self.progress.next_step(self.lesson) or self._ids[0]
        self.state["step"] = step_id
        return next((s for s in self.lesson.plan.steps if s.id == step_id), Step(FREE_PLAY))

    @property
    def _is_watching(self) -> bool:
        """Children see first, on a screen of its own, and then try."""
        has_both = bool(self.step.example and self.step.task)
        return self.lesson.is_for_children and has_both and not self.state["trying"]

    def apply(self, action: Fields) -> None:
        super().apply(action)
        step = self.step
        if step.task and not self._is_watching and attempt_view(self, step.task)["is_solved"]:
            self.remember(self.progress.finish(self.lesson, step.id))

    def on_go(self, action: Fields) -> None:
        left = self.step
        if left.task is None and left.id != FREE_PLAY:
            self.progress = self.progress.finish(self.lesson, left.id)
        self.remember(replace(self.progress, last_page=self.lesson.id))
        self.state.keep_only("unsaved")
        self.state["step"] = action["step"]

    def on_try(self, action: Fields) -> None:
        self.state.keep_only("unsaved", "step")
        self.state["trying"] = action["trying"]

    def on_more(self, action: Fields) -> None:
        """Counts taps, so that quick ones all register."""
        self.state["shown"] = str(self.state.integer("shown", range(1000), 0) + 1)

    def on_flip(self, action: Fields) -> None:
        flip_ace(self.state, action)

    def on_cards(self, action: Fields) -> None:
        """New cards start from the values that the rules give them."""
        super().on_cards(action)
        self.state.drop("flipped")

    def on_deal(self, action: Fields) -> None:
        self.state["deals"] += action["move"][:1]

    def view(self) -> View:
        step, ids = self.step, self._ids
        at = ids.index(step.id)
        shows_example = step.example and not self.state["trying"]
        return {
            "lesson": self.lesson,
            "prose": self.lesson.prose[self.t.lang],
            "progress": self.progress,
            "step": step,
            "number": at + 1,
            "previous": ids[at - 1] if at else None,
            "following": ids[at + 1] if step.id != FREE_PLAY else None,
            "is_watching": self._is_watching,
            "shown": example_view(self, step.example) if step.example and shows_example else None,
            "attempt": attempt_view(self, step.task) if step.task else None,
            "free": self._free_play() if step.id == FREE_PLAY else None,
        }

    def _free_play(self) -> View:
        kind = self.lesson.plan.free_play
        is_mine = kind in (FreePlay.HAND, FreePlay.FLIP)
        labels = {"hand": self.t("hand.player" if is_mine else "hand.the_dealer")}
        if kind is FreePlay.TABLE:
            numbers = range(1, PLAYERS_IN_FREE_PLAY + 1)
            labels = {DEALER: self.t("hand.the_dealer")}
            labels |= {f"p{n}": self.t("hand.numbered_player", number=n) for n in numbers}
        builder = builder_for(self, read_seats(self, labels), HouseRules())
        view: View = {
            "kind": kind,
            "builder": builder,
            "tables": (HouseRules(False), HouseRules(True)),
        }
        return view | self._flipped(builder.active.hand) if kind is FreePlay.FLIP else view

    def _flipped(self, hand: Hand) -> View:
        high = {at for at, value in enumerate(hand.values) if value == ACE_HIGH}
        values = flipped_values(hand, high ^ flipped_aces(self.state))
        return {"flipped": values, "flipped_sum": describe_flip(self.t, values)}
