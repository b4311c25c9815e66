from datetime import date, timedelta

import pytest
from babel.dates import format_date

from blackjack.text.catalogue import LANGUAGES, Words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_date_is_written_as_babel_writes_it(lang):
    t = Words(lang)
    leap_year = (date(2028, 1, 1) + timedelta(days) for days in range(366))
    for day in (date.min, *leap_year, date.max):
        assert t.date(day) == format_date(day, "long", locale=t("language.locale"))
