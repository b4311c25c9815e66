"""Endless practice, and the short “ready to play?” check."""

from dataclasses import replace
from zlib import crc32

from blackjack.engine.errors import BlackjackError
from blackjack.records.progress_json import dump_roster, load_roster
from blackjack.teaching.lessons.loader import course
from blackjack.teaching.quiz.diagnosis import record_answer
from blackjack.teaching.quiz.options import choice_ids
from blackjack.teaching.quiz.practice import next_question
from blackjack.teaching.quiz.question import Question
from blackjack.teaching.quiz.ready import READY_QUESTIONS, CheckResult, ReadyCheck
from blackjack.teaching.quiz.topics import Topic
from blackjack.teaching.quiz.wording import feedback
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import View
from blackjack.ui.screens.with_progress import ScreenWithProgress

SEEDS = range(10**9)
DAYS = range(10**7)


class Practice(ScreenWithProgress):
    template = "practice.html"
    url_keys = ("mode", "topic", "seed", "answers")

    @property
    def _seed(self) -> int:
        """Each visit starts from its own, so that neighbours in a class get different hands."""
        seed = self.state.integer("seed", SEEDS, crc32(str(self.request.id).encode()) % len(SEEDS))
        self.state["seed"] = str(seed)
        return seed

    def _question(self) -> Question:
        # The record and the day are frozen when the question is put, so that neither the
        # answer, another tab nor midnight can change the cards under the learner.
        self.state.setdefault("asked_with", dump_roster(self.roster))
        self.state.setdefault("day", str(self.request.today.toordinal()))
        learner = load_roster(self.state["asked_with"]).current.progress.learner
        topic = self.state.option("topic", Topic)
        return next_question(learner, self._seed, topic, self.state.integer("day", DAYS, 0))

    def _check(self) -> ReadyCheck:
        try:
            return ReadyCheck(self._seed, tuple(filter(None, self.state["answers"].split(","))))
        except BlackjackError:
            self.state.drop("answers", "choice")
            return ReadyCheck(self._seed)

    def _learn_from(self, question: Question, choice: str) -> None:
        today = self.request.today.toordinal()
        learner = record_answer(self.progress.learner, question, choice, today)
        self.remember(replace(self.progress, learner=learner, last_page="practice"))

    def on_choose(self, action: Fields) -> None:
        is_check = self.state["mode"] == "ready"
        question = self._check().question if is_check else self._question()
        if self.state["choice"] or not question or action["choice"] not in choice_ids(question):
            return
        self.state["choice"] = action["choice"]
        self._learn_from(question, action["choice"])
        if is_check:
            check = self._check().answer(action["choice"])
            self.state["answers"] = ",".join(check.answers)
            if check.is_passed:
                self.remember(replace(self.progress, result=CheckResult(True, 0, 0)))

    def on_next(self, action: Fields) -> None:
        if self.state["choice"]:
            self.state.drop("choice", "asked_with", "day")

    def on_begin(self, action: Fields) -> None:
        self.state.keep_only("unsaved")
        seed = str(crc32(action["nonce"].encode()) % len(SEEDS))
        self.state.update(mode=action["mode"], topic=action["topic"], seed=seed)

    def view(self) -> View:
        view: View = {"progress": self.progress, "lessons": course(), "topics": list(Topic)}
        question: Question | None
        if self.state["mode"] == "ready":
            check = view["check"] = self._check()
            at = len(check.answers) - bool(self.state["choice"])
            question = next(iter(check.questions[at:]), None)
            view |= {"number": at + 1, "first_questions": READY_QUESTIONS}
            view["reviews"] = [
                (miss, feedback(self.t, miss.question, miss.choice, miss.mistakes))
                for miss in (() if question else check.misses)
            ]
        else:
            self.state.drop("mode", "answers")
            question = self._question()
            answered = load_roster(self.state["asked_with"]).current.progress.learner.answered
            view |= {"check": None, "number": answered + 1}
        chosen = self.state.option("choice", choice_ids(question)) if question else None
        weaknesses = self.progress.learner.weaknesses
        reply = feedback(self.t, question, chosen, weaknesses) if question and chosen else None
        return view | {"question": question, "chosen": chosen, "feedback": reply}
