"""What practice remembers about one learner, and how that is stored."""

from dataclasses import dataclass, fields
from typing import Any

from blackjack.engine.errors import BlackjackError
from blackjack.teaching.quiz.mistakes import Mistake

FORMAT_VERSION = 1
RECENT_HANDS = 6
LONGEST_FINGERPRINT = 80
_LARGEST_NUMBER = 2**53  # A browser's JSON holds whole numbers exactly up to here.


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the answers so far say about one mistake. Times are counts of answers given."""

    mistake: Mistake
    last_tested: int = 0
    right_run: int = 0
    """Right answers in a row on hands that would have shown the mistake."""
    is_owed: bool = False
    """The latest such hand was missed, so the idea must come back soon."""
    missed_on: int | None = None
    """The day of the latest miss, until the idea is met again on a later day."""
    suspected_from: str = ""
    """The fingerprint of the first hand that pointed at this mistake."""
    rivals: frozenset[Mistake] = frozenset()
    """Other mistakes that would explain the suspicion just as well."""
    is_named: bool = False


@dataclass(frozen=True, slots=True)
class Learner:
    answered: int = 0
    right: int = 0
    recent: tuple[str, ...] = ()
    """Fingerprints of the latest questions, oldest first."""
    evidence: tuple[Evidence, ...] = tuple(Evidence(mistake) for mistake in Mistake)

    @property
    def weaknesses(self) -> tuple[Mistake, ...]:
        return tuple(each.mistake for each in self.evidence if each.is_named)

    def to_json(self) -> dict[str, Any]:
        return {
            "version": FORMAT_VERSION,
            "answered": self.answered,
            "right": self.right,
            "recent": list(self.recent),
            "evidence": {
                each.mistake.value: _evidence_to_json(each)
                for each in self.evidence
                if each != Evidence(each.mistake)
            },
        }

    @classmethod
    def from_json(cls, data: object) -> "Learner":
        """Takes what `to_json` gave. Raises `damaged_progress` for anything else."""
        try:
            return _learner_from_json(data)
        except (KeyError, ValueError) as error:
            raise BlackjackError("damaged_progress") from error


def _evidence_to_json(evidence: Evidence) -> dict[str, Any]:
    stored = {field.name: getattr(evidence, field.name) for field in fields(evidence)}
    del stored["mistake"]
    return stored | {"rivals": sorted(rival.value for rival in evidence.rivals)}


def _learner_from_json(data: object) -> Learner:
    stored = _typed(data, dict)
    recent = _typed(stored["recent"], list)
    if _number(stored["version"]) != FORMAT_VERSION or len(recent) > RECENT_HANDS:
        raise ValueError(data)
    answered = _number(stored["answered"])
    known = {
        Mistake(name): _evidence_from_json(Mistake(name), _typed(entry, dict), answered)
        for name, entry in _typed(stored["evidence"], dict).items()
    }
    return Learner(
        answered=answered,
        right=_number(stored["right"], at_most=answered),
        recent=tuple(map(_fingerprint, recent)),
        evidence=tuple(known.get(mistake, Evidence(mistake)) for mistake in Mistake),
    )


def _evidence_from_json(mistake: Mistake, stored: dict[str, Any], answered: int) -> Evidence:
    return Evidence(
        mistake,
        last_tested=_number(stored["last_tested"], at_most=answered),
        right_run=_number(stored["right_run"], at_most=answered),
        is_owed=_typed(stored["is_owed"], bool),
        missed_on=None if stored["missed_on"] is None else _number(stored["missed_on"]),
        suspected_from=_fingerprint(stored["suspected_from"]),
        rivals=frozenset(map(Mistake, _typed(stored["rivals"], list))),
        is_named=_typed(stored["is_named"], bool),
    )


def _typed(value: object, expected: type) -> Any:
    if type(value) is not expected:  # `isinstance` would let True pass for a number.
        raise ValueError(value)
    return value


def _number(value: object, at_most: int = _LARGEST_NUMBER) -> int:
    number: int = _typed(value, int)
    if not 0 <= number <= at_most:
        raise ValueError(value)
    return number


def _fingerprint(value: object) -> str:
    text: str = _typed(value, str)
    if len(text) > LONGEST_FINGERPRINT:
        raise ValueError(value)
    return text
