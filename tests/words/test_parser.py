from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.hangman import HangmanState
from games.words import repeats
from games.words.model import LAYOUTS, WordListError
from games.words.parser import parse

PETS = ["rabbit", "gerbil", "parrot", "ferret"]
HINTS = {"rabbit": "has long ears", "gerbil": "digs in sand", "parrot": "talks back"}


def read(text, layout="auto"):
    return parse(text, "list.txt", layout)


def each(template, words=PETS):
    return "".join(
        template.format(word, n=n, hint=HINTS.get(word), letter="abcdef"[n - 1]) + "\n"
        for n, word in enumerate(words, 1)
    )


@pytest.mark.parametrize(
    "text",
    [
        *(end.join(PETS) for end in ("\n", "\r\n", "\r", "\n\n", "\u2028", " \t\n", "\n \xa0\n")),
        *(mark.join(PETS) for mark in (" ", ",", ", ", ";", "; ", "\t", " | ", "   ", ",\n")),
        *map(each, ("{n}. {}", "{n}.{}", "{n}) {}", "({n}) {}", "{n} {}", "{n}\t{}", "{n},{}")),
        *map(each, ("{n}: {}", "{n} - {}", "#{n} {}", "{letter}) {}", "{letter}. {}", "{n}.\t{}")),
        *map(each, ("- {}", "-{}", "* {}", "•\t{}", "\uf0b7 {}", "- [ ] {}", "– {}", "☐ {}")),
        *map(each, ("{} {n}00", "{}\t{n}.5", "{},{n}", "{n} {} 9{n}", "{n};{};0,5", "{}   {n}")),
        *map(each, ('"{}"', '"{}",', "'{}',", "“{}”", "**{}**", "{}.", "{},,", "{};", "| {} |")),
        *map(each, ("{} # pet", "\x1b[1m{}\x1b[0m", "\ufeff{}\u200b", "{}\x00", "{}\t")),
        "rabbit, gerbil,\nparrot, ferret\n",
        "rabbit, gerbil\nparrot\nferret\n",
        "rabbit - gerbil - parrot - ferret",
        "Spelling words: rabbit gerbil parrot ferret",
        "Pets: rabbit, gerbil, parrot, ferret",
        *map(each, ("0{n}/09/2030,{}", "{}*", "o\t{}")),
        "Week,Word\n" + each("{n},{}"),
        each("{n}. {}") + "Please practise every night.\n",
        each("{}") + "* = tricky\nPage 1 of 1\n",
        "rabbit，gerbil、parrot، ferret",
        "This week's words are: rabbit, gerbil, parrot and ferret.",
        "rabbit, gerbil, parrot, and ferret.",
        "rabbit\tgerbil\tparrot\nferret\n",
        "1. rabbit  2. gerbil\n3. parrot  4. ferret\n",
        '["rabbit", "gerbil", "parrot", "ferret"]',
        '[\n  "rabbit",\n  "gerbil",\n  "parrot",\n  "ferret"\n]\n',
        "# pets\nrabbit\ngerbil\n// birds\nparrot\n---\nferret\n",
        "```text\nrabbit\ngerbil\nparrot\nferret\n```\n",
        "rabbit\ngerbil\nRabbit\nparrot\nferret\nGERBIL\n",
        "rabbit's\nrabbit\ngerbil\ngerbil’s\nparrot\nferret\n",
        "rabbit\n\ngerbil\nparrot\nferret\n",
    ],
)
def test_the_same_words_however_they_are_saved(text):
    found = read(text)
    assert found.words == PETS
    assert not found.hints


@pytest.mark.parametrize(
    "title",
    [
        "Pets:\n",
        "Pets\n====\n",
        "====\nPets\n====\n",
        "Pets\n\n",
        "MY PETS\n\n",
        "Animals at home\n\n",
        "Spelling words for Friday\n",
        "Week 3\n",
        "Spelling Words\nWeek 3\n",
        "Week 3: Pets\n\n",
        "Spelling list - week 3\n",
        "Class 4B\nSpelling test on Friday\n\n",
        "Word\n",
        "WORDS\n",
    ],
)
@pytest.mark.parametrize("body", [each("{}"), each("{n}. {}"), ", ".join(PETS)])
def test_a_title_is_skipped_and_said_to_be(title, body):
    found = read(title + body)
    assert found.words == PETS
    assert "title" in found.notes[0] and "--layout" in found.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        *(
            each(template, HINTS)
            for template in (
                *("{}: {hint}", "{}:{hint}", "{} : {hint}", "{}\t{hint}", "{}|{hint}"),
                *("{} - {hint}", "{} – {hint}", "{}—{hint}", "{} = {hint}", "{} -> {hint}"),
                *("{},{hint}", "{}, {hint}", "{};{hint}", '"{}","{hint}"', "{} ({hint})"),
                *("{}     {hint}", "{n}. {} - {hint}", "{n},{},{hint}", "{}\t{hint}\t{n}"),
                *("- **{}**: {hint}", "| {} | {hint} |", "{},{hint},", "{}\t\t{hint}"),
            )
        ),
        "rabbit: has long ears\ngerbil - digs in sand\nparrot\ttalks back\n",
        "Pets\n\n" + each("{}: {hint}", HINTS),
        "Word,Hint\n" + each("{},{hint}", HINTS),
        "word: clue\n" + each("{}: {hint}", HINTS),
        "sep=;\nTerm;Definition;Notes\n" + each("{};{hint};seen", HINTS),
        "Our pets,\n,\nHint,Word\n" + each("{hint},{}", HINTS),
        "No.\tWord\tMeaning\n" + each("{n}\t{}\t{hint}", HINTS),
        "Word,In my own words\n" + each("{},{hint}", HINTS),
        "Question,Answer\n" + each("{hint},{}", HINTS),
        each("{} (n.) -{hint}", HINTS),
        "Tier,Erklärung\n" + each("{},{hint}", HINTS),
        "| Word | Hint |\n|---|---|\n" + each("| {} | {hint} |", HINTS),
        'rabbit,"has long\nears"\ngerbil,digs in sand\nparrot,talks back\n',
    ],
)
def test_hints_after_any_separator(text):
    found = read(text)
    assert found.words == list(HINTS)
    assert found.hints == HINTS


