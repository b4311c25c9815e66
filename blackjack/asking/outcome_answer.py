"""Who gets the point."""

from blackjack.asking.answer import Answer, AnswerKind
from blackjack.asking.cues import About, is_yes_or_no
from blackjack.asking.describing import notes, player_names, read_as
from blackjack.asking.people import DEALER
from blackjack.asking.reading import Reading
from blackjack.asking.table import Holding, Table
from blackjack.asking.terms import Sense
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.oddities import as_dealer_had_to_stand
from blackjack.engine.outcome import Outcome, Reason, Result, settle
from blackjack.text import sentences
from blackjack.text.catalogue import Words

_ASKED_OUTCOMES = {
    Sense.WIN: Outcome.WIN,
    Sense.POINT: Outcome.WIN,
    Sense.BEATS: Outcome.WIN,
    Sense.LOSE: Outcome.LOSS,
    Sense.TIE: Outcome.TIE,
}
_ENTRIES = {Reason.DEALER_BUST: "dealer-over", Reason.EQUAL: "same-total"}


def outcome_answer(t: Words, reading: Reading, rules: HouseRules) -> Answer:
    table = reading.table
    dealer = table.dealer
    if dealer.is_all_cards:
        dealer = Holding(as_dealer_had_to_stand(dealer.cards, rules))
    results = [settle(held.hands[0], dealer.hands[0], rules) for held in table.players]
    reasons = [
        _reason(t, result, held, dealer)
        for result, held in zip(results, table.players, strict=True)
    ]
    verdict, question, entry = _summary(t, table, results), "who", "points"
    if len(results) > 1:
        reasons = [
            t("ask.player_line", name=name, result=_points(t, result), reason=reason)
            for name, result, reason in zip(player_names(t, table), results, reasons, strict=True)
        ]
    else:
        entry = _entry(results[0], table)
        if asked := _asked_outcome(reading):
            verdict = f"{t('typed.yes' if results[0].outcome is asked else 'typed.no')} {verdict}"
            question = asked
    if dealer.cards != table.dealer.cards:
        verdict = t("ask.by_the_ruling", total=dealer.total, verdict=_summary(t, table, results))
        entry = "dealer-drew-on"
    return Answer(
        AnswerKind.OUTCOME,
        read_as(t, table, t(f"ask.question.{question}"), reading.terms),
        verdict,
        tuple(reasons),
        notes(t, table, rules),
        table,
        entries=(entry,),
        results=tuple(results),
    )


def _points(t: Words, result: Result) -> str:
    return t(f"ask.result.{result.outcome}", points=result.points)


def _summary(t: Words, table: Table, results: list[Result]) -> str:
    if len(results) == 1:
        return _points(t, results[0])
    names = zip(player_names(t, table), results, strict=True)
    winners = [name for name, result in names if result.points]
    if len(winners) in (0, len(results)):
        return t("ask.points.everybody" if winners else "ask.points.nobody")
    return t("ask.points.some", names=t.listed(winners))


def _reason(t: Words, result: Result, player: Holding, dealer: Holding) -> str:
    if player.total is None:
        return t("ask.reason.player_over")
    if dealer.total is None:
        key = "hand.result.player_bust" if player.is_bust else "ask.reason.dealer_over"
        return t(key, player=player.total)
    return sentences.result_reason(t, result, player.hands[0], dealer.hands[0])


def _entry(result: Result, table: Table) -> str:
    if result.reason is Reason.PLAYER_BUST:
        return "both-over" if table.dealer.is_bust else "over-21"
    return _ENTRIES.get(result.reason, "points")


def _asked_outcome(reading: Reading) -> Outcome | None:
    """What "yes" would mean, where the player's own result is asked about plainly."""
    cues = reading.cues_about(About.RESULT)
    asked = {_ASKED_OUTCOMES.get(cue.term.sense) for cue in cues}
    if len(asked) != 1 or not is_yes_or_no(cues[-1].term, reading.terms):
        return None
    speakers = [term.who for term in cues[-1].term.clause_before() if term.who]
    is_of_dealer = cues[-1].subject == DEALER or speakers[:1] == [DEALER]
    return None if is_of_dealer and asked != {Outcome.TIE} else asked.pop()
