from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Hand, HouseRules
from blackjack.engine.cards import DECK
from blackjack.engine.round import Action, IllegalActionError, Phase, Round
from blackjack.engine.score_sheet import ScoreSheet
from blackjack.engine.shuffle import shuffled
from blackjack.engine.standings import standings
from tests import by_hand
from tests.refusals import refused

HIT, STAND, TURN = Action.HIT, Action.STAND, Action.TURN_CARD
FULL_DECK = Counter(
    (rank, suit) for rank in by_hand.RANKS for suit in ("spades", "hearts", "clubs", "diamonds")
)


def dealt(players, deck, hits_soft_17=False):
    return Round.deal(players, Hand.of(*deck.split()), HouseRules(hits_soft_17))


def every_card(played):
    cards = [*(card for hand in played.hands for card in hand), *played.deck]
    return Counter((card.rank, card.suit) for card in cards)


def play_out(played, wants_a_card):
    """Every state from the deal to the end. The dealer's moves come from the rule book."""
    states = [played]
    while played.phase is not Phase.OVER:
        if played.phase is Phase.HIDDEN_CARD:
            action = TURN
        elif played.phase is Phase.DEALER:
            draws = by_hand.dealer_draws(played.hands[-1].ranks, played.rules.dealer_hits_soft_17)
            action = HIT if draws else STAND
            assert played.legal_actions == (action,)
        else:
            assert played.legal_actions == (HIT, STAND)
            action = HIT if wants_a_card() else STAND
        states.append(played := played.play(action))
    return states


@pytest.mark.parametrize("people", range(2, 12))
@settings(max_examples=5)
@given(st.integers(), st.integers(1, 2), st.sampled_from([0, 0.4, 0.7, 1]), st.booleans())
def test_whole_games(people, seed, rotations, greed, hits_soft_17):
    source = Random(seed)
    names = [f"P{seat}" for seat in range(people)]
    sheet = ScoreSheet.start(names, rotations, HouseRules(hits_soft_17))
    dealers, orders, expected = [], set(), dict.fromkeys(names, 0)
    while planned := sheet.next_round:
        deck = shuffled(DECK, source)
        first = Round.deal(len(planned.players), deck, sheet.rules)
        states = play_out(first, lambda: source.random() < greed)
        assert all(every_card(state) == FULL_DECK for state in states)
        last = states[-1]
        for name, hand in zip(planned.players, last.players, strict=True):
            expected[name] += by_hand.points(hand.ranks, last.hands[-1].ranks)
        results = zip(planned.players, last.results, strict=True)
        sheet = sheet.record(name for name, result in results if result.points)
        assert planned.dealer not in sheet.winners[-1]
        dealers.append(planned.dealer)
        orders.add(deck)
    assert dealers == names * rotations
    assert len(orders) == people * rotations
    assert {row.name: row.points for row in standings(sheet)} == expected


def test_the_worst_deck_is_enough_for_eleven():
    """Ten players hit on hard 21 and get a ten, and the dealer gets one on 16: 336 of 340."""
    hands = [
        *(f"{ten} 9 2 {last}" for ten, last in ("JQ", "JQ", "JQ")),
        "J 8 3 Q",
        "9 8 4 K",
        "8 8 5 K",
        "7 7 7 K",
        "7 6 6 2 K",
        "6 5 5 4 A 10",
        "5 4 4 3 3 A A 10",
        "10 6 10",
    ]
    ranks = [hand.split() for hand in hands]
    order = [hand[at] for at in (0, 1) for hand in ranks] + [r for hand in ranks for r in hand[2:]]
    order += ["3", "A"]
    assert Counter(order) == dict.fromkeys(by_hand.RANKS, 4)
    last = play_out(dealt(10, " ".join(order)), lambda: True)[-1]
    assert [hand.total for hand in last.hands] == [31] * 10 + [26]
    assert str(Hand(last.deck)) == "3 A"


