import pytest

from blackjack import Hand, HouseRules
from blackjack.engine.cards import Card, Rank
from blackjack.odds import rule_of_thumb as thumb
from tests.odds.reference import Reference, is_soft, total

BOTH_RULES = [HouseRules(), HouseRules(dealer_hits_soft_17=True)]


def test_best_play_from_a_full_deck():
    assert thumb.best_win_rate() == pytest.approx(0.434611, abs=5e-7)


@pytest.mark.parametrize(
    ("hand", "up", "hits"),
    [
        ("9 2", "2", True),
        ("K 2", "2", False),
        ("K 2", "6", False),
        ("K 5", "7", True),
        ("K 5", "A", True),
        ("K 6", "K", False),
        ("A 7", "6", True),
        ("A 8", "A", False),
    ],
)
def test_the_rule_at_its_edges(hand, up, hits):
    assert thumb.says_hit(Hand.of(*hand.split()), Card(Rank(up))) is hits


@pytest.mark.parametrize("rules", BOTH_RULES)
def test_the_rule_costs_little_and_beats_copying_the_dealer(rules):
    rule = thumb.rule_win_rate(rules)
    assert 0 < thumb.best_win_rate(rules) - rule < 1 / 500
    assert rule - thumb.copy_dealer_win_rate(rules) > 1 / 100


@pytest.mark.parametrize("rules", BOTH_RULES)
@pytest.mark.parametrize("step", [-1, 1])
@pytest.mark.parametrize(
    "name", ["HIGHEST_WEAK_CARD", "STAND_AGAINST_WEAK", "STAND_AGAINST_STRONG", "STAND_ON_SOFT"]
)
def test_no_neighbouring_rule_is_better(monkeypatch, rules, name, step):
    chosen = thumb.rule_win_rate(rules)
    monkeypatch.setattr(thumb, name, getattr(thumb, name) + step)
    assert thumb.win_rate(thumb.says_hit, rules) < chosen


def test_a_win_rate_matches_playing_every_round_out():
    def hits(hand):
        return total(hand) < (19 if is_soft(hand) else 16)

    plain = Reference(10, one=1.0)
    against_a_ten = sum(
        often * plain.stand(hand, plain.left(hand))
        for hand, often in plain.held(hits).items()
        if not hits(hand)
    )
    # Hitting until bust against the other cards leaves only the rounds counted above.
    got = thumb.win_rate(lambda hand, up: up.rank.low_value != 10 or thumb.says_hit(hand, up))
    assert got == pytest.approx(against_a_ten * 16 / 52, abs=1e-12)
