"""The questions of “ready to play?”. Between them, every mistake gets one wrong."""

from dataclasses import dataclass

from blackjack.teaching.quiz.dealing import Recipe
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.question import Ask
from blackjack.teaching.quiz.recipes import FIVE_CARDS, OVER_21, SOFT_17, THREE_CARD_21
from blackjack.teaching.quiz.topics import LessonStep, Topic


@dataclass(frozen=True, slots=True)
class Part:
    recipe: Recipe
    step: LessonStep
    """What to reread when no known mistake explains the answer."""


# Soft 17, the dealer's move and the outcome are each asked twice, with different answers, so
# that the wording of a question does not give its answer away.
PARTS = (
    Part(
        Recipe(
            Ask.TOTAL,
            ("A A face low | A A face mid",),
            shows=(
                Mistake.FACES_COUNT_ON,
                Mistake.ACE_ALWAYS_11,
                Mistake.ACE_KEEPS_VALUE,
                Mistake.ONE_ACE_STAYS_11,
            ),
        ),
        LessonStep(Topic.CARD_VALUES, "ace-low"),
    ),
    Part(
        Recipe(Ask.IS_SOFT_17, ("A 6 ten | A 7 9 | A 8 8",), shows=(Mistake.ANY_ACE_IS_SOFT,)),
        LessonStep(Topic.SOFT_HANDS, "soft"),
    ),
    Part(
        Recipe(
            Ask.IS_SOFT_17,
            ("A A 5 | A A 2 3 | A A A 4",),
            shows=(Mistake.ACE_ALWAYS_1, Mistake.ACES_ALL_SAME, Mistake.ONLY_ACE_SIX),
        ),
        LessonStep(Topic.SOFT_HANDS, "soft-17"),
    ),
    Part(
        Recipe(Ask.CAN_BUST, ("A number",), shows=(Mistake.SOFT_CAN_BUST,)),
        LessonStep(Topic.SOFT_HANDS, "no-bust"),
    ),
    Part(
        Recipe(Ask.DEALER_MOVE, ("high low",), "high mid", (Mistake.DEALER_STOPS_AHEAD,)),
        LessonStep(Topic.DEALER_RULE, "draw-or-stand"),
    ),
    Part(
        Recipe(
            Ask.DEALER_MOVE,
            ("high ten",),
            SOFT_17,
            (Mistake.DEALER_CHASES, Mistake.DEALER_HITS_SOFT_17),
        ),
        LessonStep(Topic.DEALER_RULE, "draw-or-stand"),
    ),
    Part(
        Recipe(Ask.OUTCOME, (OVER_21,), OVER_21, (Mistake.BOTH_OVER_TIES,)),
        LessonStep(Topic.SCORING, "both-over"),
    ),
    Part(
        Recipe(
            Ask.OUTCOME, ("A ten",), THREE_CARD_21, (Mistake.TIE_SCORES, Mistake.TWO_CARD_21_WINS)
        ),
        LessonStep(Topic.SCORING, "all-21s"),
    ),
    Part(
        Recipe(
            Ask.WHO_SCORES,
            (FIVE_CARDS, "ten 9 | A 8", "ten ten | A 9"),
            "ten 7 | ten 8 | 9 8 | 9 9",
            (Mistake.FIVE_CARDS_WIN, Mistake.ONLY_BEST_SCORES),
        ),
        LessonStep(Topic.SCORING, "higher"),
    ),
)