@settings(max_examples=40)
@given(st.permutations(DECK), st.booleans())
def test_eleven_who_never_stand_leave_cards_in_the_deck(deck, hits_soft_17):
    last = play_out(Round.deal(10, deck, HouseRules(hits_soft_17)), lambda: True)[-1]
    assert last.deck
    assert [result.reason for result in last.results] == ["player_bust"] * 10


def test_a_seed_keeps_its_order():
    source = Random("evening")
    draws = {letter: source.random() for letter in "abcdef"}
    assert shuffled("abcdef", Random("evening")) == tuple(sorted(draws, key=draws.get))


def test_cards_go_round_twice_and_one_of_the_dealers_is_hidden():
    played = dealt(2, "K 9 10 9 9 8 4")
    assert [str(hand) for hand in played.hands] == ["K 9", "9 9", "10 8"]
    assert str(played.play(STAND, STAND).dealer_face_up) == "10"
    assert str(played.play(STAND, STAND, TURN).dealer_face_up) == "10 8"


def test_19_and_18_against_18_score_only_once_the_round_is_over():
    played = dealt(2, "K 9 10 9 9 8").play(STAND, STAND, TURN)
    assert played.results == ()
    assert [result.points for result in played.play(STAND).results] == [1, 0]


def test_21_never_wins_on_the_spot_and_may_be_hit():
    played = dealt(1, "A 10 K 7 5")
    assert (played.turn, played.legal_actions) == (0, (HIT, STAND))
    assert played.play(HIT).players[0].total == 16


def test_the_dealer_plays_out_when_everyone_is_over_and_the_log_says_why():
    played = dealt(1, "K 10 Q 6 5 9").play(HIT, TURN, HIT)
    assert [(e.seat, e.action, str(e.hand), e.reason) for e in played.log] == [
        (0, "hit", "K Q 5", None),
        (1, "turn", "10 6", None),
        (1, "hit", "10 6 9", "below_17"),
    ]
    assert [(result.outcome, result.points) for result in played.results] == [("loss", 0)]


@pytest.mark.parametrize(
    ("played", "action", "cause"),
    [
        (dealt(1, "K 10 9 8 2"), TURN, "no_card_to_turn"),
        (dealt(1, "K 10 9 8 2").play(STAND), HIT, "turn_first"),
        (dealt(1, "K 10 9 8 2").play(STAND), STAND, "turn_first"),
        (dealt(1, "K 10 9 8 2").play(STAND, TURN), TURN, "no_card_to_turn"),
        (dealt(1, "K 10 9 8 2").play(STAND, TURN), HIT, "must_stand"),
        (dealt(1, "K 10 5 6 2").play(STAND, TURN), STAND, "must_draw"),
        (dealt(1, "K A 9 6 2").play(STAND, TURN), HIT, "must_stand"),
        (dealt(1, "K A 9 6 2", True).play(STAND, TURN), STAND, "must_hit_soft_17"),
        (dealt(1, "K 10 9 8 2").play(STAND, TURN, STAND), HIT, "round_over"),
        (dealt(1, "K 10 9 8"), HIT, "no_cards_left"),
        (dealt(1, "8 10 8 8 2"), "split", "unknown"),
    ],
)
def test_an_illegal_action_is_a_typed_error_that_changes_nothing(played, action, cause):
    before = deepcopy(played)
    with refused("illegal_action", cause):
        played.play(action)
    with pytest.raises(IllegalActionError):
        played.play(action)
    assert played == before
    assert action not in played.legal_actions


def test_an_action_may_be_given_by_its_name():
    played = dealt(1, "K 10 5 8 4").play("hit", "stand", "turn", "stand")
    assert [result.outcome for result in played.results] == ["win"]


@pytest.mark.parametrize("players", [-1, 0, 11])
def test_a_table_seats_2_to_11(players):
    with refused("table_size", most=11):
        Round.deal(players, DECK)


def test_a_deck_too_short_to_deal_is_refused():
    with refused("too_few_cards"):
        dealt(2, "2 3 4 5 6")
