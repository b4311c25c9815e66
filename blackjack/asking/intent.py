"""Decides which kind of answer a question about cards wants, and whose hand it is about."""

from typing import NamedTuple

from blackjack.asking.answer import AnswerKind, incomplete
from blackjack.asking.cues import About, Cue
from blackjack.asking.people import ASKER, DEALER
from blackjack.asking.reading import Reading
from blackjack.asking.terms import Sense
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.hand import ACE_HIGH
from blackjack.engine.house_rules import HouseRules


class Intent(NamedTuple):
    kind: AnswerKind
    who: str = ""
    """The seat that a hand or a piece of advice is about."""


def intent_of(reading: Reading, rules: HouseRules) -> Intent:
    """Raises `incomplete` where the question needs cards that it does not give."""
    table, cue = reading.table, _main_cue(reading)
    if cue and _is_finished(reading, rules) and not _is_pointed(cue, reading):
        return _comparison(reading, rules, is_asked=True)
    about = cue.about if cue else None
    if cue and _is_dealers_move(cue, reading):
        if not table.dealer:
            raise incomplete("dealer_cards")
        return Intent(AnswerKind.HAND, DEALER)
    if cue and about is About.MOVE and not (cue.term.means(Sense.NEXT) and _is_played_out(reading)):
        return _advice(reading, cue.subject)
    if cue and about is About.HAND and not _is_a_side_question(cue, reading):
        return Intent(AnswerKind.HAND, _holder(reading, cue))
    if about is About.RESULT or (table.players and table.dealer):
        return _comparison(reading, rules, is_asked=about is About.RESULT)
    if len(table.players) > 1:
        raise incomplete("dealer_cards")
    return Intent(AnswerKind.HAND, next(iter(reading.seats)))


def _main_cue(reading: Reading) -> Cue | None:
    """People tell the story first and ask last. "What now?" only repeats the question."""
    cues = reading.cues_about(About.HAND, About.MOVE, About.RESULT)
    is_choosing = reading.table.players and not _shows_more_than_a_card(reading)
    if is_choosing and reading.table.dealer and any(cue.about is About.MOVE for cue in cues):
        cues = [cue for cue in cues if cue.about is not About.RESULT]  # Nobody has won yet.
    cues = [cue for cue in cues if not cue.term.means(Sense.NEXT)] or cues
    cues = [cue for cue in cues if not _is_the_purpose(cue, cues)]
    moves = [cue for cue in cues if cue.about is About.MOVE]
    if not cues or (cues[-1].about is About.HAND and cues[-1].term.means(Sense.BUST) and moves):
        return moves[-1] if moves else None
    last = cues[-1]
    if last.about is About.MOVE and not last.subject:  # "does he hit or stand"
        return next((cue for cue in reversed(moves) if cue.subject), last)
    return last


def _is_finished(reading: Reading, rules: HouseRules) -> bool:
    table = reading.table
    if not (table.players and _shows_more_than_a_card(reading)):
        return False
    return not any(dealer_must_draw(hand, rules) for hand in table.dealer.hands)


def _is_pointed(cue: Cue, reading: Reading) -> bool:
    """Plain enough to turn a finished round from the question of who scores."""
    if cue.term.means(Sense.HIT, Sense.STAND):
        is_choice = reading.has(Sense.HIT) and reading.has(Sense.STAND)
        is_urged = cue.is_about_permission or reading.has(Sense.SHOULD)
        return bool(cue.subject) or is_choice or (is_urged and not reading.cues_about(About.RESULT))
    if cue.about is About.MOVE:
        return cue.subject == DEALER or reading.has(Sense.HIT, Sense.STAND, Sense.CHANCE)
    if cue.term.means(Sense.TOTAL):
        return reading.has(Sense.WHAT) or " " in cue.term.text
    return not cue.term.means(Sense.OUT) or cue.term.is_questioned


