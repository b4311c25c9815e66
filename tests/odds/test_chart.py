import pytest

from blackjack import HouseRules
from blackjack.odds.chart import chart
from tests.odds.reference import Reference, is_soft, total

COLUMNS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]


def cell(kind, score, up, rules=None):
    (row,) = (row for row in chart(rules) if (row.kind, row.total) == (kind, score))
    return row.cells[COLUMNS.index(up)]


def test_every_total_with_a_choice_against_every_up_card():
    hard, soft = [("hard", n) for n in range(4, 22)], [("soft", n) for n in range(12, 22)]
    assert [(row.kind, row.total) for row in chart()] == hard + soft
    assert all([str(each.up) for each in row.cells] == COLUMNS for row in chart())


def test_where_casino_charts_are_wrong_for_this_game():
    assert cell("hard", 16, "10").best == "stand"
    assert cell("hard", 17, "A").best == "hit"
    assert cell("hard", 17, "A", HouseRules(dealer_hits_soft_17=True)).best == "stand"


def test_flags():
    plain, split = cell("hard", 20, "6"), cell("hard", 12, "2")
    assert (plain.is_close, plain.cards_matter) == (False, False)
    assert (split.is_close, split.cards_matter) == (True, True)


def test_a_column_is_the_mean_over_hands_by_how_often_they_arise():
    plain = Reference(10, one=1.0)

    def stand(hand):
        return plain.stand(hand, plain.left(hand))

    def hit(hand):
        return plain.hit(hand, plain.left(hand))

    def hits(hand):
        return hit(hand) > stand(hand)

    held = plain.held(hits)
    for row in chart():
        hands = [h for h in held if (is_soft(h), total(h)) == (row.kind == "soft", row.total)]
        mean_stand, mean_hit, share_that_hits = (
            sum(held[hand] * measure(hand) for hand in hands) / sum(map(held.get, hands))
            for measure in (stand, hit, hits)
        )
        exceptions = 1 - share_that_hits if mean_hit > mean_stand else share_that_hits
        got = row.cells[COLUMNS.index("10")]
        assert (got.stand, got.hit, got.exceptions) == pytest.approx(
            (mean_stand, mean_hit, exceptions), abs=1e-12
        )
