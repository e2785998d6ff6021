"""Columns get their roles in one way, whatever holds them."""

import json

import pytest

from games.words.importing import Choices, preview

WORDS = ["lamp", "table", "window", "door"]
HINTS = ["Lampe", "Tisch", "Fenster", "Tür"]


def read(text, name="a.csv", **choices):
    return preview(text, name, Choices(**choices))


def in_every_source(*columns):
    rows = list(zip(*columns, strict=True))
    for name, mark in (("a.csv", ";"), ("a.txt", "\t"), ("a.txt", " | ")):
        yield read("\n".join(map(mark.join, rows)), name)
    yield read(json.dumps(rows), "a.json")
    yield read("#html:false\n" + "\n".join(map("\t".join, rows)), "anki.txt")


@pytest.mark.parametrize(
    "filler",
    [
        ["w-1", "w-2", "w-3", "w-4"],
        ["3f9a11c0", "77be0d2a", "c0ffee12", "a1b2c3d4"],
        ["12", "7.5", "2030-01-02", "9"],
        [f"https://example.org/{word}" for word in WORDS],
        [f"{word}.mp3" for word in WORDS],
        ["[læmp]", "[teɪbl]", "[wɪndəʊ]", "[dɔ]"],
        ["læmp", "ˈteɪbl", "ˈwɪndəʊ", "dɔː"],
        ["die", "der", "das", "die"],
        ["noun", "n., v.", "noun", "adj."],
        ["new", "known", "new", "new"],
    ],
    ids=lambda filler: filler[0],
)
def test_a_filler_is_neither_word_nor_hint(filler):
    for seen in (*in_every_source(WORDS, filler, HINTS), *in_every_source(filler, WORDS, HINTS)):
        assert seen.found.hints == dict(zip(WORDS, HINTS, strict=True))
        assert len(seen.columns) == 3


@pytest.mark.parametrize(
    "text, entry",
    [
        (
            "a big cat with stripes,tiger\na bird that hoots,owl",
            ("tiger", "a big cat with stripes"),
        ),
        ("water,H2O\nmethane,CH4\nammonia,NH3", ("water", "H2O")),
        ("你好,nǐ hǎo,hello\n猫,māo,cat", ("你好", "hello")),
        ("猫,ねこ\n犬,いぬ", ("猫", "ねこ")),
        ("Word,Example,Meaning\nfig,Eat a fig.,a fruit", ("fig", "a fruit")),
        ("Word,Example\nfig,Eat a fig.", ("fig", "Eat a fig.")),
        ("Word,Meaning,Spanish\nfig,,higo", ("fig", "higo")),
        ("word_id,wordText,word type,Deutsch\n1,fig,fruit,Feige", ("fig", "Feige")),
        ("Singular,Dual,English\ndas Ohr,die Ohren,the ear", ("das Ohr", "the ear")),
    ],
)
def test_the_best_column_is_taken(text, entry):
    assert read(text).first_entries(1) == [(*entry, None)]


def test_a_few_topics_are_categories():
    found = read("Pets,cat,gato\nPets,dog,perro\nFood,fig,higo\nFood,egg,huevo").found
    assert found.categories == {"Pets": ["cat", "dog"], "Food": ["fig", "egg"]}


@pytest.mark.parametrize(
    "header",
    [
        *("单词,释义", "英语单词,中文", "слово,перевод", "단어,뜻", "từ vựng,nghĩa", "คำศัพท์,ไทย"),
        *("word,xyz", "Ingles,Otro", "kelime,karşılık", "Whatever,Bedeutung", "en,de", "ورد,ورود"),
    ],
)
def test_a_first_row_that_names_a_role_or_a_language_is_a_header(header):
    for name in ("a.csv", "a.txt"):
        found = read(f"{header}\nLamp,Lampe\nDoor,Tür\nWall,Wand\n", name).found
        assert found.words == ["Lamp", "Door", "Wall"]


@pytest.mark.parametrize(
    "text",
    [
        "word,palabra\ndog,perro",
        "term,a part of the school year\ndog,barks",
        "English,England\nFrench,France\nDutch,Holland",
        "answer,réponse\ndog,chien",
        "de,of\nla,the\nque,that",
        "week,semana\nday,día",
    ],
)
def test_a_first_entry_is_no_header(text):
    assert read(text).found.words == [line.partition(",")[0] for line in text.splitlines()]


def test_a_heading_suggests_the_language_if_the_letters_agree():
    found = read("Palabra,Pista\nniño,pequeño").found
    assert found.language == "es" and '"Palabra"' in found.notes[-1]
    assert "--language" in found.notes[-1]
    assert read("Слово,Перевод\ndog,собака").found.language is None
    assert read("Palabra,Pista\nchat,gato", language="fr").found.language == "fr"


def test_every_column_is_shown_with_its_values():
    seen = read("No,Word,Spare,Type\n1,fig,,n\n2,go,,v\n3,hen,,n\n4,owl,,n")
    assert [(column.name, column.role, column.examples) for column in seen.columns] == [
        ("No", "", ("1", "2", "3")),
        ("Word", "word", ("fig", "go", "hen")),
        ("Spare", "", ()),
        ("Type", "", ("n", "v")),
    ]
    assert read("fig,n,soft\ngo,v,leave", hint="2").found.hints == {"fig": "n", "go": "v"}


def test_notes_in_brackets_leave_the_word():
    text = "bank (of a river),edge\n(to) board,get on\nlook [sth] up,seek\n猫（ねこ）,cat"
    assert read(text).found.words == ["bank", "board", "look up", "猫"]
    assert read(text, layout="lines").found.words[0] == "bank (of a river)"


@pytest.mark.parametrize("name, mark", [("a.csv", ","), ("a.txt", "\t"), ("a.txt", ",")])
@pytest.mark.parametrize("inner", "\u2028\x0b\x0c")
def test_a_soft_break_ends_no_row(name, mark, inner):
    found = read(f"fig{mark}soft and{inner}sweet\nplum{mark}has a stone\n", name).found
    assert found.hints == {"fig": "soft and sweet", "plum": "has a stone"}


def test_a_quotation_mark_that_swallows_rows_is_noted():
    (note,) = read('fig,soft\nruler,"a foot\npen,has ink\nnail,2" long').found.notes
    assert "quotation mark on line 2" in note
    assert not read('fig,"soft\nand sweet"\npen,has ink').found.notes


def test_gaps_in_a_category_column_are_noted():
    assert "gaps, first on line 3" in read("Topic,Word\nPets,cat\n,dog").found.notes[-1]


def test_cells_pasted_into_a_list_of_ours_stay_apart():
    text = "# games word list\nfig: soft\tfruit\nperro\tdog: a pet\n3\tgato\tcat\npez\t: fish"
    hints = {"fig": "soft fruit", "perro": "dog: a pet", "gato": "cat", "pez": "fish"}
    assert read(text, "a.txt").found.hints == hints
