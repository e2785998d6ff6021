"""What a guesser sees depends on the secret's script, and not on its letters."""

from random import Random

import pytest

from games.core.match import Match
from games.hangman.modes.two_player import TwoPlayerRules
from games.hangman.options import HangmanOptions


def played(secret, *lines):
    match = Match(TwoPlayerRules(HangmanOptions(mode="two-player")), Random(1))
    for line in (secret, "", *lines):
        assert match.send(line), match.message
    return match


@pytest.mark.parametrize(
    "secret, other, absent",
    [
        ("고양이", "강아지", "말"),
        ("ねこ", "いぬ", "さ"),
        ("नमस्ते", "कमरा र", "ज"),
        ("fuß", "fun", "þ"),
        ("øl", "ox", "ß"),
        ("پدر", "ولد", "گ"),
    ],
)
def test_two_secrets_look_alike_and_any_letter_can_be_tried(secret, other, absent):
    for lines in ((), (absent,), (f"/solve {absent}",)):
        one, two = (played(each, *lines).view() for each in (secret, other))
        assert (one.board.keys, one.message) == (two.board.keys, two.message)
        assert one.board.lives == 6 - len(lines)
    match = played(secret, *dict.fromkeys(filter(str.isalpha, secret)))
    assert match.outcome.result == "won"
    assert Match(match.rules, Random(1), saved=match.record).outcome == match.outcome


def test_only_the_setters_own_view_has_the_word():
    match = played("walrus")
    assert [
        seat for seat in ("first", "second", "", None) if "walrus" in str(match.view(seat))
    ] == ["first"]
