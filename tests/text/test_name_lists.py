import pytest

from blackjack.text.name_lists import possible_corrections, read_names
from tests.refusals import refused


@pytest.mark.parametrize(
    "typed",
    [
        "Åse\nBen\nKari",
        "Åse, Ben and Kari",
        "Åse, Ben, and Kari.",
        "Åse, Ben og Kari",
        "Åse OG Ben And Kari",
        "Åse & Ben&Kari",
        "Åse,Ben;Kari;",
        "Åse\tBen\t\tKari\r\n",
        "\n Åse\r\n\r\nBen,\nand Kari\n",
        "Åse, Ben\nKari",
        "Åse og\u00a0Ben\nog\nKari",
        "1. Åse\n2. Ben\n3. Kari",
        "1. Åse\n1. Ben\n1. Kari",
        "1.Åse\n2.Ben\n3.Kari",
        "1) Åse 2) Ben 3) Kari",
        "1. Åse, 2. Ben and 3. Kari",
        "(1) Åse\n(2) Ben\n(3) Kari",
        "1 Åse\n2 Ben\n3 Kari",
        "#1 Åse\n#2 Ben\n#3 Kari",
        "1 - Åse\n2 - Ben\n3 - Kari",
        "1: Åse\n2: Ben\n3: Kari",
        "1\tÅse\n2\tBen\n3\tKari",
        "1.\tÅse\n2.\tBen\n3.\tKari",
        "4.\tÅse\n5.\tBen\n6.\tKari",
        "1. Åse\n2. Ben\n3. Kari\n4.",
        "1. Åse\n2. Ben and Kari",
        "1.\u2060 \u2060Åse\n2.\u2060 \u2060Ben\n3.\u2060 \u2060Kari",
        "a) Åse\nb) Ben\nc) Kari",
        "a. Åse\nb. Ben\nc. Kari",
        "- Åse\n* Ben\n• Kari",
        "- Åse - Ben - Kari",
        "A) Åse\nB) Ben\nC) Kari",
        "A. Åse\nB. Ben\nC. Kari",
        "i. Åse\nii. Ben\niii. Kari",
        "o\tÅse\no\tBen\no\tKari",
        "Åse,\nBen\nOg Kari",
        "-Åse\n-Ben\n-Kari",
        "•Åse •Ben •Kari",
        "\uf0b7\tÅse\n\uf0b7\tBen\n\uf0b7\tKari",
        "- [ ] Åse\n- [x] Ben\n☐ Kari",
        "- Åse\n2. Ben & Kari",
        '"Åse","Ben","Kari"',
        "Players:\nÅse\nBen\nKari",
        "I kveld: Åse, Ben og Kari",
        "Åse、Ben，Kari",
    ],
    ids=ascii,
)
def test_a_list_is_read_however_it_is_written(typed):
    assert read_names(typed) == ["Åse", "Ben", "Kari"]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Anders",
            "Sandra Rogne",
            "Roger",
            "Og",
            "Anne-Marie",
            "Ola N.",
            "Per Jr.",
            "J. R.",
            "A. Berg",
        ),
        *("50 Cent", "007", "1.5", "2", "(5)", "$5", "-A1", "+47", "Jan 2", 'Ola "Ess" Moe'),
        *("<b>x</b>", "**x**", ":red[x]", "=1+1", "O'Neil", "שרה", "👩\u200d🚀"),
    ],
    ids=ascii,
)
def test_a_name_is_not_mistaken_for_part_of_the_list(name):
    assert read_names(f"{name}\nBo") == [name, "Bo"]
    assert read_names(f"Bo, {name}") == ["Bo", name]
    assert read_names(f"1. Bo\n2. {name}") == ["Bo", name]


def test_people_may_go_by_numbers():
    assert read_names("1, 2, 3") == ["1", "2", "3"]


def test_quotation_marks_keep_a_name_whole():
    assert read_names('"Mum and Dad", «Berg, Ola» og Bo') == ["Mum and Dad", "Berg, Ola", "Bo"]
    assert read_names('1. "Mum & Dad"\n2. Bo') == ["Mum & Dad", "Bo"]


def test_a_name_already_on_the_sheet_stays_whole():
    known = ["X and Y", "1. Ann", '"Q"', 'A "B", C']
    assert read_names("\n".join([*known, "V and Z"]), known) == [*known, "V", "Z"]


def test_too_much_text_is_refused():
    with refused("bad_name", "too_much_text", most=2000):
        read_names("x" * 2001)


@pytest.mark.parametrize(
    ("after", "pairs"),
    [
        ("Åse Kari Ben", {"Kair": "Kari"}),
        ("Kari Åse Ben Ola", {"Kair": "Kari"}),
        ("Åse Mum Ben", {"Kair": "Mum"}),
        ("Åse Ben Ola", {}),
        ("Åse Kair Ben Kari", {}),
        ("Åse Per Ben", {}),
    ],
)
def test_a_new_name_in_an_old_seat_or_much_like_an_old_one_may_be_a_correction(after, pairs):
    before = ["Åse", "Kair", "Ben"]
    assert possible_corrections(before, after.split(), [*before, "Per"]) == pairs
