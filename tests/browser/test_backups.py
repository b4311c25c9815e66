import csv
import io
import json

import pytest

NAMES = ("Åse", "<b>x</b>", "**x**", ":red[x]", "$x$", "=1+1")


def load(visitor, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    visitor.page.locator("[type=file]").set_input_files(file)
    visitor.page.wait_for_function("!document.querySelector('[type=file]').value")
    return visitor.settle()


def test_a_backup_opens_on_another_device_however_an_editor_saved_it(visitor, new_visitor):
    backup = visitor.start_sheet("Åse", "Ben").record("Ben").download("Download a backup")
    text = backup.decode()
    other = new_visitor().open("score-sheet")
    for data in (
        backup,
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        json.dumps(json.loads(text), sort_keys=True).encode(),
    ):
        load(other, data).sees("The backup is loaded and saved.")
        assert other.standings() == {"Ben": 1, "Åse": 0}
        other.tap("Delete this sheet").tap("Yes, delete it")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(visitor):
    backup = visitor.start_sheet("Åse", "Ben").record("Ben").download("Download a backup")
    sheet, stored = json.loads(backup), visitor.stored()
    dealer_wins = sheet | {"rounds": [{"dealer": 1, "winners": [1]}]}
    for data, cause in (
        (backup[:-30], "damaged or cut short"),
        (json.dumps(dealer_wins).encode(), "Åse has a point in round 1"),
        (json.dumps(sheet | {"version": 2}).encode(), "newer version"),
        (backup + b" " * 2**20, "over 1 MB"),
        (visitor.download("CSV for English Excel"), "looks like a spreadsheet"),
        (b"", "The file is empty"),
    ):
        load(visitor, data).sees(cause)
        assert visitor.stored() == stored
        assert visitor.standings() == {"Ben": 1, "Åse": 0}


def test_unreadable_stored_data_is_kept_and_offered_for_download(visitor):
    visitor.open().store("blackjack.sheet.abc", '{"cut sho')
    visitor.start_sheet("Åse", "Ben").sees("cannot be read")
    assert visitor.download("Download the unreadable data") == b'{"cut sho'
    assert visitor.stored()["blackjack.sheet.abc"] == '{"cut sho'


def test_names_stay_text_on_screen_and_in_print(visitor):
    visitor.start_sheet(*NAMES).record(*NAMES[1:]).click("#rounds summary")
    assert visitor.standings() == {name: int(name != "Åse") for name in NAMES}
    visitor.sees(f"Points to: {', '.join(NAMES[1:])}.")
    printed = "".join(visitor.printed()).replace(" ", "")
    assert all(name in printed for name in NAMES)
    visitor.go("play").type("textarea", "\n".join(NAMES)).tap("Play together")
    assert visitor.text(".game h2") == "<b>x</b> to play"


@pytest.mark.parametrize(("excel", "separator"), [("English", ","), ("Norwegian", ";")])
def test_names_stay_text_in_the_csv(visitor, excel, separator):
    data = visitor.start_sheet(*NAMES).record("=1+1").download(f"CSV for {excel} Excel")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    assert rows[0][3:] == [*NAMES[:-1], "'=1+1"]
    assert rows[1] == ["1", "1", "Åse", "", "0", "0", "0", "0", "1"]
