"""The game once more, card by card, sharing no code with the product.

A hand or a deck is a sorted tuple of values, with an ace as 1.
"""

from collections import Counter
from fractions import Fraction
from functools import cache

from blackjack import Hand

FULL_DECK = tuple(sorted([*range(1, 10)] * 4 + [10] * 16))


class OutOfCardsError(Exception):
    pass


def as_hand(values):
    return Hand.of(*("A" if value == 1 else str(value) for value in values))


def without(deck, cards):
    return tuple((Counter(deck) - Counter(cards)).elements())


def is_soft(hand):
    return 1 in hand and sum(hand) <= 11


def total(hand):
    return sum(hand) + 10 * is_soft(hand)


class Reference:
    def __init__(self, up, hits_soft_17=False, one=Fraction(1)):
        """`one=1.0` trades exact fractions for speed."""
        self.up, self.hits_soft_17, self.one = up, hits_soft_17, one
        self.hit, self._dealer = cache(self._hit), cache(self._dealer_from)

    def draws(self, hand, deck):
        if not deck:
            raise OutOfCardsError
        for value, count in Counter(deck).items():
            at = deck.index(value)
            rest = deck[:at] + deck[at + 1 :]
            yield self.one * count / len(deck), tuple(sorted((*hand, value))), rest

    def dealer(self, deck):
        return self._dealer((self.up,), deck)

    def stand(self, hand, deck):
        finishes = self.dealer(deck).items()
        return sum(chance for end, chance in finishes if end == "bust" or end < total(hand))

    def bust_next(self, hand, deck):
        return sum(chance for chance, after, _ in self.draws(hand, deck) if total(after) > 21)

    def held(self, hits):
        """The chance of each hand turning up in a round from a full deck, played by `hits`."""
        found, level = {}, {(): self.one}
        while level:
            found.update(level)
            last, level = level, Counter()
            for hand, often in last.items():
                if len(hand) < 2 or hits(hand):
                    for chance, after, _ in self.draws(hand, self.left(hand)):
                        if total(after) <= 21:
                            level[after] += often * chance
        return {hand: often for hand, often in found.items() if len(hand) >= 2}

    def left(self, hand):
        return without(FULL_DECK, (*hand, self.up))

    def _hit(self, hand, deck):
        return sum(
            chance * max(self.stand(after, rest), self.hit(after, rest))
            for chance, after, rest in self.draws(hand, deck)
            if total(after) <= 21
        )

    def _dealer_from(self, hand, deck):
        score = total(hand)
        if score > 21:
            return {"bust": 1}
        if score > 17 or (score == 17 and not (self.hits_soft_17 and is_soft(hand))):
            return {score: 1}
        finishes = Counter()
        for chance, after, rest in self.draws(hand, deck):
            for end, then in self._dealer(after, rest).items():
                finishes[end] += chance * then
        return finishes
