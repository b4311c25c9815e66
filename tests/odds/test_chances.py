from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from blackjack import BlackjackError, Hand, HouseRules
from blackjack.odds import chances
from tests.cases import read_cases
from tests.odds.reference import FULL_DECK, OutOfCardsError, Reference, as_hand, total, without


def cards(text):
    return Hand.of(*text.split())


def with_only(deck, hand, up, rules=None):
    """The chances when all but `deck` is face up."""
    seen = without(FULL_DECK, (*deck, *hand, up))
    return chances(as_hand(hand), as_hand([up]), as_hand(seen), rules)


def solve_case(case):
    rules = HouseRules(dealer_hits_soft_17=case["dealer_hits_soft_17"] == "yes")
    answer = chances(cards(case["hand"]), cards(case["up"]), cards(case["seen"]), rules)
    return answer.stand, answer.hit


def expected(case):
    return pytest.approx((float(case["stand"]), float(case["hit"])), abs=1e-9)


@pytest.mark.parametrize("case", read_cases("hit-or-stand"), ids="{0[hand]} v {0[up]}".format)
def test_known_positions(case):
    assert solve_case(case) == expected(case)


def test_many_threads_get_the_same_answers():
    cases = read_cases("hit-or-stand") * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(solve_case, cases)) == [expected(case) for case in cases]


@pytest.mark.parametrize("case", read_cases("dealer-finals"), ids=lambda case: case["up"])
def test_published_dealer_finishes(case):
    # The figures remove the up-card alone, which is the mean over any one card the player holds.
    deck = without(FULL_DECK, [1 if case["up"] == "A" else int(case["up"])])
    finishes = [chances(as_hand([value]), cards(case["up"])).dealer for value in deck]
    mean = {end: sum(each[end] for each in finishes) / len(deck) for end in finishes[0]}
    published = {end: float(case[str(end)]) for end in (17, 18, 19, 20, "bust")}
    published[21] = float(case["21_drawn"]) + float(case["21_two_cards"])
    assert mean == pytest.approx(published, abs=1e-6)


@pytest.mark.parametrize("seed", range(300))
def test_small_decks_match_exact_fractions(seed):
    random = Random(seed)
    up, *rest = random.sample(FULL_DECK, 20)
    hand = tuple(sorted(rest[: random.randint(1, 4)]))
    hand = hand if total(hand) <= 21 else hand[:2]
    deck = tuple(sorted(rest[-random.randint(2, 13) :]))
    rules = HouseRules(dealer_hits_soft_17=seed % 2 == 1)
    exact = Reference(up, rules.dealer_hits_soft_17)
    try:
        wanted = exact.stand(hand, deck), exact.hit(hand, deck), exact.bust_next(hand, deck)
    except OutOfCardsError:
        with pytest.raises(BlackjackError, match="too_few_cards"):
            with_only(deck, hand, up, rules)
        return
    answer = with_only(deck, hand, up, rules)
    got = answer.stand, answer.hit, answer.bust_next
    assert got == pytest.approx(wanted, abs=1e-13)
    assert [(x == 0, x == 1) for x in got] == [(x == 0, x == 1) for x in wanted]
    assert answer.best == ("hit" if wanted[1] > wanted[0] else "stand")
    possible = {end: chance for end, chance in answer.dealer.items() if chance}
    assert possible == pytest.approx(dict(exact.dealer(deck)), abs=1e-13)


def test_the_answer_holds_plain_floats_in_a_fixed_order():
    answer = chances(cards("K 6"), cards("Q"))
    assert list(answer.dealer) == [17, 18, 19, 20, 21, "bust"]
    numbers = answer.stand, answer.hit, answer.bust_next, *answer.dealer.values()
    assert {type(number) for number in numbers} == {float}
    assert answer.bust_next == 29 / 49


def test_a_bust_hand_has_lost_but_the_dealer_plays_on():
    answer = chances(cards("K Q 5"), cards("9"))
    assert (answer.stand, answer.hit, answer.bust_next, answer.best) == (0, 0, 1, "stand")
    exact = Reference(9).dealer(without(FULL_DECK, [10, 10, 5, 9]))
    assert answer.dealer == pytest.approx(dict(exact))


@pytest.mark.parametrize(("hand", "bust_next"), [("A K", 0), ("7 7 7", 1)])
def test_21_stands_and_misses_only_by_a_tie(hand, bust_next):
    answer = chances(cards(hand), cards("10"))
    assert (answer.best, answer.bust_next) == ("stand", bust_next)
    assert answer.stand == pytest.approx(1 - answer.dealer[21])


def test_one_card_hits():
    assert chances(cards("K"), cards("6")).best == "hit"


@pytest.mark.parametrize(
    ("deck", "hand"),
    [
        pytest.param((), (10, 9), id="no hidden card"),
        pytest.param((10,), (10, 9), id="only the hidden card"),
        pytest.param((2, 3), (10, 10), id="the dealer cannot reach 17"),
        pytest.param((4, 9), (10, 6), id="the dealer needs the card that a hit would take"),
        pytest.param((), (10, 10, 10), id="bust, and no hidden card"),
    ],
)
def test_too_few_cards(deck, hand):
    with pytest.raises(BlackjackError, match="too_few_cards"):
        with_only(deck, hand, up=7)


def test_two_cards_can_be_enough():
    answer = with_only((8, 10), hand=(10, 9), up=10)
    assert (answer.stand, answer.hit) == (0.5, 0)
