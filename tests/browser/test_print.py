import re

import pytest

ONE_PAGE = {
    "rules?view=card": "Bicycle",
    "odds?view=chart": "43",
    "score-sheet": "24",
}


@pytest.mark.parametrize("lang", ["en", "nb"])
def test_the_card_the_chart_and_the_blank_sheet_fill_one_page(new_visitor, lang):
    visitor = new_visitor(locale=lang, color_scheme="dark")
    for path, near_the_end in ONE_PAGE.items():
        for paper in ("A4", "Letter"):
            (page,) = visitor.go(path).printed(paper)
            assert near_the_end in page
            assert "Norsk" not in page


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_exercise_is_split_and_the_key_has_its_own_page(visitor, paper):
    visitor.open("worksheets").click("[name=scoring]").click("[name=count][value='24']")
    pages = [page.replace(" ", "") for page in visitor.printed(paper)]
    key = next(at for at, page in enumerate(pages) if "Answerkey" in page)
    assert pages[key].startswith("Answerkey")
    assert sum(page.count("Answer:") for page in pages[:key]) == 24
    for page in pages[:key]:
        assert len(re.findall(r"\d\.[A-Z][^?]+\?", page)) == page.count("Answer:")


def test_the_first_worksheet_offered_takes_one_page_and_its_key_another(visitor):
    visitor.open("worksheets")
    assert [len(visitor.printed(paper)) for paper in ("A4", "Letter")] == [2, 2]


def test_a_sheet_number_gives_the_same_cards_on_another_device(visitor, new_visitor):
    visitor.open("worksheets").click("[name=level][value='3']").tap("New exercises")
    number = visitor.page.locator("[name=typed]").input_value()
    other = new_visitor(locale="nb").open("worksheets")
    assert other.cards() != visitor.cards()
    assert other.type("[name=typed]", number).cards() == visitor.cards()
