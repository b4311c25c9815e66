"""How much of a worked example is showing. Each is drawn by `templates/examples/<type>.html`."""

from blackjack.teaching.lessons.examples import (
    Example,
    ShowDealer,
    ShowFlip,
    ShowGrowing,
    ShowRound,
    ShowSheet,
)
from blackjack.teaching.lessons.grading import describe_flip, flipped_values
from blackjack.text.round_sentences import coaching
from blackjack.ui.legacy import Screen, View
from blackjack.ui.screens.lesson_tasks import flipped_aces


def example_view(screen: Screen, example: Example) -> View:
    t = screen.t
    names: list[str] = t.entry("lesson.names")
    view: View = {"example": example}

    def position(first: int, last: int) -> int:
        """One tap past the end starts the example again."""
        view["has_steps"] = last > first
        at = first + screen.state.integer("shown", range(1000), 0) % (last - first + 1)
        view["is_at_end"] = at == last
        return at

    match example:
        case ShowGrowing():
            view["hand"] = example.cards.first(position(example.start, len(example.cards)))
        case ShowDealer():
            view["steps"] = example.steps[: position(0, len(example.steps))]
        case ShowFlip():
            view["values"] = flipped_values(example.cards, flipped_aces(screen.state))
            view["text"] = describe_flip(t, view["values"])
        case ShowRound():
            view["round"] = example.after(position(example.start, len(example.moves)))
            view["names"] = [*names[1 : example.players + 1], names[0]]
            view["text"] = coaching(t, view["round"], view["names"])
        case ShowSheet():
            view["sheet"] = example.sheet(names)
    return view
