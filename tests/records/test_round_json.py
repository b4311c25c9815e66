import pytest

from blackjack import HouseRules
from blackjack.records.round_json import SavedRound, dump_round, load_round
from tests.records.frozen import altered, sample
from tests.refusals import refused


def test_version_1_opens_with_the_same_cards():
    saved = load_round(sample("round"))
    assert saved == SavedRound(2, ("Bjørn", "Åse"), "k3f9x2", ("hit", "stand", "turn"))
    played = saved.replay(HouseRules())
    assert [str(hand) for hand in played.hands] == ["J 6 6", "7 7", "K 4"]
    assert [str(card) for card in played.deck[:5]] == ["Q", "2", "7", "A", "3"]
    assert played.phase == "dealer"


def test_a_round_is_taken_up_where_it_was_left():
    saved = load_round(sample("round"))
    played = saved.replay(HouseRules()).play("hit")
    again = load_round(dump_round(saved.caught_up(played))).replay(HouseRules())
    assert again == played
    assert [result.points for result in again.results] == [0, 1]


@pytest.mark.parametrize(
    ("field", "value"),
    [("moves", ["split"]), ("seed", 7), ("seed", "\ud800"), ("players", "Åse"), ("round", None)],
    ids=ascii,
)
def test_a_damaged_field_is_named(field, value):
    with refused("unreadable", "field", field=field):
        load_round(altered("round", **{field: value}))


def test_moves_against_the_rules_do_not_replay():
    saved = load_round(altered("round", moves=["stand", "stand", "turn", "stand"]))
    with refused("illegal_action", "must_draw", total=14):
        saved.replay(HouseRules())
