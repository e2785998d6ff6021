import json
import sys
from pathlib import Path

import xlwt

from games.app import importing
from games.words.files import DiskLibrary
from games.words.importing import Choices

SHEET = ("English,Spanish", "year,año")
QUOTE = '"' if sys.platform == "win32" else "'"


def preview_file(name):
    return importing.read(
        DiskLibrary(), Path(name).read_bytes(), str(Path(name).absolute()), Choices()
    )


def test_an_imported_list_is_played_from_any_folder(games, word_list, monkeypatch):
    source = word_list(*SHEET, name="unit 3.csv")
    refusal = games("hangman", "-g", source, status=2).stderr
    assert "not a .txt file" in refusal
    assert f"games wordlist import {QUOTE}unit 3.csv{QUOTE}" in refusal
    shown = games("wordlist", "import", source, "--word", "Spanish").stdout
    assert '2 "Spanish" Words' in " ".join(shown.split()) and "año   year" in shown
    assert f"games hangman -g {QUOTE}unit 3.txt{QUOTE}" in shown
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert "You win" in games("hangman", "-g", "Unit 3.txt", typed="/solve año").stdout
    own = json.loads(games("wordlist", "list", "--json").stdout)[0]
    assert (own["name"], own["words"], own["own"], own["language"]) == ("unit 3.txt", 1, True, "es")


def test_nothing_is_overwritten_without_force(games, word_list):
    source, kept = word_list(*SHEET, name="a.csv"), word_list("fig")
    assert "--force" in games("wordlist", "import", source, "--to", kept, status=2).stderr
    assert Path(kept).read_text() == "fig\n"
    games("wordlist", "import", source, "--to", kept, "--force")
    assert DiskLibrary().load(DiskLibrary().locate(kept)).hints == {"year": "año"}


def test_a_bundled_name_is_not_taken_over(games, word_list):
    shown = games("wordlist", "import", word_list(*SHEET, name="Animals.csv")).stdout
    assert "bundled" in shown and "-g my-Animals.txt" in shown
    assert DiskLibrary().locate("animals.txt") == "animals.txt"
    own = json.loads(games("wordlist", "list", "--json").stdout)[0]
    assert (own["name"], own["description"]) == ("my-Animals.txt", "Imported from Animals.csv")


def test_a_dictionary_is_read_in_the_encoding_that_its_rules_name():
    Path("lt.dic").write_bytes("1\nžąsis/A\n".encode("iso-8859-13"))
    Path("lt.aff").write_text("# rules\nSET ISO8859-13\n")
    assert preview_file("lt.dic").found.words == ["žąsis"]


def test_an_old_workbook_is_read_unless_it_would_take_all_memory(games):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Words")
    for row, line in enumerate(SHEET):
        for column, text in enumerate(line.split(",")):
            sheet.write(row, column, text)
    book.save("a.xls")
    assert preview_file("a.xls").found.hints == {"year": "año"}

    sheet.write(65535, 255, "stray")
    book.save("far.xls")
    Path("cut.xls").write_bytes(Path("a.xls").read_bytes()[:1000])
    for name in ("far.xls", "cut.xls"):
        refusal = games("wordlist", "import", name, status=2).stderr
        assert refusal.startswith(f"Error: {name} is damaged, or ") and refusal.count("\n") == 1