def _is_the_purpose(cue: Cue, cues: list[Cue]) -> bool:
    """The winning in "can he draw to beat me", or in "must he draw though he is winning"."""
    clause = list(cue.term.clause_before())
    if cue.about is About.MOVE or cue.term.means(Sense.RESULT):
        return False
    is_alternative = any(term.means(Sense.OR) for term in clause) and cue.about is About.RESULT
    return any(each.about is About.MOVE and each.term in clause for each in cues) or (
        is_alternative and any(each.about is About.MOVE for each in cues)
    )


def _is_dealers_move(cue: Cue, reading: Reading) -> bool:
    if cue.about is not About.MOVE or cue.term.means(Sense.CHANCE):
        return False
    table = reading.table
    if cue.is_about_a_pronoun and table.players and table.dealer:
        # The players choose while the dealer shows one card, and the dealer moves after that.
        has_third_person = any(held.name for held in table.players)
        if _shows_more_than_a_card(reading) or has_third_person:
            return _shows_more_than_a_card(reading)
    if cue.subject:
        return cue.subject == DEALER
    if not table.dealer or table.dealer.is_one_card:
        return False
    return not table.players or (
        _shows_more_than_a_card(reading) and not cue.term.means(Sense.NEXT)
    )


def _shows_more_than_a_card(reading: Reading) -> bool:
    dealer = reading.table.dealer
    return bool(dealer) and not dealer.is_one_card and dealer.stated != ACE_HIGH


def _is_played_out(reading: Reading) -> bool:
    return _shows_more_than_a_card(reading) or all(held.is_bust for held in reading.table.players)


def _advice(reading: Reading, subject: str) -> Intent:
    players = [who for who in reading.seats if who != DEALER]
    if not players:
        raise incomplete("player_cards")
    who = subject if subject in players else ASKER if ASKER in players else players[0]
    if len(players) > 1 and who not in (subject, ASKER):
        raise incomplete("which_player")
    if reading.seats[who].is_bust:
        return Intent(AnswerKind.HAND, who)
    if _shows_more_than_a_card(reading):
        raise incomplete("one_up_card")
    return Intent(AnswerKind.ADVICE, who)


def _is_a_side_question(cue: Cue, reading: Reading) -> bool:
    """With a whole round on the table, "how many points" and "she busted" ask who scores."""
    if not (reading.table.players and _shows_more_than_a_card(reading)):
        return len(reading.table.players) > 1 and not {cue.subject, ASKER} & reading.seats.keys()
    if cue.term.means(Sense.BUST, Sense.NUMBER):
        return bool(reading.cues_about(About.RESULT)) or not cue.term.is_questioned
    is_about_points = cue.term.means(Sense.TOTAL) and cue.term.after(Sense.ASKS, Sense.OWNER).means(
        Sense.DREW, Sense.POINT
    )
    is_general = not cue.subject and cue.term.means(Sense.TOTAL)
    return is_about_points or is_general or bool(reading.cues_about(About.RESULT))


def _holder(reading: Reading, cue: Cue) -> str:
    if cue.subject in reading.seats:
        return cue.subject
    players = [who for who in reading.seats if who != DEALER]
    if cue.subject == DEALER:
        raise incomplete("dealer_cards")
    if cue.subject == ASKER and not players and not reading.has(Sense.THIS):
        raise incomplete("player_cards")
    if not players or (reading.table.dealer.is_asker and cue.subject != ASKER):
        return DEALER
    return ASKER if ASKER in players else players[0]


def _comparison(reading: Reading, rules: HouseRules, *, is_asked: bool) -> Intent:
    table = reading.table
    if not table.players:
        raise incomplete("player_cards")
    if all(held.is_bust for held in table.players):
        return Intent(AnswerKind.OUTCOME)
    if not table.dealer:
        raise incomplete("dealer_cards")
    if not any(dealer_must_draw(hand, rules) for hand in table.dealer.hands):
        return Intent(AnswerKind.OUTCOME)
    if not all(dealer_must_draw(hand, rules) for hand in table.dealer.hands):
        raise incomplete("soft_or_hard", total=table.dealer.total)
    if is_asked:
        raise incomplete("unfinished", total=table.dealer.total)
    if _shows_more_than_a_card(reading):
        return Intent(AnswerKind.HAND, DEALER)
    return _advice(reading, "")