@pytest.mark.parametrize(
    "line, word, hint",
    [
        (
            "ferret: long, thin, and quick on its feet",
            "ferret",
            "long, thin, and quick on its feet",
        ),
        ("ferret: rule one: never let go", "ferret", "rule one: never let go"),
        ("guinea pig: not a pig - nor from Guinea", "guinea pig", "not a pig - nor from Guinea"),
        ("jack-in-the-box: a toy", "jack-in-the-box", "a toy"),
        ("waste not, want not: be thrifty", "waste not, want not", "be thrifty"),
        ("twelve: 12", "twelve", "12"),
        ("ferret: [red]shy[/] <i>&amp;", "ferret", "[red]shy[/] <i>&amp;"),
        ("ferret:", "ferret", None),
        ("ferret", "ferret", None),
    ],
)
def test_a_hint_keeps_its_own_punctuation(line, word, hint):
    found = read(each("{}: {hint}", HINTS) + line)
    assert found.words[-1] == word
    assert found.hints.get(word) == hint
    assert read(line).hints.get(word) == hint or not hint


@pytest.mark.parametrize(
    "lines",
    [
        ["guinea pig", "hermit crab", "stick insect"],
        ["guinea pig", "rabbit", "101 Dalmatians", "Apollo 13", "E. coli", "C-3PO", "3D printer"],
        ["look before you leap", "a stitch in time", "the early bird"],
        ["waste not, want not", "first come, first served", "more haste, less speed"],
        ["well, well, well", "look before you leap", "once bitten twice shy"],
        ["New York City", "Salt Lake City", "Rio de Janeiro"],
        ["Washington, D.C.", "New York", "Boston", "Los Angeles"],
        ["Paris", "Rome", "Oslo"],
        ["word", "list", "hint"],
        ["it", "its", "it's", "who", "who's", "that", "that's"],
        ["Masse", "Maße", "schon", "schön"],
        ["rock 'n' roll", "Mr. Men", "AC/DC", "R&B"],
    ],
)
def test_entries_that_only_look_like_something_else_stay_whole(lines):
    assert read("\n".join(lines)).words == lines


@pytest.mark.parametrize(
    "text",
    [
        "[Furry]\nrabbit\ngerbil\n[Feathered]\nparrot\nfinch\n",
        "Furry:\nrabbit\ngerbil\n\nFeathered:\nparrot\nfinch\n",
        "Furry\n-----\nrabbit\ngerbil\n\nFeathered\n---------\nparrot\nfinch\n",
        "[Furry]\nrabbit, gerbil,\n[Feathered]\nparrot, finch\n",
        "Furry\nrabbit\ngerbil\n\nFeathered\nparrot\nfinch\n",
        "Furry\n\n1. rabbit\n2. gerbil\n\nFeathered\n\n1. parrot\n2. finch\n",
        "Word,Category\nrabbit,Furry\nparrot,Feathered\ngerbil,Furry\nfinch,Feathered\n",
    ],
)
def test_categories(text):
    assert read(text).categories == {
        "Furry": ["rabbit", "gerbil"],
        "Feathered": ["parrot", "finch"],
    }


def test_a_label_before_a_list_of_words_is_its_category():
    found = read("Furry: rabbit, gerbil, ferret\nFeathered: parrot, finch, hen\n")
    assert found.categories["Feathered"] == ["parrot", "finch", "hen"]


@pytest.mark.parametrize(
    "text",
    ["Week 1,Week 2\ncat,dog\nhat,log\n,fog\n", "Week 1\ncat\nhat\nWeek 2\ndog\nlog\nfog\n"],
)
def test_weeks_are_categories(text):
    assert read(text).categories == {"Week 1": ["cat", "hat"], "Week 2": ["dog", "log", "fog"]}


