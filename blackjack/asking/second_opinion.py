"""Settles a disagreement between the reader's rules and the wording of a question."""

from blackjack.asking.answer import AnswerKind, incomplete
from blackjack.asking.cues import About
from blackjack.asking.intent import Intent, intent_of
from blackjack.asking.people import DEALER
from blackjack.asking.reading import Reading
from blackjack.asking.terms import WINNING
from blackjack.asking.wording import Asked, chances_of_kinds
from blackjack.engine.dealer import dealer_must_draw
from blackjack.engine.errors import BlackjackError
from blackjack.engine.house_rules import HouseRules

_CLEAR = 0.5
_SURE = 0.7
_UNLIKELY = 0.12
_FEWEST_WORDS = 5  # Shorter questions are read more surely by the rules.


class Opinion:
    def __init__(self, text: str, reading: Reading) -> None:
        is_long = len(text.split()) >= _FEWEST_WORDS
        self._chances = chances_of_kinds(text, reading.terms) if is_long else {}

    def instead_of(self, *kinds: Asked) -> Asked | None:
        """The kind that the wording clearly points to, where that is none of these."""
        if not self.doubts(*kinds):
            return None
        best = max(self._chances, key=self._chances.__getitem__)
        return best if self._chances[best] >= _CLEAR else None

    def is_clearly(self, kind: Asked) -> bool:
        return self._chances.get(kind, 0) >= _SURE

    def doubts(self, *kinds: Asked) -> bool:
        return bool(self._chances) and sum(self._chances[kind] for kind in kinds) <= _UNLIKELY


def agreed_intent(reading: Reading, opinion: Opinion, rules: HouseRules) -> Intent:
    """Asks back where the two disagree and the table does not bear the wording out."""
    try:
        intent = intent_of(reading, rules)
    except BlackjackError:
        if fitting := fitting_intent(opinion.instead_of(), reading, rules):
            return fitting
        raise
    kinds = _kinds_answered_by(intent, reading)
    if not opinion.doubts(*kinds):
        return intent
    if fitting := fitting_intent(opinion.instead_of(*kinds), reading, rules):
        return fitting
    raise incomplete("question")


def _kinds_answered_by(intent: Intent, reading: Reading) -> tuple[Asked, ...]:
    """A verdict on a lone hand gives both its total and what a dealer does with it."""
    if intent.kind is not AnswerKind.HAND:
        return (Asked(intent.kind),)
    if len(reading.seats) == 1:
        return Asked.HAND, Asked.DEALER
    return (Asked.HAND, Asked.DEALER) if intent.who == DEALER else (Asked.HAND,)


def fitting_intent(asked: Asked | None, reading: Reading, rules: HouseRules) -> Intent | None:
    """That kind of answer, if the table holds just what it needs."""
    asks_who_wins = reading.has(*WINNING) and not reading.cues_about(About.MOVE)
    if asks_who_wins and asked is not Asked.OUTCOME:
        return None  # "I have K 9, do I win?" lacks the dealer, and is still about winning.
    table = reading.table
    players = [who for who in reading.seats if who != DEALER]
    is_whole = not any(held.is_one_card for held in table.players)
    with_cards = [who for who, held in reading.seats.items() if held.cards] or list(reading.seats)
    is_one_hand = len(with_cards) == 1 and not reading.seats[with_cards[0]].is_one_card
    if asked is Asked.DEALER and table.dealer and not table.dealer.is_one_card and is_whole:
        return Intent(AnswerKind.HAND, DEALER)
    if asked is Asked.DEALER and is_one_hand:
        return Intent(AnswerKind.HAND, with_cards[0])
    if asked is Asked.HAND and is_one_hand and reading.seats[with_cards[0]].cards:
        return Intent(AnswerKind.HAND, with_cards[0])
    if asked is Asked.ADVICE and len(players) == 1 and not table.players[0].is_bust:
        shows_one = not table.dealer or table.dealer.is_one_card
        return Intent(AnswerKind.ADVICE, players[0]) if shows_one else None
    if asked is Asked.OUTCOME and players and table.dealer and is_whole:
        is_over = not any(dealer_must_draw(hand, rules) for hand in table.dealer.hands)
        return Intent(AnswerKind.OUTCOME) if is_over else None
    return None
