"""Nothing that is said of a list stays English. The lists here are Greek, so Latin is ours."""

from pathlib import Path

import pytest

from games.app.importing import read, report
from games.core.errors import GamesError
from games.core.grid import reworded
from games.words.files import DiskLibrary
from games.words.importing import Choices

from ..pseudo import PSEUDO, english_in
from .test_sources import workbook

ROWS = [("γάτα", "ένα ζώο"), ("μήλο", "ένα φρούτο")]
KVTML = "<kvtml><entries><entry><translation id='0'><text>γάτα</text></translation></entry>"


def left_in(value, *own):
    def texts(part):
        if isinstance(part, tuple | list):
            return " ".join(map(texts, part))
        return part if isinstance(part, str) else ""

    return english_in(texts(PSEUDO.word(value)), "json", "xlsx", "docx", "kvtml", "txt", *own)


def preview_of(name, content, **choices):
    content = content.encode() if isinstance(content, str) else content
    Path(name).write_bytes(content)
    return report(read(DiskLibrary(), content, str(Path(name).absolute()), Choices(**choices)))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("α.txt", "# α\n1. γάτα - ένα ζώο\n2. μήλο (ο.) - ένα φρούτο\n3. γάτα\n12\n"),
        ("α.txt", f"γάτα\nγάτα's\n{'α' * 200}\nγaτα\nγ\ufffdτα\n" + "γάτα\n" * 9),
        ("α.txt", "Ζώα:\nγάτα\nάλογο\n\nΦρούτα:\nμήλο\nσύκο\n"),
        ("α.txt", "# language: ru\nγάτα, μήλο, σύκο\n"),
        ("α.txt", "# language: ξξ\nγάτα\n"),
        ("α.txt", "γάτα\nμήλο\nάλογο\n".encode("cp1253")),
        ("α.csv", "Λέξη,Σημασία,Άλλο\nγάτα,ένα ζώο,ναι α\nμήλο,ένα φρούτο,όχι β\n,α,β\n"),
        ("α.json", '{"ζώα": ["γάτα", "άλογο"], "φρούτα": ["μήλο", "σύκο"], "α": {"β": "γ"}}'),
        ("α.dic", "2\nγάτα/A\nμήλο\n"),
        ("α.kvtml", KVTML + "</entries></kvtml>"),
        ("α.xlsx", workbook(ένα=ROWS, δύο=ROWS)),
    ],
    ids=lambda value: value[2:] if value[:2] == "α." else "",
)
def test_a_preview(name, content):
    shown = preview_of(name, content)
    values = ("all", "words", "lines", "columns", "Windows")
    assert not left_in(shown, *values)
    assert not left_in(reworded(shown, {"layout": "α", "sheet": "α"}), *values)


@pytest.mark.parametrize(
    ("name", "content", "choices"),
    [
        *((f"α.{kind}", "α", {}) for kind in ("xlsx", "docx", "pdf", "doc", "png", "zip", "apkg")),
        ("α.txt", "", {}),
        ("α.txt", "# α\n12", {}),
        ("α.txt", "{\\rtf", {}),
        ("α.json", "[" * 200, {}),
        ("α.csv", '"α,β', {}),
        ("α.csv", "α,β\nγ,δ", {"word": "9"}),
        ("α.txt", "α", {"sheet": "α"}),
        ("α.txt", "α", {"language": "ξξ"}),
        ("α.txt", "α", {"encoding": "ξξ"}),
    ],
)
def test_a_refusal(name, content, choices):
    with pytest.raises(GamesError) as refusal:
        preview_of(name, content, **choices)
    assert not left_in(str(refusal.value), name, "Latn")


@pytest.mark.parametrize("key", ["α.txt", "."])
@pytest.mark.parametrize("ask", [DiskLibrary.locate, DiskLibrary.read])
def test_a_list_that_is_not_there(ask, key):
    with pytest.raises(GamesError) as refusal:
        ask(DiskLibrary(), key)
    assert not left_in(str(refusal.value))


def test_only_the_titles_of_bundled_lists_are_translated(word_list):
    library = DiskLibrary()
    assert not left_in([(each.title, each.group) for each in library.given()])
    for title in ("Animals", "Week {1}"):
        own = library.locate(word_list(f"# title: {title}", "cat", name="animals.txt"))
        assert PSEUDO.word(library.title(own)) == title
