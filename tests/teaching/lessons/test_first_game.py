"""The first game's staged decks, checked without the engine on every way through them."""

import shutil

import pytest

from blackjack.teaching.lessons.first_game import first_game, load_first_game
from blackjack.teaching.lessons.loader import CONTENT
from tests import by_hand

ROUNDS = {each.id: each for each in first_game().plan.rounds}


def endings(round_id):
    """The learner's and the dealer's last hands, for each number of hits."""
    first, up, second, hidden, *deck = ROUNDS[round_id].deck.ranks
    for hits in range(len(deck) + 1):
        mine, dealer, rest = [first, second, *deck[:hits]], [up, hidden], deck[hits:]
        while by_hand.dealer_draws(dealer):
            dealer.append(rest.pop(0))
        yield mine, dealer
        if by_hand.total(mine) > 21:
            return


def is_saved_by_an_ace(ranks):
    kinds = [by_hand.kind(ranks[:count]) for count in range(2, len(ranks) + 1)]
    return kinds[0] == "soft" and "hard" in kinds


def test_the_game_is_whole_and_translated():
    assert first_game().faults == ()


@pytest.mark.parametrize("round_id", ROUNDS)
def test_the_engine_finds_the_same_endings(round_id):
    found = [tuple(list(hand.ranks) for hand in end.hands) for end in ROUNDS[round_id].endings()]
    assert found == list(endings(round_id))


def test_somebody_goes_over_whatever_the_learner_chooses():
    rows = [by_hand.table_row(*end) for end in endings("over")]
    assert rows == ["dealer_bust", "player_bust"]


def test_an_ace_saves_somebody_whatever_the_learner_chooses():
    assert all(any(map(is_saved_by_an_ace, end)) for end in endings("ace"))


def test_the_dealer_draws_on_16_and_ties_unless_the_learner_goes_over():
    assert {by_hand.total(dealer[:2]) for _, dealer in endings("tie")} == {16}
    assert [by_hand.table_row(*end) for end in endings("tie")] == ["equal", "equal", "player_bust"]


@pytest.mark.parametrize("round_id", ROUNDS)
def test_what_standing_would_have_given_agrees_with_the_dealers_cards_on_the_table(round_id):
    *_, (stood, dealer_then), (_, dealer_now) = endings(round_id)
    assert by_hand.table_row(stood, dealer_now) == by_hand.table_row(stood, dealer_then)


def test_the_dealer_stands_on_soft_17_while_behind():
    for mine, dealer in endings("soft-17"):
        assert (by_hand.kind(dealer), by_hand.total(dealer)) == ("soft", 17)
        assert by_hand.total(mine) > 17


def test_21_on_two_cards_ties_with_a_longer_21():
    stood, hit, _ = endings("two-card-21")
    assert (len(stood[0]), len(stood[1])) == (2, 3)
    assert {by_hand.total(hand) for hand in (*stood, *hit)} == {21}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("6  9 Q", "6  9", "game.rounds[1]: "),
        ('"hit", "stand", "hit"', '"hit", "stand"', "must end where the players are done"),
        ("players = 2", "players = 5", "`players` must be from 1 to 4"),
        ('"tie"', '"ready"', "'ready' must be unique"),
    ],
)
def test_a_malformed_game_is_named_and_keeps_its_title(tmp_path, old, new, cause):
    folder = shutil.copytree(CONTENT / "start", tmp_path / "start")
    plan = folder / "game.toml"
    plan.write_text(plan.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    game = load_first_game(folder)
    assert (game.plan, game.prose["nb"].title) == (None, "Ditt første spill")
    assert game.faults[0].startswith("start/game.toml: ")
    assert cause in game.faults[0]
