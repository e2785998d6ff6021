import pytest

from games.hangman.learning.checking import compared, has_only_accents_wrong, is_right
from games.words.letters import Keys


@pytest.mark.parametrize(
    "word, right, wrong",
    [
        ("ice cream", ["ICE   Cream", "ice cream."], ["icecream", "ice-cream"]),
        ("it's", ["it’s", "IT`S", "itʼs"], ["its"]),
        ("crème", ["cre\u0300me", "CRÈME"], ["creme", "créme"]),
        ("Maße", ["maße", "MASSE"], ["Masse"]),
        ("οδός", ["ΟΔΌΣ"], ["οδος"]),
        ("שָׁלוֹם", ["שלום"], ["שלומ"]),
        ("colour/color", ["colour", "color", "colour / color"], ["colr"]),
        ("amigo/a", ["amigo", "amigo/a"], ["a"]),
        ("acteur/trice", ["acteur"], ["trice"]),
        ("a/an", ["a", "an"], ["n"]),
        ("he/she", ["he", "she"], ["s"]),
        ("el/la estudiante", ["el estudiante", "la estudiante"], ["el", "estudiante"]),
        ("el gato/la gata", ["el gato", "la gata"], ["el gata", "el la gata"]),
        ("to go / to set out", ["to go", "to set out"], ["to"]),
    ],
)
def test_what_counts_as_right(word, right, wrong):
    assert [typed for typed in right + wrong if is_right(typed, word, Keys())] == right


def test_turkish_has_two_kinds_of_i():
    turkish = Keys(language="tr")
    assert is_right("IŞIK", "ışık", turkish) and not is_right("işik", "ışık", turkish)


def test_an_accent_alone_is_told_apart():
    assert has_only_accents_wrong("eleve", "élève", Keys())
    assert not has_only_accents_wrong("elev", "élève", Keys())


def test_a_wrong_answer_is_laid_against_the_nearest_right_one():
    pairs = compared("Colr", "colour/color", Keys())
    assert pairs == (("c", "c"), ("o", "o"), ("l", "l"), ("", "o"), ("r", "r"))
