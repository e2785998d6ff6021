"""The files that are read from a disk: workbooks, and dictionaries with their rules."""

import io
from pathlib import Path

import openpyxl
import pytest

from games.core.errors import GamesError
from games.words.importing import Choices
from games.words.parser import parse
from games.words.sources import preview_file

ROWS = [("English", "Spanish"), ("dog", "perro"), ("year", "año")]


def read(content, name="a.xlsx", **choices):
    Path(name).write_bytes(content)
    return preview_file(Path(name).absolute(), content, Choices(**choices))


def workbook(cells=(), merge=None, **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for place, value in dict(cells).items():
            sheet[place] = value
        if merge:
            sheet.merge_cells(merge)
    book.save(file)
    return file.getvalue()


@pytest.fixture
def ods(zipped):
    def ods(rows, down=1, across=1):
        cell = (
            f'<table:table-cell table:number-columns-repeated="{across}" '
            'office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        )
        row = f'<table:table-row table:number-rows-repeated="{down}">{{}}</table:table-row>'
        body = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
        table = f'<table:table table:name="One">{body}</table:table>'
        return zipped(
            {
                "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                "META-INF/manifest.xml": "<manifest:manifest/>",
                "content.xml": f"<office:document-content>{table}</office:document-content>",
            }
        )

    return ods


def test_a_workbook_of_each_kind(ods):
    offset = workbook(Words=[(), (None, "Unit test"), *((None, *row) for row in ROWS)])
    assert read(offset, "download", word="3").found.hints == {"perro": "dog", "año": "year"}
    assert read(ods(ROWS), "a.ods").found.hints == {"dog": "perro", "year": "año"}


def test_merged_cells_and_values_that_are_not_text():
    rows = [("Topic", "Word", "Hint"), ("Maths", "twelve", 12), (None, True, "not false")]
    seen = read(workbook(merge="A2:A3", First=rows))
    assert seen.first_entries() == [("twelve", "12", "Maths"), ("true", "not false", "Maths")]


def test_covers_are_passed_over_and_each_other_sheet_can_be_a_category():
    book = workbook(
        Front=[("Spanish for Year 7",), ("Learn ten words a week.",)],
        Facts=[("Author", "Ms Ruiz"), ("Version", 2)],
        Pets=[("No", "Word", "Meaning", "Topic"), (1, "perro", "dog", "Canines")],
        Time=[("Meaning", "Word"), ("year", "año")],
        Food=[("higo", "fig"), ("pan", "bread")],
    )
    seen = read(book)
    assert (seen.sheet, seen.found.words) == ("Pets", ["perro"])
    assert '"Front" and "Facts"' in seen.found.notes[0]
    assert '"Pets", "Time" and "Food"' in seen.found.notes[1]
    assert "--sheet all" in seen.found.notes[1]
    seen = read(book, sheet="all")
    assert (seen.sheet, seen.file_name, len(seen.sheets)) == ("all", "a.txt", 6)
    assert seen.found.categories == {"Pets": ["perro"], "Time": ["año"], "Food": ["higo", "pan"]}
    assert seen.found.hints["año"] == "year"
    assert read(book, sheet="food", word="2", hint="none").first_entries(1) == [("fig", None, None)]


def test_awkward_words_survive():
    words = ["#tag", "[a]", "1. first", "a: b", "a\\b", "Week 2", "fig", "fig's", "x - y", "//z"]
    seen = read(workbook(Words=[("Word", "Hint"), *((word, f"{word} # ok") for word in words)]))
    assert parse(seen.text(), "a.txt").hints == {word: f"{word} # ok" for word in words}


def test_a_refusal_names_the_cause(ods, zipped):
    for name, content, cause in [
        ("a.xlsx", workbook(Words=ROWS)[:-400], "damaged, or is not a workbook"),
        ("a.xlsx", zipped({"xl/a.xml": bytes(129 * 2**20)}), "unpacks"),
        ("a.xlsx", workbook({"XFD1048576": "x"}, Words=ROWS), "unpacks"),
        ("a.ods", ods([["x" * 900]], down=39_000, across=100), "unpacks"),
    ]:
        with pytest.raises(GamesError, match=cause):
            read(content, name)
    with pytest.raises(GamesError, match='has "Sheet" and "Words"'):
        read(workbook(Words=ROWS), sheet="Verbs")


@pytest.mark.parametrize(
    "rules, entries",
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "fig/S figg/Sd ir/h plum ish/oS"),
        ("FLAG long\nFORBIDDENWORD Fw", "fig/aFwb figg/abFw plum"),
        ("FLAG num\nNEEDAFFIX 1", "fig/11,21 ir/7,1 plum"),
        ("AF 2\nAF S # 1\nAF Sd # 2\nFORBIDDENWORD d", "fig/1 figg/2 plum"),
        ("NEEDAFFIX h\nSFX Z Y 1\nSFX Z 0 0 .\nSFX Y Y 1\nSFX Y 0 0/h .\n", "fig/hZ ir/hY plum"),
    ],
)
def test_a_dictionary_keeps_only_its_words(rules, entries):
    Path("a.aff").write_text(rules)
    assert read("\n".join(["9", *entries.split()]).encode(), "a.dic").found.words == ["fig", "plum"]


def test_hunspell_has_its_own_name_for_the_thai_encoding():
    Path("th_TH.aff").write_text("SET TIS620-2533\n")
    assert read("1\nแมว\n".encode("tis-620"), "th_TH.dic").found.words == ["แมว"]
