"""The rule book, and the one-page table card."""

from blackjack.engine.cards import Card, Rank
from blackjack.engine.hand import Hand
from blackjack.teaching.reference import LONGEST_SEARCH, Section, entries, search
from blackjack.ui.screen import Screen, View


class Rules(Screen):
    template = "rules.html"
    url_keys = ("q", "view")

    def view(self) -> View:
        query = self.state["q"].strip()
        if len(query) > LONGEST_SEARCH:
            self.problem = self.t("rules.too_long", most=LONGEST_SEARCH)
        by_section = {
            section: [entry for entry in entries() if entry.section is section]
            for section in Section
        }
        return {
            "query": query,
            "found": search(query) if query and not self.problem else [],
            "sections": by_section,
            "numbers": {entry: n for n, entry in enumerate(by_section[Section.RULES], start=1)},
            "value_rows": {
                "numbers": Hand.of(Rank.TWO, Rank.FIVE, Rank.TEN),
                "faces": Hand(tuple(Card(rank) for rank in Rank if rank.is_face)),
                "ace": Hand.of(Rank.ACE),
            },
        }
