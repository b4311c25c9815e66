"""Mends a slip of the finger in a word that matters: "delaer", "quen", "shoud"."""

from functools import cache

from blackjack.asking.lexicon import lexicon
from blackjack.asking.terms import Sense

_SHORTEST = 3
_LONG_ENOUGH_FOR_ANY_SLIP = 4
_LONG_ENOUGH_TO_LOSE_ITS_FIRST_LETTER = 6
_KNOWN_BY_THE_REST = (Sense.DEALER, Sense.NUMBER, Sense.BLACKJACK, Sense.SHOULD, Sense.VERSUS)
# Where a slip is as near to two words, the earlier sense wins.
_WORTH_MENDING = (
    *(Sense.DEALER, Sense.CARD, Sense.NUMBER, Sense.PLURAL, Sense.SHOULD, Sense.BUST, Sense.HAS),
    *(Sense.STAND, Sense.HIT, Sense.WIN, Sense.RESULT, Sense.VERSUS, Sense.SHOWS, Sense.SOFT),
    *(Sense.HARD, Sense.BLACKJACK, Sense.TOTAL, Sense.BEATS, Sense.LOSE, Sense.TIE, Sense.DREW),
    *(Sense.STOOD, Sense.TOPIC, Sense.PLAYER, Sense.DEALING, Sense.SUIT, Sense.AND, Sense.WITH),
    *(Sense.NOT, Sense.THE, Sense.ME, Sense.CARDS, Sense.ARTICLE, Sense.MUST, Sense.ASKS),
    Sense.WEAK_TOPIC,
)


def mended(word: str, lang: str) -> str | None:
    """The word that is one letter or one swap away, if there is one."""
    if len(word) < _SHORTEST or not word.isalpha():
        return None
    index = _by_shortening(lang)
    near = {each for form in (word, *_shortenings(word)) for each in index.get(form, ())}
    phrases = lexicon(lang).phrases
    return min(
        (each for each in near if _is_slip(word, each, phrases[each].sense)),
        key=lambda each: (
            sorted(each) != sorted(word),
            set(each) != set(word),  # A letter doubled, or not.
            _WORTH_MENDING.index(phrases[each].sense),
            each,
        ),
        default=None,
    )


def _is_slip(typed: str, meant: str, sense: Sense) -> bool:
    if len(typed) == len(meant):
        wrong = [place for place in range(len(typed)) if typed[place] != meant[place]]
        if len(wrong) == 2:
            return wrong[1] - wrong[0] == 1 and sorted(typed) == sorted(meant)
        if len(wrong) != 1:
            return False
    is_distinctive = len(meant) >= _LONG_ENOUGH_TO_LOSE_ITS_FIRST_LETTER
    if typed[0] != meant[0] and not (is_distinctive and sense in _KNOWN_BY_THE_REST):
        return False
    return max(len(typed), len(meant)) >= _LONG_ENOUGH_FOR_ANY_SLIP


@cache
def _by_shortening(lang: str) -> dict[str, list[str]]:
    """Two words are one slip apart only if dropping at most a letter from each makes them equal."""
    index: dict[str, list[str]] = {}
    for word, meaning in lexicon(lang).phrases.items():
        if meaning.sense in _WORTH_MENDING and len(word) >= _SHORTEST and word.isalpha():
            for form in (word, *_shortenings(word)):
                index.setdefault(form, []).append(word)
    return index


def _shortenings(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word))}
