"""The rule book, and the one-page table card."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from blackjack.engine.cards import Card, Rank
from blackjack.engine.hand import Hand
from blackjack.teaching.reference import LONGEST_SEARCH, Entry, Section, entries, search
from blackjack.ui.actions import action
from blackjack.ui.link import Link
from blackjack.ui.screen import Screen


@dataclass(frozen=True)
class State:
    typed: str
    shows_card: bool


@dataclass(frozen=True)
class View:
    typed: str
    shows_card: bool
    query: str
    complaint: str
    found: list[Entry]
    sections: Mapping[Section, list[Entry]]
    numbers: Mapping[Entry, int]
    value_rows: Mapping[str, Hand]


class Rules(Screen[State]):
    template = "rules.html"

    def arrive(self, link: Link) -> State:
        return State(link.text("q"), shows_card=link.text("view") == "card")

    def link(self) -> Mapping[str, object]:
        return {"q": self.state.typed, "view": self.state.shows_card and "card"}

    @action(queues=True)
    def search(self, q: str) -> None:
        self.state = replace(self.state, typed=q)

    def view(self) -> View:
        query = self.state.typed.strip()
        is_too_long = len(query) > LONGEST_SEARCH
        sections = {each: [one for one in entries() if one.section is each] for each in Section}
        return View(
            typed=self.state.typed,
            shows_card=self.state.shows_card,
            query=query,
            complaint=self.t("rules.too_long", most=LONGEST_SEARCH) if is_too_long else "",
            found=search(query) if query and not is_too_long else [],
            sections=sections,
            numbers={entry: n for n, entry in enumerate(sections[Section.RULES], start=1)},
            value_rows={
                "numbers": Hand.of(Rank.TWO, Rank.FIVE, Rank.TEN),
                "faces": Hand(tuple(Card(rank) for rank in Rank if rank.is_face)),
                "ace": Hand.of(Rank.ACE),
            },
        )
