"""Real files and real paper. What is in them is tested in tests/ui/test_sheet_keeping.py."""

NAMES = ("Åse", "<b>x</b>", "**x**", ":red[x]", "$x$", "=1+1")


def load(visitor, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    visitor.page.locator("[type=file]").set_input_files(file)
    visitor.page.wait_for_function("!document.querySelector('[type=file]')?.value")
    return visitor.settle()


def test_files_are_downloaded_and_a_backup_is_loaded_again(visitor):
    backup = visitor.start_sheet("Åse", "Ben").record("Ben").download("Download a backup")
    assert visitor.click("#csv summary").download("CSV with commas").startswith(b"\xef\xbb\xbf")
    visitor.tap("Delete this sheet").tap("Yes, delete it")
    load(visitor, backup + b" " * 2**20).sees("over 1 MB")
    load(visitor, backup.decode().encode("utf-16")).sees("The backup is loaded and saved.")
    assert visitor.standings() == {"Ben": 1, "Åse": 0}


def test_a_long_sheet_prints_its_standings_unasked_and_every_round_by_the_button(new_visitor):
    visitor = new_visitor(script="print = () => { window.hasPrinted = true; }")
    (page,) = visitor.start_sheet(*NAMES, rotations=10).record(*NAMES[1:]).printed()
    assert all(part in page.replace(" ", "") for part in (*NAMES, "Houserules:", "Standings"))
    assert "Save" not in page
    visitor.tap("Print").page.wait_for_function("window.hasPrinted")
    assert " ".join(visitor.printed()).count("deals") == 60
