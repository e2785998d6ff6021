"""Tests and lessons, day after day."""

import csv
import json
from collections import Counter
from contextlib import closing
from datetime import date, datetime, time, timedelta
from random import Random
from types import SimpleNamespace

import pytest

from games.app.matches import new_match, resume_match
from games.app.statistics import figures
from games.hangman.game import GAME
from games.hangman.learning.sheet import report, sheet_of
from games.store import players
from games.store.database import Database
from games.terminal.machine import Computer
from games.words.files import DiskLibrary

FIRST_DAY = date(2030, 1, 7)


class Desk(Computer):
    """A machine whose date and voices are the test's."""

    day, voices, is_attended = 0, (), True

    def today(self):
        return FIRST_DAY + timedelta(self.day)

    def language(self):
        return "en_GB"

    def has_voice(self, language):
        return language in self.voices

    def sit(self, mode, name="words.txt", player="", **more):
        options = GAME.options(word_list=name, mode=mode, **more)
        return new_match(GAME, options, self, [player] * bool(player))

    def progress(self, name="words.txt", player=""):
        found = self.library.load(self.library.locate(name))
        return {row.word: row for row in sheet_of(found, self, player)[player]}


@pytest.fixture
def desk(monkeypatch):
    with closing(Database()) as database:
        machine = Desk(database, DiskLibrary())
        clock = SimpleNamespace(
            time=lambda: datetime.combine(machine.today(), time(12)).timestamp()
        )
        monkeypatch.setattr("games.store.journal.time", clock)
        monkeypatch.setattr("games.app.matches.Random", lambda seed: Random(machine.day))
        yield machine


def work_through(match, knows=lambda word: True):
    """To the end of the run. Gives each task with its word."""
    done = []
    while not (match.outcome and match.rules.ends_series(match.round)):
        if match.outcome:
            match.next_round()
        task, word = match.round.start.task, match.round.start.word
        done.append((task, word))
        if match.rules.cue(match.round) == "look" and task == "write":
            assert match.send("")
        is_wrong = task == "write" and not knows(word)
        assert match.send(f"/solve {word}" + "x" * is_wrong)
    return done


def test_a_test_asks_each_word_once_and_offers_the_missed_again(games, word_list):
    word_list("élève: pupil")
    typed = "|" + "a" * 150 + "|/hint|eleve|elève|ÉLÈVE|y|élève|n"
    shown = games("hangman", "-g", "words.txt", "--mode", "spell", typed=typed).stdout
    asked, _, later = shown.partition("Nearly: only an accent is wrong.")
    assert "_ _" not in asked and "Clue: pupil" in asked and "wrong: 0" in asked
    assert "You wrote  e l e v e \nIt is      é l è v e \n           ^   ^" in asked
    for said in (
        "Not quite",
        "0 of 1 word",
        "Words missed: élève.",
        "missed words again?",
        "1 of 1",
    ):
        assert said in later
    (row,) = json.loads(games("progress", "-g", "words.txt", "--json").stdout)
    assert (row["state"], row["played"], row["stage"]) == ("new", 0, "spelt")
    assert row["misspelt"] == ["eleve"] and row["due"]
    for flags, cell in (((), "new"), (["--stages"], "spelt")):
        text = games("progress", "-g", "words.txt", "--csv", *flags).stdout
        assert [*csv.reader(text.splitlines())][1][:2] == ["élève", cell]


def test_a_skip_is_wrong_and_leaves_no_misspelling(desk, word_list):
    word_list("cat: purrs")
    match = desk.sit("spell")
    assert match.send("/skip") and match.score == {"right": 0, "wrong": 1}
    assert match.send("cat") and match.outcome
    row = desk.progress()["cat"]
    assert (row.stage, row.misspelt, row.due) == ("seen", (), FIRST_DAY + timedelta(1))
    assert figures([GAME], desk, "")["hangman"]["played"] == 0


@pytest.mark.parametrize(
    "lines, voices, cue, note",
    [
        (["see: with eyes"], ["en"], "heard", "names no language, so it is read as English"),
        (["# language: fr", "mer"], ["fr"], "heard", None),
        (["# language: fr", "mer: sea"], ["en"], "clue", "no voice for French"),
        (["кот"], ["en"], "look", "name its language"),
        (["cat: cat"], [], "look", "no voice for English"),
    ],
)
def test_the_cue(desk, word_list, lines, voices, cue, note):
    word_list(*lines)
    desk.voices = voices
    view = (match := desk.sit("spell")).view()
    assert view.board.writing.cue == cue and bool(view.board.slots) == (cue == "look")
    assert (view.speech and view.speech.language) == (voices[0] if cue == "heard" else None)
    assert [note in each for each in match.notes] == [True] * bool(note)
    assert ("A real test needs" in view.how_to) == (cue == "look")
    assert desk.sit("spell", aloud=False).view().speech is None


def test_classic_says_a_word_only_when_asked_to_and_once_it_is_over(desk, word_list):
    word_list("cat")
    desk.voices = ["en"]
    for aloud in (None, True):
        match = desk.sit("classic", aloud=aloud)
        assert match.view().speech is None and match.send("/solve cat")
        assert (match.view().speech or [None])[0] == (aloud and "cat")


