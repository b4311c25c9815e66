"""What a question gets: an answer, or one question back."""

from dataclasses import dataclass
from enum import StrEnum, auto

from blackjack.asking.table import Table
from blackjack.engine.dealer import DealerAction
from blackjack.engine.errors import BlackjackError
from blackjack.engine.outcome import Outcome, Result


class AnswerKind(StrEnum):
    HAND = auto()
    OUTCOME = auto()
    ADVICE = auto()
    RULE = auto()


@dataclass(frozen=True, slots=True)
class Answer:
    kind: AnswerKind
    read_as: str
    verdict: str
    """The answer itself, on one line. For a rule, the entry's title."""
    reasons: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What is odd about the cards, and the switch where it is on."""
    table: Table = Table()  # noqa: RUF009
    """The cards, totals and names that the answer is about."""
    entries: tuple[str, ...] = ()
    """Ids in the rule book, best first: the answer itself, or the rule behind it."""
    uses_screen: bool = False
    total: int | None = None
    soft: bool | None = None
    bust: bool | None = None
    dealer: DealerAction | None = None
    results: tuple[Result, ...] = ()
    """One for each of `table.players`."""
    best: str | None = None

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(result.outcome for result in self.results)

    @property
    def text(self) -> str:
        return "\n".join((self.verdict, *self.reasons, *self.notes))


@dataclass(frozen=True, slots=True)
class QuestionBack:
    error: BlackjackError
    message: str
    read_as: str = ""
    """Empty where nothing could be read."""
    table: Table = Table()  # noqa: RUF009

    @property
    def wants_cards(self) -> bool:
        """Whether more cards on the screen could settle it."""
        return self.error.code == "incomplete"


def incomplete(cause: str, **fields: object) -> BlackjackError:
    """The sentence, which asks for what is missing, is in `errors/typed.toml`."""
    return BlackjackError("incomplete", cause=cause, **fields)
