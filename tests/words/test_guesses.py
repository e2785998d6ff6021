"""Each guess is owned up to, and none depends on the order of the entries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.wording import reword
from games.words.parser import parse


def read(text, layout="auto"):
    return parse(text, "list.txt", layout)


@pytest.mark.parametrize(
    "text, words, hint",
    [
        ("Apollo 11\nApollo 13\nGemini 4\nSkylab", "Apollo 11|Apollo 13|Gemini 4|Skylab", None),
        ("Voyager 2\nSputnik 1\nGemini 4", "Voyager 2|Sputnik 1|Gemini 4", None),
        ("T. rex\nH. sapiens\nE. coli", "T. rex|H. sapiens|E. coli", None),
        ("sun 90\npage 80\nmoon 70\nsky 60\nsea 50\nsun- 4", "sun|page|moon|sky|sea", None),
        ("sun 90\nsea 80\nsun- 7\nsky 6\nsea- 4", "sun|sea|sky", None),
        ("Fruit (2 words)\nfig\nplum", "fig|plum", None),
        ("Fruit (2)\nfig\nplum", "fig|plum", None),
        ("水果\n共 2 词\nfig 无花果\nplum 李子", "fig|plum", "无花果"),
        ("Fruit\nF\nfig\n- P -\npear\nplum", "fig|pear|plum", None),
        ("A\nI\nan\nit\nof\nto", None, None),
        ("Spelling words: Week 2\nName: ____\nfig: soft\nplum: red", "fig|plum", "soft"),
        ("Nombre: ____ Fecha: __/__\nfig: soft\nNota: .......\nplum: red", "fig|plum", "soft"),
        ("fig 无花果\nplum 李子\nice cream 冰淇淋", "fig|plum|ice cream", "无花果"),
        ("кот cat\nпёс dog\nдом house", "кот|пёс|дом", "cat"),
        ("fig [fɪɡ] n.无花果\nplum [plʌm] n.李子", "fig|plum", "n.无花果"),
        ("fig /fɪɡ/ a soft fruit\nplum /plʌm/ has a stone", "fig|plum", "a soft fruit"),
        ("fig@@soft fruit\nplum@@has a stone", "fig|plum", "soft fruit"),
        ("fig / soft fruit\nplum / has a stone", "fig|plum", "soft fruit"),
        ("fig,soft fruit;plum,has a stone;lime,sour;", "fig|plum|lime", "soft fruit"),
        ("fig,soft, sweet\nplum,red, round, juicy\nlime,very sour", "fig|plum|lime", "soft, sweet"),
        ("Term(s);Clue (optional)\nfig;soft fruit\nplum;", "fig|plum", "soft fruit"),
        ("Français,Anglais\nParis,a city\nchat,cat", "Paris|chat", "a city"),
        ("[fig] - soft fruit\n[plum] - has a stone", "fig|plum", "soft fruit"),
        ("dire [qch] = to say\nvoir [qqn] = to see", "dire|voir", "to say"),
        ("laver (qch)\tto wash\n[se] lever\tto get up", "laver|lever", "to wash"),
        ("fig\tsoft; sweet;plum\tred", "fig|plum", "soft; sweet"),
        ("猫\tねこ\tcat\n犬\tいぬ\tdog", "猫|犬", "cat"),
        ("pear梨\nplum李子", "pear|plum", "梨"),
        ("Target word,Short definition\n1. Fig,Soft\n2. Plum,Red", "Fig|Plum", "Soft"),
        ("front - back\nup - down\nleft - right", "front|up|left", "back"),
        ("3\nfig/sm\nplum/s\nlime", "fig|plum|lime", None),
        ('fig", "plum", "lime', "fig|plum|lime", None),
        ("www.example.org/fruit\nfig: soft fruit\nplum: red", "fig|plum", "soft fruit"),
        ("Name ______ Date ______\nfig\nplum", "fig|plum", None),
        ('fig,"soft\n\n""sweet""\nfruit"\nplum,has a stone', "fig|plum", 'soft "sweet" fruit'),
        ("Unit 1\nWords with ph\n1. phone\n2. photo\n3. graph", "phone|photo|graph", None),
        ("fig plum lime pear kiwi\ndate", "fig plum lime pear kiwi|date", None),
        ("fig plum lime pear kiwi\noat rye corn rice barley\nyam", None, None),
    ],
)
def test_files_of_many_kinds(text, words, hint):
    found = read(text)
    assert found.words == (words.split("|") if words else text.split())
    assert found.hints.get(found.words[0]) == hint


@pytest.mark.parametrize(
    "text, line",
    [
        ("fig\n2. plum", 2),
        ("# fruit\nfig 90\nplum 80", 2),
        ("\n\n1 fig\n2 plum", 3),
        ("fig\t90\nplum\t80", 1),
        ("a. fig\nb. plum", 1),
        ("fig\nplum # red", 2),
        ("fig\nplum (n.)", 2),
        ('fig\n"plum"', 2),
        ("fig\nplum\nfig's", 3),
        ("Up\nAlien: Covenant", 2),
        ("fig\nplum - red", 2),
        ("fig\nplum, lime, pear", 2),
        ("fig\nplum\nPage 2", 3),
        ("fig\n\nRed:\nplum", 3),
        ("Fruit\n\nfig\nplum", 1),
        ("Word,Hint\nfig,soft", 1),
    ],
)
def test_a_guess_names_its_line_and_the_way_out(text, line):
    found = read(text)
    assert [note for note in found.notes if f"line {line}" in note and "--layout lines" in note]
    assert not [note for note in found.notes if "--" in reword(note, {"layout": "Layout"})]
    kept = read(text, "lines")
    assert kept.words != found.words and not kept.notes


ENTRIES = [
    *("fig", "plum", "Paris", "guinea pig", "great white shark", "duck billed platypus"),
    *("giant sea turtle", "Apollo 11", "Apollo 13", "E. coli", "a. pear", "b. lime", "page 7"),
    *("101 Dalmatians", "spelling bee", "famous last words", "no pain, no gain", "fig's", "yo-yo"),
    *("hen: lays eggs", "owl - hoots", "Alien: Covenant", "cat, dog, fox", "oak, elm,", "ant 40"),
    *("bee\tmakes honey", "1. kiwi", "2. Date", "- yam", "bank (of a river)", "rye,a tall grass"),
]


@given(st.data(), st.lists(st.sampled_from(ENTRIES), min_size=2, max_size=9, unique=True))
def test_shuffling_a_section_changes_no_entry(data, entries):
    cut = data.draw(st.integers(1, len(entries)))
    sections = [section for section in (entries[:cut], entries[cut:]) if section]
    headed = len(sections) > 1

    def reading(sections):
        found = read(
            "".join(
                f"[Part {n}]\n" * headed + "\n".join(lines) + "\n"
                for n, lines in enumerate(sections)
            )
        )
        return set(found.entries())

    assert reading([data.draw(st.permutations(lines)) for lines in sections]) == reading(sections)


def test_a_long_list_is_read_to_its_end_as_it_began():
    words = [
        f"{a}{b}{c}x"
        for a in "bcdfghjklm"
        for b in "abcdefghijklmnopqrstuvwxyz"
        for c in "aeiouylmnprstvwz"
    ]
    found = read("\n".join([*words, "", "Late", "-----", "zebra: has stripes", words[0]]))
    assert found.words == [*words, "zebra"]
    assert found.categories == {"Late": [words[0], "zebra"]}
    assert list(found.skipped)[-1] == (len(words) + 5, words[0], "duplicate")
