"""Short ways to write questions, and a check that a table could really happen."""

from collections import Counter

from blackjack import Hand, dealer_must_draw
from blackjack.teaching.quiz import Ask, Question, right_choice


def asked(ask, *players, dealer=None, **more):
    hands = tuple(Hand.of(*player.split()) for player in players)
    return Question(ask, hands, Hand.of(*dealer.split()) if dealer else None, **more)


def assert_could_happen(question):
    cards = Counter(card for hand in question.hands for card in hand)
    assert all(card.suit and copies == 1 for card, copies in cards.items())
    for hand in question.hands:
        assert len(hand) >= 2
        assert not hand.first(len(hand) - 1).is_bust
    dealer = question.dealer
    if dealer is None:
        return
    fault = right_choice(question) if question.ask is Ask.SPOT_MISTAKE else None
    drew_on = any(dealer.first(count).total >= 17 for count in range(2, len(dealer)))
    assert drew_on == (fault == "drew-on")
    if question.ask is not Ask.DEALER_MOVE:
        assert dealer_must_draw(dealer) == (fault == "stopped-early")
