"""The bundled word lists are large enough, well formed and free of known unfit words."""

import re
import unicodedata
from collections import Counter
from functools import cache
from importlib.resources import files

import pytest

FOLDER = files("games.wordlists")
THEMES = ["animals", "countries", "food", "sayings", "science", "sports"]
LANGUAGES = ["french", "german", "spanish"]
MINIMUM = {
    "simple": 420,
    "advanced": 420,
    "english": 30_000,
    **dict.fromkeys(THEMES, 70),
    **dict.fromkeys(LANGUAGES, 160),
}
HINTED = [name for name in MINIMUM if name != "english"]

UNFIT = """
    bastard bitch crap damn fuck shit slut whore
    chink cripple faggot midget moron retarded
    erotic incest nude orgasm penis pornography prostitute sex sexy
    cigarette cocaine drunk heroin marijuana overdose vodka
    behead enslaving genocide kill killer lynch lynched lynching massacring murder murderer
    noose rape raped rapist shotgun stabbed strangling suicidal suicide torture torturing
"""
# Each of these contains or resembles an excluded word.
INNOCENT = """
    analysis assemble bass butter class cockpit cocoa cucumber drape grape hello heroine luster
    method peacock prickly scrape shell skill skillet spice stable therapist title
"""
# Words of a phrase that a hint may repeat without giving anything away.
MINOR_WORDS = {"and", "are", "from", "than", "that", "the", "you"}


@cache
def text(name):
    return (FOLDER / f"{name}.txt").read_bytes().decode("utf-8")


@cache
def entries(name):
    """Return (word, hint) pairs, with an empty hint where there is none."""
    lines = [line for line in text(name).splitlines() if line and line[0] not in "#["]
    return [(word, hint) for word, _, hint in (line.partition(": ") for line in lines)]


def words(name):
    return {word for word, _ in entries(name)}


def fold(string):
    """Drop case and accents."""
    letters = unicodedata.normalize("NFD", string.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def test_every_bundled_list_is_covered():
    bundled = {path.name for path in FOLDER.iterdir() if path.name.endswith(".txt")}
    assert bundled == {f"{name}.txt" for name in MINIMUM}


@pytest.mark.parametrize("name", MINIMUM)
def test_list_is_long_enough(name):
    assert len(entries(name)) >= MINIMUM[name]


@pytest.mark.parametrize("name", MINIMUM)
def test_file_is_normalized_and_starts_with_a_description(name):
    assert re.match(r"# .{1,55}\n", text(name))
    assert unicodedata.is_normalized("NFC", text(name))
    assert not set(text(name)) & set("\r\t|’")


@pytest.mark.parametrize("name", MINIMUM)
def test_no_duplicates(name):
    counts = Counter(word.casefold() for word, _ in entries(name))
    assert [word for word, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("name", ["simple", "advanced", "english"])
def test_general_lists_hold_plain_words(name):
    assert [word for word in words(name) if not re.fullmatch("[a-z]{3,}", word)] == []


def test_simple_and_advanced_share_nothing():
    assert not words("simple") & words("advanced")


@pytest.mark.parametrize("name", HINTED)
def test_every_entry_has_a_category_and_a_short_hint(name):
    lines = [line for line in text(name).splitlines() if line and line[0] != "#"]
    assert lines[0].startswith("[")
    assert sum(line.startswith("[") for line in lines) >= 3
    for word, hint in entries(name):
        assert sum(letter.isalpha() for letter in word) >= 3, word
        assert 0 < len(hint) <= 50, word
        assert not re.search("[:#]| - ", f"{word} {hint}"), word


@pytest.mark.parametrize("name", HINTED)
def test_no_hint_gives_its_word_away(name):
    for word, hint in entries(name):
        assert fold(word) not in fold(hint), word
        main_words = set(re.findall(r"\w{3,}", fold(word))) - MINOR_WORDS
        assert not main_words & set(re.findall(r"\w+", fold(hint))), word


@pytest.mark.parametrize("name", MINIMUM)
def test_unfit_words_are_absent_from_entries_and_hints(name):
    assert not set(UNFIT.split()) & set(re.findall(r"\w+", text(name).casefold()))


def test_innocent_lookalikes_are_kept():
    assert set(INNOCENT.split()) - words("english") == set()


def test_notice_is_bundled():
    notice = (FOLDER / "NOTICE").read_text(encoding="utf-8")
    for holder in ("Kevin Atkinson", "Princeton University", "Geoff Kuenning"):
        assert holder in notice
    assert "Permission to use, copy, modify, distribute and sell" in notice
    assert "model-written" in notice
    assert "Kevin Atkinson; see NOTICE" in text("english")
