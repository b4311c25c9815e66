"""The four lessons that questions are about, and the steps a miss can link to."""

from dataclasses import dataclass
from enum import StrEnum


class Topic(StrEnum):
    """Each value is a lesson's id."""

    CARD_VALUES = "card-values"
    SOFT_HANDS = "soft-hands"
    DEALER_RULE = "dealer-rule"
    SCORING = "scoring"


@dataclass(frozen=True, slots=True)
class LessonStep:
    lesson: Topic
    step: str
