import pytest

from blackjack.asking import find_entries
from blackjack.asking.features import plain_words
from blackjack.asking.lexicon import LANGUAGES
from blackjack.asking.phrasings import OFF_TOPIC, ON_SCREEN, ideas, phrasings
from blackjack.teaching.reference import entries

LEAST_PHRASINGS = 10


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_has_phrasings_and_nothing_else_has(lang):
    listed = phrasings(lang)
    assert listed.keys() == {entry.id for entry in entries()} | {OFF_TOPIC, ON_SCREEN}
    assert min(map(len, listed.values())) >= LEAST_PHRASINGS


def test_ideas_are_spelt_as_the_search_sees_words():
    assert [word for word in ideas() if plain_words(word) != [word.rstrip("*")]] == []


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("print", "table-card"),
        ("huskelapp", "table-card"),
        ("insurence", "insurance"),
        ("far giveren poeng", "who-deals"),
    ],
)
def test_keywords_typos_and_plain_spellings_find_their_entry(text, entry):
    for lang in LANGUAGES:
        assert find_entries(text, lang)[0] == entry


def test_there_are_two_runners_up():
    assert len(set(find_entries("what happens if we both bust", "en"))) == 3


@pytest.mark.parametrize("text", ["how long do sausage rolls need in the oven", "xyzzy", "?"])
def test_something_else_finds_nothing(text):
    assert find_entries(text, "en") == ()
