"""Progress on each word: how it is kept, how it orders a list, and how it is shown."""

import csv
import json
from contextlib import closing
from pathlib import Path

import pytest

from games.app.matches import new_match
from games.core.errors import NothingToPlay
from games.hangman.game import GAME as HANGMAN
from games.store.database import Database
from games.terminal.machine import this_machine


@pytest.fixture
def sit():
    with this_machine() as machine:

        def start(name="words.txt", player="", seed=None, **options):
            options = HANGMAN.options(word_list=name, **options)
            return new_match(HANGMAN, options, machine, [player] * bool(player), seed)

        yield start


def solve(match, *first):
    word = match.round.start.word
    assert all(map(match.send, [*first, f"/solve {word}"]))
    return word


def rows(games, *more):
    return json.loads(games("progress", "-g", "words.txt", "--json", *more).stdout)


def test_a_list_carries_on_between_sittings(sit, word_list):
    word_list("cat", "dog", "hen")
    met = []
    for number, slips in enumerate(([], ["/solve kat"], []), 1):
        match = sit()
        assert f"word {number} of 3" in match.view().subtitle
        met.append(solve(match, *slips))
    assert sorted(met) == ["cat", "dog", "hen"]
    assert match.view().epilogue == (f"That was the whole list. Words missed: {met[1]}.",)

    word_list("Hen", "fox", "dog", "cat", name="renamed.txt")
    again = [solve(sit("renamed.txt")).lower() for _ in range(4)]
    assert again == ["fox", met[1], met[0], met[2]]
    assert sit("renamed.txt").view().subtitle.endswith("of 4, 4 known")


@pytest.mark.parametrize("name", ["new.txt", "old.txt"])
@pytest.mark.parametrize("in_one_sitting", [True, False])
def test_a_first_pass_deals_every_word_and_names_its_own_misses(
    sit, word_list, name, in_one_sitting
):
    solve(sit(word_list("stop", name="old.txt")), "/solve stob")
    match, met = sit(word_list("stop", "pots", "tops", name=name)), []
    for number in (1, 2, 3):
        assert f"word {number} of 3" in match.view().subtitle
        met.append(solve(match))
        ending = match.view().epilogue
        match.next_round() if in_one_sitting else (match := sit(name))
    assert sorted(met) == ["pots", "stop", "tops"] and met[-1] == "stop"
    assert ending == ("That was the whole list. No word missed!",)


def test_a_pass_begun_by_an_earlier_release_carries_on(sit, word_list):
    word_list("cat", "dog", "hen")
    solve(sit())
    with closing(Database()) as database, database.writing() as connection:
        connection.execute("UPDATE games SET start = json_remove(start, '$.deck')")
    assert "word 2 of 3" in sit().view().subtitle


def test_the_table_is_of_the_list_last_played_and_can_be_heard(games, sit, word_list):
    solve(sit(word_list("cat"), "Ann"), "/solve kat")
    solve(sit("food.txt", "Bo"))
    sit("english.txt", mode="evil").send("e")
    assert games("progress").stdout.startswith("food.txt")
    heard = games("progress", "--player", "Ann", "--spoken").stdout
    assert heard.startswith("Progress on words.txt.\nAnn: 0 learnt, 0 spelt, 1 seen, 0 new.")
    for form in ("--json", "--csv"):
        assert games("progress", form).stdout == games("progress", form, "-g", "simple.txt").stdout
    assert "Ann: Played 1." in games("players", "--spoken").stdout
    assert "Played: Unaided 1" in games("stats", "--player", "Bo", "--spoken").stdout


def test_a_second_pass_in_one_sitting_opens_with_the_words_to_practise(sit, word_list):
    word_list("cat", "dog", "hen")
    match, met = sit(), []
    for slips in ([], ["/hint"], [], [], [], []):
        met.append(solve(match, *slips))
        match.next_round()
    assert met[3:] == [met[1], met[0], met[2]]


