from random import Random

import pytest

from games import InvalidMove
from games.core.match import Match
from games.hangman import Guesser, HangmanState
from games.hangman.clues import without_answer
from games.hangman.modes import rules_for
from games.hangman.options import HangmanOptions
from games.words.languages import LANGUAGES
from games.words.letters import Keys, spell
from games.words.parser import parse


def start(text, saved=None, **choices):
    rules = rules_for(HangmanOptions(**choices), lambda: parse(text, "list.txt"), "2030-01-02")
    return Match(rules, Random(0), saved=saved)


@pytest.mark.parametrize(
    "language, word, right, wrong",
    [
        ("es", "año", "ÁÑO", "ano"),
        ("pl", "żółw", "ŻÓŁW", "zołw"),
        ("tr", "ışık", "IŞIK", "işik"),
        ("tr", "İzmir", "İZMİR", "ızmır"),
        ("cs", "žába", "žaba", "zába"),
        ("sv", "kål", "KÅL", "kal"),
        ("Danish", "bær", "BÆR", "baer"),
        ("fi", "sää", "SÄÄ", "saa"),
        ("vi", "cận", "cân", "can"),
        ("ro", "țară", "ţară", "tară"),
        ("fr", "cœur", "coeur", "cour"),
        (None, "ışık", "IŞIK", "aşık"),
        (None, "दिन", "दिन", "दान"),
        (None, "दिन", "दिन", "दन"),
        (None, "กิน", "กิน", "กัน"),
        (None, "أَسَد", "اسد", "حسد"),
        (None, "کتاب", "كتاب", "کباب"),
        (None, "שָׁלוֹם", "שלום", "חלום"),
    ],
)
def test_which_spellings_win(language, word, right, wrong):
    state = HangmanState.new(word, language=language)
    assert state.guess_word(right).won
    assert state.guess_word(wrong).lives == 5
    for key in dict.fromkeys(state.hidden_letters):
        state = state.guess(key)
    assert state.won and state.lives == 6


@pytest.mark.parametrize("accents", ["fold", "strict"])
@pytest.mark.parametrize("language", [None, "tr"])
def test_case_never_matters(language, accents):
    def new(word):
        return HangmanState.new(word, accents=accents, language=language)

    assert new("Irmak").guess("ı").masked_word == "I____"
    assert new("ipek").guess("İ").masked_word == "i___"
    assert new("ışık").guess_word("IŞIK").won
    assert new("Straße").guess_word("STRASSE").won


def test_every_keyboard_is_its_own_keys():
    for code, language in LANGUAGES.items():
        assert spell(language.alphabet, Keys("fold", code)) == language.alphabet
        assert len(set(language.alphabet)) == len(language.alphabet)


def test_alef_reveals_its_forms_and_persian_has_one_kaf():
    assert HangmanState.new("أسد").guess("ا").masked_word == "أ__"
    keys = {key.letter for key in start("کتاب\nكبير\nپدر").view().board.keys}
    assert keys >= set("کیپگ") and not keys & set("كي")


def test_a_vowel_sign_alone_costs_nothing():
    with pytest.raises(InvalidMove, match="comes with its letter"):
        HangmanState.new("दिन").guess("ा")


@pytest.mark.parametrize("mode", ["classic", "evil"])
def test_the_list_or_the_option_names_the_language(mode):
    for match in (start("# language: es\naño", mode=mode), start("año", mode=mode, language="es")):
        assert "".join(key.label for key in match.view().board.keys)[12:16] == "MNÑO"
        assert match.send("/solve ano") and match.round.state.lives == 5


def test_serbian_in_latin_letters_has_its_own_keyboard():
    keys = "".join(key.letter for key in start("# language: sr-Latn\nmačka").view().board.keys)
    assert keys.startswith("abcčćdđ")


def test_a_secret_follows_the_language():
    match = start("", mode="two-player", language="tr")
    assert all(map(match.send, ("ırmak", "", "i")))
    assert match.round.state.missed_letters == ("i",)
    assert {key.letter: key.label for key in match.view().board.keys}["i"] == "İ"


def test_evil_dodges_by_a_vowel_sign():
    match = start("दिन\nदान", mode="evil")
    assert match.send("/solve दान") and not match.round.state.won
    assert match.send("/solve दिन") and match.round.state.won


def test_the_guesser_knows_the_language():
    assert Guesser(["año", "ano"], language="es").candidates("a_o", missed="n") == ["año"]


@pytest.mark.parametrize(
    "word, alphabet, move, lives, won",
    [
        ("Irmak", "abcdefghijklmnopqrstuvwxyzı", ("guess", "ı"), 5, False),
        ("año", "abcdefghijklmnopqrstuvwxyz", ("solve", "ano"), 6, True),
        ("दिन", "दन", ("solve", "दन"), 6, True),
        ("أسد", "اسدأ", ("guess", "ا"), 5, False),
    ],
)
def test_a_game_saved_under_the_first_rules_replays(word, alphabet, move, lives, won):
    text = f"# language: es\n{word}"
    facts = {"word": word, "alphabet": alphabet, "accents": "fold", "lives": 6, "clue": ""}
    saved = start(text).record._replace(facts=facts, moves=(move,))
    state = start(text, saved).round.state
    assert (state.lives, state.won) == (lives, won)


@pytest.mark.parametrize(
    "word, clue, shown",
    [
        ("猫", "我家的猫很可爱", "我家的___很可爱"),
        ("ねこ", "このねこはかわいい", "この___はかわいい"),
        ("แมว", "ฉันมีแมวสองตัว", "ฉันมี___สองตัว"),
        ("학교", "나는 학교에 간다", "나는 ___에 간다"),
        ("cat", "我的cat很可爱", "我的___很可爱"),
        ("כלב", "והכלב נובח", "וה___ נובח"),
        ("أسد", "زأر الأَسَد", "زأر ال___"),
        ("couldn't", "I couldn’t go", "I ___ go"),
        ("élève", "L'ELEVE lit, les élèves aussi", "L'___ lit, les ___s aussi"),
        ("ışık", "IŞIK yandı", "___ yandı"),
        ("दिन", "दिन में दान", "___ में दान"),
        ("an", "An ant and a man", "___ ant and a man"),
        ("hat", "that is worn", "that is worn"),
    ],
)
def test_a_clue_keeps_the_answer_back(word, clue, shown):
    assert without_answer(clue, word, Keys()) == shown
    assert start(f"# games word list\n{word}: {clue}", clues=True).view().board.clue == shown


def test_hebrew_is_drawn_from_the_right(games, word_list):
    shown = games("hangman", "-g", word_list("כביש 66"), "--layout", "lines", typed="כ").stdout
    assert "6 6   _ _ _ כ" in shown
