"""Hit or stand, from the exact odds. Imported on first use, since it loads NumPy."""

from blackjack.asking.answer import Answer, AnswerKind, incomplete
from blackjack.asking.describing import notes, read_as
from blackjack.asking.people import DEALER
from blackjack.asking.reading import Reading
from blackjack.asking.table import Holding
from blackjack.engine.cards import Card, Rank
from blackjack.engine.hand import Hand, Kind
from blackjack.engine.house_rules import HouseRules
from blackjack.odds import Move, chances
from blackjack.odds.chart import Cell, chart
from blackjack.text.catalogue import Words
from blackjack.text.odds_sentences import advice_parts


def advice_answer(t: Words, reading: Reading, who: str, rules: HouseRules) -> Answer:
    held, up = _as_dealt(reading.seats[who]), _up_card(reading.table.dealer)
    if held.is_all_cards and up:
        others = (each for seat, each in reading.seats.items() if seat not in (who, DEALER))
        seen = Hand(tuple(card for each in others if len(each.cards) > 1 for card in each.cards))
        odds = chances(held.cards, Hand((up,)), seen, rules)
        *reasons, verdict = advice_parts(t, odds)
        best, reason = odds.best, " ".join(reasons)
    else:
        best = _same_either_way(held, up, rules)
        verdict = t(f"advice.verdict.{best}")
        total = t(f"hand.phrase.{held.kind}", total=held.total) if held.kind else held.total
        reason = t("ask.advice.any_cards" if up else "ask.advice.any_up_card", total=total)
    return Answer(
        AnswerKind.ADVICE,
        read_as(t, reading.table, t("ask.question.advice"), reading.terms),
        verdict,
        (reason,),
        notes(t, reading.table, rules),
        reading.table,
        entries=("hit-or-stand",),
        best=best,
    )


def _as_dealt(held: Holding) -> Holding:
    """A player has two cards before choosing, so a lone 9 is a total."""
    if not held.is_one_card:
        return held
    total = Holding(stated=held.total)
    card = held.cards.cards[0]
    if card.is_ace or card.rank.is_face or not total.hands:
        raise incomplete("other_card")
    return total


def _up_card(dealer: Holding) -> Card | None:
    if not dealer:
        return None
    return dealer.cards.cards[0] if dealer.cards else Card(Rank.ACE)  # "dealer shows 11"


def _same_either_way(held: Holding, up: Card | None, rules: HouseRules) -> Move:
    """The chart's move, if what was left out cannot change it. Otherwise asks for that."""
    by_kind = {hand.kind: _cells(hand.kind, hand.total, up, rules) for hand in held.hands}
    cells = [cell for row in by_kind.values() for cell in row]
    moves = {cell.best for cell in cells}
    if len(moves) == 1 and not any(cell.cards_matter for cell in cells):
        return moves.pop()
    if up is None:
        raise incomplete("up_card")
    if any(cell.cards_matter for cell in cells):
        raise incomplete("exact_cards", total=held.total)
    raise incomplete("soft_or_hard", total=held.total)


def _cells(kind: Kind, total: int, up: Card | None, rules: HouseRules) -> list[Cell]:
    row = next(row for row in chart(rules) if (row.kind, row.total) == (kind, total))
    return [cell for cell in row.cells if not up or cell.up.rank.low_value == up.rank.low_value]