def test_a_long_list_shows_how_far_along_the_player_is(sit):
    solve(sit("english.txt"))
    assert ", word 2 of " in (subtitle := sit("english.txt").view().subtitle)
    assert subtitle.endswith("1 known") and "word 1 of" in sit("english.txt", "Bo").view().subtitle


def test_a_seed_deals_the_same_whatever_is_known(sit):
    assert len({solve(sit("simple.txt", seed=3)) for _ in range(3)}) == 1


def test_practice_takes_hints_and_categories_from_the_list_that_is_named(sit, word_list):
    word_list("[Week 1]", "cat: old hint", name="old.txt")
    word_list("[Week 1]", "dog", "[Week 2]", "cat: new hint", "hen")
    solve(sit("old.txt"), "/solve kat")
    start = sit(practice=True, category="Week 2").round.start
    assert (start.word, start.clue, start.category, start.total) == ("cat", "new hint", "Week 2", 1)
    with pytest.raises(NothingToPlay):
        sit(practice=True, category="Week 1")
    assert sit(None, practice=True).round.start.clue == "old hint"


def test_the_three_states_and_the_misspellings(games, sit, word_list):
    word_list("crème: a clue", name="one.txt")
    word_list("crème", "dog")
    solve(sit("one.txt"), "/hint", "z")
    solve(sit("one.txt", "Ann"), "/solve Crëam")
    solve(sit("one.txt", "Bo"), "/hint", "/hint")
    new = {"word": "dog", "state": "new", "played": 0, "won": 0, "misspelt": []}
    new |= {"stage": "new", "due": None}
    assert rows(games, "--player", "ann") == [
        {"player": "Ann", "word": "crème", "state": "practise", "played": 1, "won": 1}
        | {"misspelt": ["Crëam"], "stage": "seen", "due": None},
        {"player": "Ann", **new},
    ]
    states = {row["player"]: row["state"] for row in rows(games) if row["word"] == "crème"}
    assert states == {None: "known", "Ann": "practise", "Bo": "practise"}
    shown = games("progress", "-g", "words.txt").stdout
    assert ["crème", "○", "○", "○"] in [line.split() for line in shown.splitlines()]
    assert "Ann misspelt: crème as Crëam." in shown
    solve(sit("one.txt", "Ann"))
    assert rows(games, "--player", "Ann")[0]["state"] == "known"


def test_a_class_is_drawn_within_the_screen(games, sit, word_list):
    word_list("cat")
    for number in range(30):
        solve(sit(player=f"Pupil {number}"))
    shown = games("progress", "-g", "words.txt", COLUMNS="60").stdout
    assert max(map(len, shown.splitlines())) <= 60 and shown.count("Pupil") == 30


def test_the_csv_keeps_accents_and_holds_no_formula(games, sit, word_list):
    word_list("# games word list", "-ère", "crème")
    match = sit(player="=SUM(A1)")
    solve(match, "/solve ;=cmd")
    text = games("progress", "-g", "words.txt", "--csv", PYTHONIOENCODING="ascii").stdout
    assert text.startswith("\ufeff")
    table = list(csv.reader(text[1:].splitlines()))
    assert table[0] == ["word", "'=SUM(A1)", "misspelt"]
    assert [row[0] for row in table[1:]] == ["'-ère", "crème"]
    assert "'=SUM(A1): ;'=cmd" in [row[2] for row in table]


def test_two_lists_of_one_name_stay_apart(games, word_list):
    for folder, word in (("ann", "fig"), ("bo", "hen")):
        Path(folder).mkdir()
        name = word_list(word, name=f"{folder}/spelling.txt")
        games("hangman", "-g", name, typed=f"/solve {word}|y|{word[0]}")
    lists = json.loads(games("stats", "--json").stdout)["hangman"]["by_list"]
    assert [(row["list"], row["played"]) for row in lists] == [("spelling.txt", 1)] * 2
    assert str(Path("ann/spelling.txt")) in games("stats").stdout
    assert "f _ _" in games("hangman", "-g", "bo/../ann/spelling.txt", "--resume").stdout
    assert (
        "no unfinished game of Hangman (from"
        in games("hangman", "-g", "simple.txt", "--resume").stdout
    )
