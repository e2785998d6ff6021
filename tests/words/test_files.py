import json
import os
from pathlib import Path

import pytest

from games.words.files import DiskLibrary, bundled
from games.words.model import WordListError
from games.words.parser import parse

FRENCH = ["hôpital", "élève", "leçon", "bibliothèque", "théâtre", "récréation", "maîtresse"]
GERMAN = ["Bär", "Straße", "Mädchen", "Löwe", "Tür", "Frühstück"]
RUSSIAN = ["собака", "кошка", "дерево", "школа", "учитель", "яблоко"]
POLISH = ["żółw", "książka", "źdźbło", "miłość", "gęś", "słońce"]
GREEK = ["σκύλος", "γάτα", "δέντρο", "σχολείο", "θάλασσα", "ήλιος"]


@pytest.mark.parametrize(
    "words, encoding",
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        (FRENCH, "cp1252"),
        (["rabbit", "don’t", "gerbil", "can’t"], "cp1252"),
        (POLISH, "iso-8859-2"),
        (GERMAN, "latin-1"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (POLISH, "cp1250"),
        (GREEK, "cp1253"),
    ],
)
def test_usual_encodings(words, encoding):
    found = parse("\r\n".join(words).encode(encoding), "list.txt")
    assert found.words == [word.replace("’", "'") for word in words]
    assert any("--encoding" in note for note in found.notes) == (not encoding.startswith("utf"))


def test_plain_ascii_gets_no_note():
    assert parse(b"rabbit\ngerbil\n", "list.txt").notes == []


def test_an_accent_far_into_the_file_is_seen():
    found = parse(b"rabbit\n" * 50_000 + "élève\n".encode(), "list.txt")
    assert found.words == ["rabbit", "élève"]


@pytest.mark.parametrize(
    "encoding, cause", [("ascii", "not ascii"), ("klingon", "no encoding"), ("hex", "no encoding")]
)
def test_a_wrong_encoding_is_named(encoding, cause):
    with pytest.raises(WordListError, match=cause):
        parse("élève".encode(), "list.txt", encoding=encoding)


def test_a_file_here_comes_before_the_bundled_list(word_list):
    assert len(DiskLibrary().load(DiskLibrary().locate("simple.txt")).words) >= 400
    word_list("rabbit", name="simple.txt")
    assert DiskLibrary().load(DiskLibrary().locate("simple.txt")).words == ["rabbit"]


@pytest.mark.parametrize(
    "name, cause",
    [
        ("petz.txt", "Did you mean pets.txt"),
        ("animal.txt", "Did you mean animals.txt"),
        ("pets", "Did you mean pets.txt"),
        ("", ".txt"),
        ("nowhere/pets.txt", "Cannot find"),
        ("pets.csv", "not a .txt file"),
        ("folder.txt", "is a folder"),
        ("picture.txt", "binary"),
        ("huge.txt", "128 MB"),
        ("pipe.txt", "not an ordinary file"),
        # To Windows, and to Python from 3.14, such a file just does not exist.
        ("x" * 300 + ".txt", "too long|Cannot find"),
    ],
)
def test_an_unusable_file_names_the_cause(word_list, name, cause):
    word_list("rabbit", name="pets.txt")
    word_list("rabbit", name="pets.csv")
    Path("folder.txt").mkdir()
    Path("picture.txt").write_bytes(b"GIF89a" + bytes(range(256)))
    with Path("huge.txt").open("wb") as huge:
        huge.truncate(128 * 2**20 + 1)
    if hasattr(os, "mkfifo"):
        os.mkfifo("pipe.txt")
    elif name == "pipe.txt":
        pytest.skip("Windows has no pipes among its files")
    with pytest.raises(WordListError, match=cause):
        DiskLibrary().load(DiskLibrary().locate(name))


def test_every_bundled_list_reads_cleanly():
    for name in bundled():
        found = DiskLibrary().load(name)
        assert {reason for _, _, reason in found.skipped} == {"comment"}, name
        assert not found.notes, name
        assert name == "english.txt" or set(found.hints) == set(found.words), name


def test_check_reports_what_was_read_and_skipped(games, word_list):
    name = word_list("[Pets]", "rabbit: [b]hops[/b]", "Rabbit", "hen\x1b[2J\x07", name="PETS.TXT")
    assert json.loads(games("wordlist", "check", name, "--json").stdout) == {
        "encoding": "ascii",
        "layout": "columns",
        "language": None,
        "words": [
            {"word": "rabbit", "hint": "[b]hops[/b]", "category": "Pets"},
            {"word": "hen", "hint": None, "category": "Pets"},
        ],
        "skipped": [{"line": 3, "text": "Rabbit", "reason": "duplicate"}],
        "notes": [],
    }
    shown = games("wordlist", "check", name).stdout
    assert "hint: [b]hops[/b]" in shown and "line 3: Rabbit (duplicate)" in shown
    assert "\x1b" not in shown and "\x07" not in shown


def test_list_shows_the_bundled_lists(games):
    lists = {row["name"]: row for row in json.loads(games("wordlist", "list", "--json").stdout)}
    assert lists["english.txt"]["words"] >= 30_000
    assert lists["simple.txt"]["description"] in games("wordlist", "list").stdout


SHORT_FRENCH = "maison\nvoilà\ndéjà\noù\ntrès\naprès\nprès\nfrère"


@pytest.mark.parametrize(
    "text, encoding, language",
    [
        (SHORT_FRENCH, "cp1252", "fr"),
        ("ąžuolas\nžąsis", "cp1257", "lt"),
        ("แมว\nบ้าน\nโรงเรียน", "cp874", "th"),
        ("đêm\nmưa\ncơm", "cp1258", "vi"),
        ("ışık\nağaç", "cp1254", "tr"),
    ],
)
def test_a_language_or_a_locale_settles_the_code_page(text, encoding, language):
    data = text.encode(encoding)
    assert parse(data, "a.txt", language=language).words == text.split()
    assert parse(data, "a.txt", locale=f"{language}_XX.UTF-8").words == text.split()
    assert parse(f"# language: {language}\n".encode() + data, "a.txt").words == text.split()


def test_the_note_on_a_code_page_shows_the_letters_and_the_line():
    (note,) = parse("kot\nżółw\ngęś\nksiążka".encode("cp1250"), "a.txt", locale="en_GB").notes
    assert "ó ą ę ł ś ż" in note and "line 2" in note and "--language" in note


def test_an_unknown_language_in_a_list_is_only_noted():
    found = parse("# fruit\n# Language: Elvish\nfig", "a.txt")
    assert found.language is None and "Line 2" in found.notes[0]
