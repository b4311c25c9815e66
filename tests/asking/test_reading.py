import pytest

from blackjack import parse_hand, settle
from blackjack.asking import player_names
from blackjack.text.catalogue import Words
from tests.asking.replies import answer, question_back

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Åse", "Finn", "Noor", "Will", "Jack", "Zebedee", "Kim")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("one card is a K and the other has a 4", "K 4"),
        ("I don't have an ace, just a 9 and a 7", "9 7"),
        ("I have 10 7, no wait, 10 8", "10 8"),
        ("my son is 8 and has a king and a 5", "K 5"),
        ("does the ace count as 1 or 11 if I have ace 9 5", "A 9 5"),
        ("three comma five comma queen question mark", "3 5 Q"),
        ("I have a king and a for", "K 4"),
        ("dad has 2 kings and 1 ace", "K K A"),
        ("both of mine are kings, what is the total", "K K"),
        ("a quen and a sevn, total please love", "Q 7"),
        ("I have a kind and a 9 and a 2", "K 9 2"),
        ("am I over 21 with queen 6 5", "Q 6 5"),
        ("jeg har E, D og Kn", "A Q J"),
        ("kn d 3 totalt", "J Q 3"),
        ("hva blir tre firere og en liten toer", "4 4 4 2"),
    ],
)
def test_the_cards_in_a_sentence(text, cards):
    (held,) = answer(text).table.holdings
    assert " ".join(held.cards.ranks) == cards


@pytest.mark.parametrize(
    "text",
    [
        "I won the last two hands. Now I have K 7 5",
        "We need to stop this argument. K 7 5",
        "Can you take a look at this? K 7 5",
        "K 7 5. Loser does the dishes.",
        "Jeg vant de to siste rundene. Nå har jeg K 7 5",
    ],
)
def test_small_talk_is_not_the_question(text):
    got = answer(text)
    assert (got.kind, got.total) == ("hand", 22)


def test_a_number_that_is_left_out_is_shown():
    assert answer("in round 3 I have K 9").read_as == "Read as: king, 9. Left out: “round 3”."


@pytest.mark.parametrize(
    "text",
    [
        "19 v 18",
        "19 mot 18",
        "dealer 18, me 19",
        "D: 10 8 / me: K 9",
        "18 for the dealer and 19 for me",
        "I have 19 and dad, who is dealing, has 18",
        "mum has 19 and I have 18 as dealer",
        "is the dealer's 18 beaten by my 19",
        "nitten har jeg og atten har giveren",
    ],
)
def test_ways_to_say_who_deals(text):
    got = answer(text)
    assert (got.outcomes, got.table.dealer.total) == (("win",), 18)


def test_a_negated_question_gets_no_yes_or_no():
    assert answer("is ace 6 soft?").verdict.startswith("Yes.")
    assert answer("isn't ace 6 soft?").verdict.startswith("Soft 17.")


@pytest.mark.parametrize("dealer_is_first", [False, True])
def test_ten_players_keep_their_names_and_order(dealer_is_first):
    players = [f"{name} has {total}" for name, total in zip(NAMES, range(13, 23), strict=False)]
    said = ["dealer has 19", *players] if dealer_is_first else [*players, "dealer has 19"]
    got = answer(", ".join(said))
    assert got.outcomes == (*["loss"] * 6, "tie", "win", "win", "loss")
    assert player_names(Words("en"), got.table) == list(NAMES[:10])


def test_eleven_players_are_too_many():
    text = ", ".join(f"{name} has 18" for name in NAMES) + ", dealer has 19"
    assert question_back(text).error.fields["cause"] == "players"


def test_a_dealer_who_drew_on_counts_as_when_having_to_stand():
    got = answer("I have 19 and the dealer has K Q 3 2, who wins?")
    assert (got.outcomes, got.entries) == (("loss",), ("dealer-drew-on",))
    assert "had to stand on 20" in got.verdict
    assert "suggest" in got.verdict


def test_settle_still_takes_the_dealers_cards_as_they_lie():
    assert settle(parse_hand("K 9"), parse_hand("K Q 3 2")).outcome == "win"


def test_the_dealers_hand_alone_says_where_to_stop():
    assert "20" in " ".join(answer("dealer has K Q 3 2").notes)


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("the dealer had 18 and took another card anyway", "dealer-drew-on"),
        ("I have 19, and the dealer had 17 and drew a 4", "dealer-drew-on"),
        ("the dealer stopped at 15", "dealer-stopped-early"),
        ("I said stand on 14 but now I want another card", "take-back"),
    ],
)
def test_a_mishap_gets_its_ruling_as_a_suggestion(text, entry):
    got = answer(text)
    assert (got.entries[0], got.notes) == (entry, (Words("en")("rules.suggestion"),))
