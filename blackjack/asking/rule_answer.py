"""An entry of the rule book, as the answer."""

from blackjack.asking.answer import Answer, AnswerKind
from blackjack.engine.house_rules import HouseRules
from blackjack.teaching.reference import entry_by_id
from blackjack.text.catalogue import Words


def rule_answer(t: Words, ids: tuple[str, ...], rules: HouseRules) -> Answer:
    entry = entry_by_id(ids[0])
    title = entry.title(t)
    return Answer(
        AnswerKind.RULE,
        t("ask.read_as_rule", title=title),
        title,
        (entry.text(t, rules),),
        (t("rules.suggestion"),) if entry.is_suggestion else (),
        entries=ids,
    )