def test_a_column_for_each_topic():
    found = read("Pets\tFruit\tColours\ncat\tfig\tred\ndog\tplum\n")
    assert found.categories == {
        "Pets": ["cat", "dog"],
        "Fruit": ["fig", "plum"],
        "Colours": ["red"],
    }


def test_a_column_that_is_left_out_is_named():
    assert "Owner" in read("Word,Hint,Owner\ncat,purrs,me\n").notes[-1]


def test_a_title_above_capitalised_words():
    assert read("Pets\n\nRabbit\nGerbil\nParrot\n").words == ["Rabbit", "Gerbil", "Parrot"]


def test_a_word_may_be_in_two_categories():
    found = read("[Fruit]\norange\n[Colours]\nOrange\nblue\n")
    assert found.words == ["orange", "blue"]
    assert found.categories["Colours"] == ["orange", "blue"]


@pytest.mark.parametrize(
    "text, rival",
    [
        ("guinea pig", "lines"),
        ("guinea pig\nhermit crab\n", "words"),
        ("perro,dog\ngato,cat\n", "words"),
        ("cat,dog,hen\nfox,owl,ram\n", "columns"),
    ],
)
def test_a_file_with_two_readings_names_the_other(text, rival):
    found = read(text)
    assert [note for note in found.notes if f"--layout {rival}" in note]
    assert read(text, rival).words != found.words


def test_a_plain_list_gets_no_note():
    assert read(each("{}")).notes == read(each("{}: {hint}", HINTS)).notes == []


def test_each_layout_can_be_forced():
    text = "Pets:\nrabbit hops, digs\nrabbit's\n"
    assert read(text, "lines").words == ["Pets:", "rabbit hops, digs", "rabbit's"]
    assert read(text, "words").words == ["rabbit", "hops", "digs"]
    assert read("rabbit long ears\nhen lays\n", "columns").hints == {
        "rabbit": "long ears",
        "hen": "lays",
    }


def test_every_skipped_line_has_its_number_and_reason():
    found = read(f"# pets\nrabbit\n\nRABBIT\nrabbit's\n42\n{'x' * 121}\nкoт\ncaf\ufffd\n")
    assert found.words == ["rabbit"]
    reasons = {line: reason.split()[0] for line, _, reason in found.skipped}
    assert reasons == {
        1: "comment",
        4: "duplicate",
        5: "possessive",
        6: "no",
        7: "longer",
        8: "mixes",
        9: "holds",
    }


def test_typography_becomes_what_a_keyboard_types():
    assert read("o’clock\nﬁsh\nsoft\u00adware\nice_cream\ncafe\u0301\n").words == [
        "o'clock",
        "fish",
        "software",
        "ice cream",
        "café",
    ]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "empty"),
        ("12\n34\n", "no letters"),
        ("# only this\n", "comment"),
        ("Word,Hint\n", "header"),
        ("{\\rtf1 rabbit}", "rich text"),
        ("<!DOCTYPE html><p>rabbit", "web page"),
    ],
)
def test_a_file_with_nothing_to_play_names_the_cause(text, cause):
    with pytest.raises(WordListError, match=cause):
        read(text)


@given(
    st.text(
        st.sampled_from("aAbéßİıςЖ猫ʻ\u0301 \t\n\n\r,;:|-=()[]\"'#.1_*\x1b\x9b\u202e")
        | st.characters()
    ),
    st.sampled_from(LAYOUTS),
)
def test_whatever_loads_can_be_won_and_shown(text, layout):
    try:
        found = read(text, layout)
    except WordListError as refusal:
        assert "list.txt" in str(refusal)
        return
    for word in found.words:
        assert not any(char < " " or "\x7f" <= char <= "\x9f" for char in word)
        state = HangmanState.new(word, lives=1)
        for letter in dict.fromkeys(state.hidden_letters):
            state = state.guess(letter)
        assert state.won


def test_a_list_too_dense_for_a_set_of_its_words_is_sifted_alike(monkeypatch):
    rng = Random(1)

    def line():
        word = "".join(rng.choices("abcdeA", k=rng.randint(2, 6))) + rng.choice(["", "", "'s"])
        return rng.choices([word, f"{word}: clue", f"[Part {word[0]}]"], [400, 100, 1])[0]

    def sifted():
        found = parse(text, "words.txt")
        return found.words, found.hints, found.categories, list(found.skipped)

    text = "\n".join(line() for _ in range(12_000))
    words, *_, skipped = with_a_set = sifted()
    assert len({word.lower() for word in words}) == len(words)
    assert len(words) + len(skipped) + text.count("[") == 12_000
    monkeypatch.setattr(repeats, "_SPARE_KEYS", 3000 - len(text) // 10)
    assert sifted() == with_a_set
