"""The hands on worksheets, by topic and level.

Teachers keep sheet numbers, and any change here changes their sheets. That is why these
recipes share nothing with practice's, which are free to improve.
"""

from blackjack.teaching.quiz.dealing import Recipe
from blackjack.teaching.quiz.mistakes import Mistake
from blackjack.teaching.quiz.question import Ask
from blackjack.teaching.quiz.topics import Topic

_PLAYED = "any any | high high | any any any"
_OVER_21 = "high mid high"

SHEET_RECIPES: dict[tuple[Topic, int], tuple[Recipe, ...]] = {
    (Topic.CARD_VALUES, 1): (
        Recipe(Ask.TOTAL, ("number number",)),
        Recipe(Ask.TOTAL, ("face other",)),
        Recipe(Ask.TOTAL, ("low other | A other",)),
    ),
    (Topic.CARD_VALUES, 2): (
        Recipe(Ask.TOTAL, ("face number number",)),
        Recipe(Ask.TOTAL, ("A other | A low low",)),
        Recipe(Ask.TOTAL, ("A mid other",)),
    ),
    (Topic.CARD_VALUES, 3): (
        Recipe(Ask.TOTAL, ("A low number other",)),
        Recipe(Ask.TOTAL, ("A A other | A A low other",)),
        Recipe(Ask.TOTAL, ("face low low number | any low low low other",)),
    ),
    (Topic.SOFT_HANDS, 1): (
        Recipe(Ask.SOFT_OR_HARD, ("A other | A low low",)),
        Recipe(Ask.SOFT_OR_HARD, ("other other",)),
        Recipe(Ask.IS_SOFT_17, ("A 6 | A 6 | A mid | ten 7",)),
    ),
    (Topic.SOFT_HANDS, 2): (
        Recipe(Ask.SOFT_OR_HARD, ("A low low | A mid other | high mid mid",)),
        Recipe(Ask.IS_SOFT_17, ("A 6 | A 2 4 | A 3 3 | A 6 ten | A low low",)),
        Recipe(Ask.CAN_BUST, ("A number | ten number",)),
        Recipe(Ask.TOTAL, ("A mid other",), shows=(Mistake.ACE_KEEPS_VALUE,)),
    ),
    (Topic.SOFT_HANDS, 3): (
        Recipe(Ask.SOFT_OR_HARD, ("A A number | A A low other | A mid mid high",)),
        Recipe(Ask.IS_SOFT_17, ("A A 5 | A A 2 3 | A A A 4 | A 2 2 2 | A A 5 ten | A A low low",)),
        Recipe(Ask.CAN_BUST, ("A A low | A low low | A mid ten | A A mid mid",)),
        Recipe(Ask.TOTAL, ("A A other | A A A number | A A mid other",)),
    ),
    (Topic.DEALER_RULE, 1): (
        Recipe(Ask.DEALER_MOVE, (), "high high"),
        Recipe(Ask.DEALER_MOVE, (), "other number"),
    ),
    (Topic.DEALER_RULE, 2): (
        Recipe(Ask.DEALER_MOVE, (), "A 6 | A number | A low other"),
        Recipe(Ask.DEALER_MOVE, ("high high",), "other number low"),
        Recipe(Ask.DEALER_MOVE, ("high low",), "high mid", (Mistake.DEALER_STOPS_AHEAD,)),
        Recipe(Ask.DEALER_MOVE, ("high ten",), "high high", (Mistake.DEALER_CHASES,)),
    ),
    (Topic.DEALER_RULE, 3): (
        Recipe(Ask.DEALER_MOVE, (_PLAYED,), "A 2 4 | A 3 3 | A A 5 | A A 2 3"),
        Recipe(Ask.DEALER_MOVE, (_PLAYED,), "A low ten | A A low | A A mid other"),
        Recipe(Ask.SPOT_MISTAKE, ("high low",), "high mid", (Mistake.DEALER_STOPS_AHEAD,)),
        Recipe(Ask.SPOT_MISTAKE, ("high ten",), "high high", (Mistake.DEALER_CHASES,)),
        Recipe(Ask.SPOT_MISTAKE, (_PLAYED,), "A 6 | A 2 4", (Mistake.DEALER_HITS_SOFT_17,)),
        Recipe(Ask.SPOT_MISTAKE, (_PLAYED,), "any any"),
    ),
    (Topic.SCORING, 1): (
        Recipe(Ask.OUTCOME, ("ten high",), "ten 7 | ten 8 | 9 8 | 9 9"),
        Recipe(Ask.OUTCOME, ("high mid",), "ten high"),
        Recipe(Ask.OUTCOME, ("high high",), "ten high"),
    ),
    (Topic.SCORING, 2): (
        Recipe(Ask.OUTCOME, (_PLAYED,), "any any"),
        Recipe(Ask.OUTCOME, ("high high",), "high high", (Mistake.TIE_SCORES,)),
        Recipe(Ask.OUTCOME, (f"{_OVER_21} | high high",), _OVER_21),
        Recipe(Ask.WHO_SCORES, (_PLAYED, "high high"), "any any"),
    ),
    (Topic.SCORING, 3): (
        Recipe(Ask.OUTCOME, ("A ten",), "mid mid mid", (Mistake.TWO_CARD_21_WINS,)),
        Recipe(Ask.OUTCOME, ("2 low low low mid",), "high high"),
        Recipe(Ask.OUTCOME, (_OVER_21,), _OVER_21, (Mistake.BOTH_OVER_TIES,)),
        Recipe(Ask.WHO_SCORES, (_PLAYED, _PLAYED, "A high"), "any any"),
        Recipe(Ask.SPOT_MISTAKE, ("high high", _PLAYED), "high high", (Mistake.TIE_SCORES,)),
        Recipe(Ask.SPOT_MISTAKE, (_PLAYED, _PLAYED), "any any"),
    ),
}
