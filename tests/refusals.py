"""Checks that something is refused for a given cause, in words that every language has."""

from contextlib import contextmanager

import pytest

from blackjack import BlackjackError
from blackjack.text.catalogue import LANGUAGES, Words
from blackjack.text.sentences import error_message


def sentences_for(error):
    """Fails unless the error has a sentence that is translated and can be sent as UTF-8."""
    said = {lang: error_message(Words(lang), error) for lang in LANGUAGES}
    assert said["en"].encode() != said["nb"].encode()
    return said


@contextmanager
def refused(code, cause=None, **fields):
    """Yields a dict that is filled with the sentence in each language."""
    said = {}
    with pytest.raises(BlackjackError) as caught:
        yield said
    error = caught.value
    assert (error.code, error.fields.get("cause")) == (code, cause)
    assert {name: error.fields[name] for name in fields} == fields
    said.update(sentences_for(error))