@pytest.mark.parametrize(
    "steps, stage",
    [
        ("hangman", "seen"),
        ("right right", "spelt"),
        ("right day right", "learnt"),
        ("right day hangman right", "spelt"),
        ("right day look", "spelt"),
        ("look day right", "learnt"),
        ("right day wrong right", "spelt"),
        ("right wrong day right", "spelt"),
        ("right day right day hangman", "learnt"),
        ("right day right day wrong", "seen"),
        ("day right back right", "learnt"),
    ],
)
def test_the_stages(desk, word_list, steps, stage):
    word_list("cat: purrs")
    lines = {"right": ["cat"], "wrong": ["kat"], "look": ["/look", "", "cat"]}
    for step in steps.split():
        desk.day += {"day": 1, "back": -1}.get(step, 0)
        if step == "hangman":
            assert desk.sit("classic").send("/solve cat")
        elif step in lines:
            assert all(map(desk.sit("spell").send, lines[step]))
    assert desk.progress()["cat"].stage == stage


def test_a_word_that_stays_right_is_due_on_days_2_13_and_59(desk, word_list):
    word_list("cat: purrs")
    for wanted in (2, 13, 59):
        work_through(desk.sit("learn"))
        desk.day = (desk.progress()["cat"].due - FIRST_DAY).days
        assert desk.day == wanted


def test_a_lesson_and_what_follows_it(desk, word_list):
    words = [f"{name}: an animal" for name in ("cat", "dog", "hen", "owl", "elk")]
    word_list(*words)
    slips = ["dog"]
    match = desk.sit("learn", new=4)
    done = work_through(match, lambda word: word not in slips or slips.clear())
    assert done[:4] == [("guess", "cat"), ("guess", "dog"), ("guess", "hen"), ("write", "cat")]
    assert [task for task, word in done if word == "dog"] == ["guess", "write", "copy", "write"]
    assert match.view().epilogue == (
        "Spelt right: cat, dog, hen, owl.",
        "Come back tomorrow, for 1 word.",
    )
    assert work_through(desk.sit("learn")) == [("guess", "elk"), ("write", "elk")]
    match = desk.sit("learn")
    assert "Nothing is due" in match.view().status.text and "test" in match.view().question
    match.next_round()
    assert [task for task, _ in work_through(match)] == ["write"] * 5

    desk.day = 2
    assert desk.sit("classic", word_list("fig: a fruit", name="fruit.txt")).send("z")
    match = desk.sit("learn", None)
    done = work_through(match)
    assert Counter(task for task, _ in done) == {"write": 6, "guess": 1}
    assert done[5] == ("guess", "fig") and match.view().epilogue[0].startswith("Learnt: ")
    assert not {"cat", "dog"} & {word for _, word in work_through(desk.sit("learn", "fruit.txt"))}


def test_a_lesson_is_resumed_past_midnight_without_its_list(desk, word_list, tmp_path):
    word_list("cat: purrs", "dog: barks")
    match = desk.sit("learn")
    for word in ("cat", "dog"):
        match.send(f"/solve {word}")
        match.next_round()
    match.send("kat")
    assert desk.sit("learn").view().board == match.view().board
    (tmp_path / "words.txt").unlink()
    desk.day = 1
    resumed = resume_match(GAME, GAME.options(), desk)
    assert resumed.view().board.writing == match.view().board.writing
    assert work_through(resumed) == [("copy", "cat"), ("write", "dog"), ("write", "cat")]
    assert "Spelt right: cat, dog." in resumed.view().epilogue


def test_merged_players_share_their_tries(desk, word_list):
    word_list("cat: purrs")
    for desk.day, name in enumerate(("Ann", "Anne")):
        assert desk.sit("spell", player=name).send("cat")
        assert desk.progress(player=name)["cat"].stage == "spelt"
    players.rename(desk.database, "Anne", "Ann")
    assert desk.progress(player="Ann")["cat"].stage == "learnt"


def test_sixty_days_of_a_learner_who_forgets(desk, word_list):
    words = [f"{a}{b}t" for a in "bcfhm" for b in "aeio"]
    word_list(*(f"{word}: a clue" for word in words))
    hard, rng, last, asked = set(words[::5]), Random(1), {}, Counter()

    def knows(word):
        gap, last[word] = desk.day - last.get(word, desk.day), desk.day
        asked[word] += gap > 0
        return rng.random() < (0.5 if word in hard else 0.995) ** gap

    for desk.day in range(60):
        work_through(desk.sit("learn"), knows)
    rows = desk.progress()
    assert {word for word, _ in asked.most_common(len(hard))} == hard
    for row in rows.values():
        assert all(stage != "learnt" for day, stage in row.history if day == row.history[0][0])
    assert sum(row.stage == "learnt" for row in rows.values()) >= len(words) - len(hard) - 2
    weeks = report("", {"": [*rows.values()]}, desk.today())[-1].rows
    assert len(weeks) == 6 and all(sum(week[1:5]) == len(words) for week in weeks)


def test_a_listener_is_given_the_word_and_hears_what_was_wrong(games, word_list):
    word_list("cat")
    said = games("hangman", "-g", "words.txt", "--mode", "spell", "--spoken", typed="kat|cat|n")
    assert "The word is: cat\n" in said.stdout and "Ready?" not in said.stdout
    assert "You wrote K, A, T.\nThe word is cat: C, A, T.\nSo: C in place of K." in said.stdout
