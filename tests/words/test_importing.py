import doctest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.errors import GamesError
from games.words import importing
from games.words.importing import Choices, preview
from games.words.parser import parse

PAIRS = [("dog", "perro", None), ("year", "año", None)]
KVTML_2 = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">
<kvtml version="2.0"><identifiers><identifier id="0"><locale>pl</locale></identifier></identifiers>
<entries>
<entry id="0"><translation id="0"><text>żółw</text><comment>ma
  skorupę</comment></translation></entry>
<entry id="1"><translation id="0"><text>kot</text></translation></entry>
</entries>
<lessons><container><name>Gady</name><entry id="0"/></container></lessons></kvtml>"""
KVTML_1 = """<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml><e><o l="en">dog</o><t l="es">perro</t></e><e><o>year</o><t>año</t></e></kvtml>"""


def entries(content, name, **choices):
    return list(preview(content, name, Choices(**choices)).found.entries())


def test_the_example_runs():
    assert doctest.testmod(importing).failed == 0


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.csv", "English,Spanish\ndog,perro\nyear,año\n"),
        ("a.CSV", 'sep=;\r\nWords for Friday;\r\n;\r\nEnglish;Spanish\r\n"dog";perro\r\nyear; año'),
        ("a.tsv", "dog\tperro\nyear\taño\n".encode("utf-16")),
        ("quizlet", "dog\tperro;year\taño;"),
        ("notes.md", "dog - perro\nyear - año"),
        ("a.txt", "#separator:Semicolon\n#html:true\n<b>dog</b>;perro[sound:a.mp3]\nyear;a&#241o"),
        ("a.kvtml", KVTML_1.encode("latin-1")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_every_format_in_both_directions(name, content):
    assert entries(content, name) == PAIRS
    assert entries(content, name, word="2") == [(b, a, None) for a, b, _ in PAIRS]


def test_columns_by_name_and_the_language_that_one_names():
    text = "No,Topic,English,Spanish\n1,Pets,dog,perro\n2,Time,year,año\n"
    seen = preview(text, "a.csv", Choices(word="spanish"))
    assert [column.role for column in seen.columns] == ["", "category", "hint", "word"]
    assert seen.first_entries(1) == [("perro", "dog", "Pets")]
    assert seen.found.language == "es"
    assert entries(text, "a.csv", hint="none", category="none")[0] == ("dog", None, None)


def test_words_along_one_row():
    assert [word for word, _, _ in entries("fig,plum,lime\n", "a.csv")] == ["fig", "plum", "lime"]


def test_one_column():
    assert preview("Fruit\nfig\nplum\n", "a.csv").found.words == ["fig", "plum"]
    assert (
        "line 2; --separator tab" in preview("be brave\nno pain, no gain", "a.csv").found.notes[0]
    )


def test_three_columns_at_a_chosen_separator():
    assert entries("fig/soft/Fruit", "a", separator="/", category="3") == [("fig", "soft", "Fruit")]


def test_a_chosen_name_shows_where_the_header_is():
    assert entries("Land,Stadt\nPeru,Lima\n", "a.csv", word="Stadt") == [("Lima", "Peru", None)]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_chosen_separator(name):
    assert entries("dog is perro\nyear is año", name, separator=" is ") == PAIRS


def test_kvtml_names_its_language_and_lessons():
    found = preview(KVTML_2.encode(), "a.kvtml").found
    assert list(found.entries()) == [("żółw", "ma skorupę", "Gady"), ("kot", None, None)]
    assert found.language == "pl"


def test_hunspell():
    found = preview("3\n\ta remark\nHund/Ep po:noun\nAC\\/DC\nrot\tst:rot\n", "de_DE.dic").found
    assert (found.words, found.language) == (["Hund", "AC/DC", "rot"], "de")


def test_anki_columns_and_decks():
    text = (
        "#separator:tab\n#html:false\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"a#b"\tSpanish::Pets\tperro\t"a <dog>\nor hound"\tnoun\n'
    )
    assert entries(text, "a.txt") == [("perro", "a <dog> or hound", "Pets")]
    assert entries(text, "a.txt", category="tags")[0][2] == "noun"


def test_clozes_nest_and_take_several_numbers():
    text = "#html:true\n{{c1::barn {{c2::owl::hoots}}::bird}}\tstd::x {a}\n{{c1,2::otter}}\tswims"
    assert entries(text, "a.txt") == [("barn owl", "std::x {a}", None), ("otter", "swims", None)]


@pytest.mark.parametrize(
    "declared, words, language, is_noted",
    [
        ("en", "björn räv häst ko", "sv", True),
        ("en", "кіт миша їжак", "uk", True),
        ("ru", "kot mysz", None, True),
        ("sr", "mačka pas", "sr-Latn", True),
        ("sr@latin", "mačka pas", "sr-Latn", False),
        ("en", "café fig plum lime", "en", False),
        ("fr", "élève hôpital leçon", "fr", False),
    ],
)
def test_letters_can_contradict_the_declared_language(declared, words, language, is_noted):
    body = "".join(f'<e><o l="{declared}">{word}</o></e>' for word in words.split())
    found = preview(f"<kvtml>{body}</kvtml>", "a.kvtml").found
    assert (found.language, any("--language" in n for n in found.notes)) == (language, is_noted)
    assert parse(f"# games word list\n# language: en\n{words}", "a.txt").language == "en"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text, encoding, language",
    [
        ("ściana\nwąż\nźrebak\ngęś\nksiądz", "iso-8859-2", "pl"),
        ("ねこ\nいぬ\nうさぎ\nさかな", "euc-jp", "ja"),
        ("dog: собака\nschool: школа\napple: яблоко", "cp1251", "en"),
        ("turtle: żółw\nbook: książka\ngoose: gęś", "cp1250", "en"),
    ],
)
def test_naming_the_language_spoils_no_list(text, encoding, language):
    assert entries(text.encode(encoding), "a.txt", language=language) == entries(text, "a.txt")


@pytest.mark.parametrize(
    "name, content, choices, cause",
    [
        ("a.csv", lambda: "dog,perro\ncat," + "o" * 140_000, {}, "line 2 .* 100,000 characters"),
        ("a.kvtml", lambda: KVTML_2[:-20], {}, "damaged"),
        ("a.kvtml", lambda: '<!DOCTYPE k [<!ENTITY a "b">]><kvtml/>', {}, "entities"),
        ("a.csv", lambda: 'dog,perro\nyear,"año\ncat,gato', {}, "line 2"),
        ("a.csv", lambda: "Word,Hint\ndog,perro", {"word": "Verb"}, '1 "Word" and 2 "Hint"'),
        ("a.csv", lambda: "dog,perro", {"word": "1", "hint": "1"}, "same column"),
        ("a.csv", lambda: "dog,perro", {"sheet": "1"}, "no workbook"),
        ("a.csv", lambda: "dog,perro", {"language": "xx"}, "not a language"),
    ],
)
def test_a_refusal_names_the_cause(name, content, choices, cause):
    with pytest.raises(GamesError, match=cause):
        preview(content(), name, Choices(**choices))


CELL = st.text(
    st.sampled_from("abA é猫\\:#[]/,;|\t\n-=1.'s\"_\x1b\u0301\u200b\u2028\x85") | st.characters(),
    max_size=8,
)


@given(st.lists(st.tuples(CELL, CELL, st.sampled_from(["", "Pets"]) | CELL), max_size=8))
def test_what_is_written_reads_back_exactly(rows):
    quoted = "".join(",".join('"' + c.replace('"', '""') + '"' for c in r) + "\n" for r in rows)
    seen = preview("Word,Hint,Category\nfig,,\n" + quoted, "a\n.csv", Choices(language="es"))
    back = parse(seen.text().encode(), seen.file_name)
    assert (back.words, back.hints) == (seen.found.words, seen.found.hints)
    assert back.categories == seen.found.categories
    assert (back.language, back.notes) == ("es", [])
