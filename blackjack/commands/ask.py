"""`blackjack ask`: answer any question asked at the table."""

from blackjack.asking import Answer, AnswerKind, QuestionBack, respond
from blackjack.commands.arguments import Call
from blackjack.commands.each_line import answer_all
from blackjack.commands.hands import notes
from blackjack.teaching.reference import entry_by_id

_JSON_KEYS = {
    AnswerKind.HAND: ("total", "soft", "bust", "dealer"),
    AnswerKind.OUTCOME: ("outcomes",),
    AnswerKind.ADVICE: ("best",),
    AnswerKind.RULE: ("entries",),
}


def run(call: Call) -> int:
    return answer_all(call, _reply)


def _reply(call: Call, text: str) -> list[str] | dict[str, object]:
    answer = respond(call.t, text, call.rules)
    if isinstance(answer, QuestionBack):
        raise answer.error
    if call.has("--json"):
        keys = ("kind", "read_as", "text", *_JSON_KEYS[answer.kind])
        return {key: getattr(answer, key) for key in keys}
    remarks = [call.t("cli.warning", message=note) for note in answer.notes]
    lines = [answer.verdict, *answer.reasons, answer.read_as, *_runners_up(call, answer)]
    return [*lines, *remarks, *notes(call, ())]


def _runners_up(call: Call, answer: Answer) -> list[str]:
    titles = [entry_by_id(name).title(call.t) for name in answer.entries[1:]]
    return [call.t("ask.see_also", titles="; ".join(titles))] if titles else []
