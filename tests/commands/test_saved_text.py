import codecs
import zlib

import pytest

from blackjack import BlackjackError
from blackjack.saved_text import decode

TEXT = "Åse – kløver ess\r\nK 9\r\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-32")),
        *(TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252") + b"\x1a",
    ],
)
def test_text_comes_back_as_written(saved):
    assert decode(saved) == TEXT


@pytest.mark.parametrize(
    "saved",
    [
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
        b"PK\x03\x04\x14\x00\x06\x00" + zlib.compress(TEXT.encode()),
        bytes(64),
        TEXT.encode("utf-16")[:-1],
    ],
    ids=["picture", "workbook", "zeros", "cut short"],
)
def test_other_data_is_refused(saved):
    with pytest.raises(BlackjackError, match="not_text"):
        decode(saved)
