from random import Random

import pytest

from games.core.errors import InvalidOption
from games.core.match import Match
from games.core.seats import WATCHER
from games.hangman.modes import rules_for
from games.hangman.options import HangmanOptions
from games.words.files import DiskLibrary
from games.words.parser import parse

WORDS = "[Pets]\nrabbit: hops\nhen\n[Toys]\nyo-yo\nkite\nox"


def start(text=WORDS, seed=0, today="2030-01-02", saved=None, **choices):
    rules = rules_for(HangmanOptions(**choices), lambda: parse(text, "list.txt"), today)
    return Match(rules, Random(seed), saved=saved)


def send(match, *lines):
    for line in lines:
        assert match.send(line), match.message
        match.settle()
    return match


def word(match):
    return match.round.state.word_to_guess


def deal(match, rounds):
    words = []
    for _ in range(rounds):
        words.append(word(match))
        send(match, f"/solve {words[-1]}").next_round()
    return words


@pytest.mark.parametrize("seed", range(10))
def test_no_word_repeats_until_the_list_is_used_up(seed):
    words = deal(start(seed=seed), 10)
    assert len(set(words[:5])) == len(set(words[5:])) == 5
    assert words[4] != words[5]


def test_a_seed_repeats_a_run():
    assert deal(start(seed=4), 8) == deal(start(seed=4), 8) != deal(start(seed=5), 8)


def test_a_short_list_shows_progress_and_the_words_missed():
    match = start("hen\nox\nkite", lives=1)
    lost = word(match)
    send(match, "z").next_round()
    assert match.view().subtitle == "list.txt, word 2 of 3"
    resumed = start("hen\nox\nkite", lives=1, seed=9, saved=match.record)
    assert {lost, *deal(resumed, 1), word(resumed)} == {"hen", "ox", "kite"}
    send(resumed, f"/solve {word(resumed)}")
    assert resumed.view().epilogue == (f"That was the whole list. Words missed: {lost}.",)
    assert resumed.score == {"won": 2, "lost": 1}


def test_filters():
    assert set(deal(start(category="pets"), 4)) == {"rabbit", "hen"}
    assert set(deal(start(min_length=4, max_length=4), 4)) == {"yo-yo", "kite"}
    assert (
        "jazz" in start("jazz\nrate\nstone\nnear\ntree\nsalt", difficulty="hard").rules.deck.words
    )


def test_a_dictionary_deals_no_tiny_word_unless_asked():
    text = "\n".join(["ox", *DiskLibrary().load("english.txt").words[:2000]])
    assert "ox" not in start(text).rules.deck.words
    assert "ox" in start(text, min_length=2).rules.deck.words
    assert start(text, max_length=2).rules.deck.words == ["ox"]


@pytest.mark.parametrize(
    "choices, cause",
    [
        ({"min_length": 9}, "2 to 6 letters"),
        ({"min_length": 5, "max_length": 4}, "above"),
        ({"category": "Birds"}, "Pets and Toys"),
        ({"lives": 0}, "from 1 to 26"),
        ({"mode": "kind"}, "classic, evil"),
        ({"mode": "evil", "daily": True}, "needs --mode classic"),
    ],
)
def test_impossible_options_name_the_cause(choices, cause):
    with pytest.raises(InvalidOption, match=cause):
        start(**choices)


def test_hints_give_the_clue_then_letters_but_never_take_the_last_life():
    match = start("rabbit: hops", lives=2)
    assert match.view().board.clue == ""
    board = send(match, "/hint").view().board
    assert (board.clue, board.lives) == ("hops", 2)
    assert send(match, "/hint").round.state.masked_word == "__bb__"
    assert not match.send("/hint") and not match.send("/undo")
    assert match.round.state.lives == 1
    assert send(match, "/solve rabbit").outcome.helped
    assert start("rabbit: hops", clues=True).view().board.clue == "hops"


def test_a_clue_does_not_give_its_word_away():
    assert start("hen: Hen, then hen.", clues=True).view().board.clue == "___, then ___."


def test_the_daily_word_depends_on_the_date_and_the_words_alone():
    words = DiskLibrary().load("simple.txt").words
    text, shuffled = "\n".join(words), "\n".join(reversed(words))
    assert word(start(text, 1, daily=True)) == word(start(shuffled, 2, daily=True))
    days = [f"2030-01-0{day}" for day in range(1, 6)]
    assert len({word(start(text, today=day, daily=True)) for day in days}) > 3
    # Pinned, so that no Python version and no later release deals another.
    assert [word(start(today=day, daily=True)) for day in days] == [
        "kite",
        "ox",
        "hen",
        "kite",
        "yo-yo",
    ]


def test_the_daily_result_has_no_spoiler():
    match = send(start("rabbit", daily=True), *"rzabit")
    assert match.view().epilogue[-1] == (
        "Daily hangman 2030-01-02 (list.txt): solved with 5/6 lives ✓✗✓✓✓✓"
    )


def test_two_players_swap_and_keep_score():
    match = start(mode="two-player", lives=1)
    assert not match.send("1234") and not match.send("x" * 121)
    send(match, "Guinea pig")
    other = send(start(mode="two-player", lives=1), "Walrus hen")
    # Nothing but its shape tells one secret from another.
    assert all(match.view(seat) == other.view(seat) for seat in ("second", WATCHER))
    send(match, "not a hog")
    assert match.view() == send(other, "no tusks").view()
    assert {slot.text for slot in match.view().board.slots} == {"", " "}
    send(match, "/hint")
    assert match.view().board.clue == "not a hog"
    assert "You win, Player 2" in send(match, "/solve guineapig").view().status.text
    match.next_round()
    assert "Player 2, type" in match.view().status.text
    assert send(match, "кот", "", "я").score == {"first": 0, "second": 2}
    assert match.score_line == "Player 1: 0, Player 2: 2"


def test_evil_dodges_and_owns_up():
    match = send(start("bat\ncat\nhat\nmat", mode="evil", lives=3), "b", "/solve cat", "h")
    assert match.outcome.result == "lost" and word(match) == "mat"
    assert "I cheated" in match.view().epilogue[0]


def answer(match, secret):
    letters = secret.replace(" ", "")
    while not match.outcome:
        places = [str(n) for n, c in enumerate(letters, 1) if c == match.round.state.asking]
        send(match, " ".join(places) or "no")
    return match


def test_reverse_finds_a_listed_word():
    match = answer(send(start(mode="reverse"), "6"), "rabbit")
    assert match.view().status.text == 'You lose: your word is "rabbit".'


def test_reverse_goes_on_past_the_end_of_its_list():
    match = answer(send(start(mode="reverse", lives=26), "5 3"), "zebra jam")
    assert match.round.state.pattern == "zebra jam"


def test_reverse_refuses_bad_answers_and_takes_back_slips():
    match = start(mode="reverse", lives=1)
    assert not any(map(match.send, ("rabbit", "0", "999", "")))
    asked = send(match, "4").round.state
    assert not any(map(match.send, ("5", "0 1", "yes", "")))
    assert send(match, "no").outcome.result == "won"
    assert send(match, "/undo").round.state == asked
    assert not send(match, "1").send("1")
