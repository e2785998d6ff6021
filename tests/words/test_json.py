import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.errors import GamesError
from games.words.formats import nested
from games.words.importing import Choices, preview
from games.words.parser import parse

HINTS = {"perro": "dog", "gato": "cat", "pez": "fish"}
RECORDS = [{"word": word, "meaning": hint} for word, hint in HINTS.items()]
PETS, FRUIT = ["cat", "hen", "fox"], ["fig", "plum"]


def read(value, **choices):
    return preview(json.dumps(value).encode(), "a.json", Choices(**choices)).found


def each(make):
    return [make(word, hint) for word, hint in HINTS.items()]


WRAPPERS = [
    lambda value: value,
    lambda value: {"words": value},
    lambda value: {"title": "Our pets", "version": 2, "author": "Ms Ruiz", "animales": value},
    lambda value: {"meta": {"title": "Pets"}, "tags": ["a", "b", "c", "d"], "data": value},
    lambda value: {"result": {"count": 3, "items": value}},
]


@pytest.mark.parametrize("wrap", WRAPPERS)
@pytest.mark.parametrize(
    "value",
    [
        HINTS,
        RECORDS,
        each(lambda word, hint: [word, hint]),
        each(lambda word, hint: {word: hint}),
        each(lambda word, hint: {"id": len(word), "definition": hint, "term": word, "seen": True}),
        each(lambda word, hint: {"front": word, "pic": f"img/{word}.png", "back": hint}),
        each(lambda word, hint: {"es": word, "pos": "noun", "en": [hint]}),
        each(lambda w, h: {"word": w, "examples": [{"text": "Mira"}], "senses": [{"gloss": h}]}),
        each(lambda word, hint: {"text": {"es": word, "en": hint}, "audio": None}),
        {word: {"type": "noun", "meaning": hint} for word, hint in HINTS.items()},
        {word: [{"pos": "n", "definition": hint}] for word, hint in HINTS.items()},
        each(lambda w, h: {"front": w, "back": h, "history": [{"seen": "today"}]}),
        each(lambda word, hint: {"sentence": word, "translation": hint}),
        {word: [hint] for word, hint in HINTS.items()},
        {"perro": "dog", "gato": ["cat"], "pez": "fish"},
        {f"w{n}": record for n, record in enumerate(RECORDS)},
        {"word": list(HINTS), "hint": list(HINTS.values())},
    ],
)
def test_words_and_hints_in_any_shape(value, wrap):
    assert list(read(wrap(value)).entries()) == each(lambda word, hint: (word, hint, None))


@pytest.mark.parametrize("wrap", WRAPPERS)
@pytest.mark.parametrize(
    "value",
    [
        {"Pets": PETS, "Fruit": FRUIT},
        {"Pets": [{"word": w} for w in PETS], "Fruit": [{"word": w} for w in FRUIT]},
        {"Pets": dict.fromkeys(PETS, ""), "Fruit": dict.fromkeys(FRUIT, "")},
        {"A1": {"Pets": PETS, "Fruit": FRUIT}, "A2": {"Pets": PETS, "Fruit": FRUIT}},
        {"Pets": {"words": PETS}, "Fruit": {"words": FRUIT}},
        [{"id": 1, "name": "Pets", "words": PETS}, {"id": 2, "name": "Fruit", "words": FRUIT}],
        [{"word": w, "topic": "Pets" if w in PETS else "Fruit"} for w in PETS + FRUIT],
    ],
)
def test_categories_in_any_shape(value, wrap):
    assert read(wrap(value)).categories == {"Pets": PETS, "Fruit": FRUIT}


@pytest.mark.parametrize("wrap", WRAPPERS)
@pytest.mark.parametrize("value", [PETS, dict.fromkeys(PETS, 1), dict(enumerate(PETS))])
def test_words_alone(value, wrap):
    assert list(read(wrap(value)).entries()) == [(word, None, None) for word in PETS]


def test_words_that_are_also_headings_stay():
    words = {"title": "título", "word": "palabra", "list": "lista", "dog": "perro"}
    assert read(words).hints == words
    topics = {"numbers": ["one", "two"], "verbs": ["go", "be"], "phrases": ["thank you", "oh no"]}
    assert read(topics).categories == topics


def test_brackets_in_a_string_are_no_nesting():
    hints = {"fig": 'soft "' + "[" * 200}
    assert read(hints).hints == hints


def test_keys_are_headings():
    assert read(RECORDS, word="Meaning").hints == {hint: word for word, hint in HINTS.items()}
    assert read(each(lambda word, hint: {"spanish": word, "english": hint})).language == "es"
    assert read({"language": "es", "words": HINTS}).language == "es"
    assert read([["Hint", "Word"], *each(lambda word, hint: [hint, word])]).hints == HINTS


def test_lists_under_keys_can_be_read_the_other_way():
    value = {"big": ["large", "huge"], "small": ["tiny", "wee"]}
    assert "--layout columns" in read(value).notes[0]
    assert read(value, layout="columns").hints == {"big": "large; huge", "small": "tiny; wee"}


def test_json_is_known_without_its_ending():
    assert parse(json.dumps(RECORDS, indent=1), "pasted.txt").hints == HINTS
    assert parse(json.dumps(["año", "pez"]), "pasted.txt").words == ["año", "pez"]
    assert parse('["fig", "plum",]', "typed.txt").words == ["fig", "plum"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ('[\n "fig",\n "plum" "lime"]', "line 3, column 9"),
        ('{"fig": "soft', "line 1, column 9"),
        ("[" * 101 + '"fig"' + "]" * 101, "100 levels"),
        ("[" * 100_000, "100 levels"),
        ("[" + "0," * nested.MAX_VALUES + "0]", "2,000,000 values"),
        (json.dumps({"fig": "soft " * 20_001}), "line 1 .* 100,000 characters"),
        ("[1, 2]", "no usable word"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(GamesError, match=cause):
        preview(text, "a.json")


TEXT = st.sampled_from(["word", "words", "hint", "title", "topic", "fig", "", "1", "\ud800\x1b"])


@given(
    st.recursive(
        TEXT | st.none() | st.floats() | st.booleans(),
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    )
)
def test_any_value_is_read_or_refused(value):
    try:
        found = read(value)
    except GamesError as refusal:
        assert "no usable word" in str(refusal)
    else:
        assert all(map(str.isprintable, [*found.words, *found.hints.values(), *found.categories]))
