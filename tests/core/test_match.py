import json
from random import Random
from threading import Event, Thread

import pytest

from games.core.errors import Damaged
from games.core.match import Match
from games.core.record import Record
from games.core.seats import WATCHER, Forfeit
from games.registry import GAMES, game_named
from games.store.database import Database
from games.terminal.machine import Computer
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.words.files import DiskLibrary

LINES = [*"abcdefghijklmnopqrstuvwxyz123456789", "", "no", "/hint", "/undo", "/solve cat", "2 3"]
FORMS = {
    "hangman": [
        {"mode": mode, "game": "simple.txt"}
        for mode in ("classic", "evil", "two-player", "reverse")
    ],
    "tictactoe": [{}, {"vs": "hard"}, {"vs": "medium", "misere": True, "play_as": "O"}],
}


def start(game, form, seed=0, **more):
    offered = game_named(game)
    rules = offered.rules(offered.options.from_form(form), Computer(Database(), DiskLibrary()))
    return Match(rules, Random(seed), **more)


def through_json(record):
    return json.loads(json.dumps(record.to_plain()))


@pytest.mark.parametrize("game, form", [(game, form) for game in GAMES for form in FORMS[game]])
def test_random_play_keeps_every_promise(game, form):
    saved = []
    rng, match, finished = Random(1), start(game, form, save=saved.append), 0
    while finished < 3:
        match.settle()
        if match.outcome:
            assert match.view().over and sum(match.score.values()) == finished + 1
            finished += 1
            match.next_round()
            continue
        before = match.round
        if not match.send(rng.choice(LINES)):
            assert match.round is before and match.message.tone == "error"
        elif match.round is not before:
            record = Record.from_plain(through_json(saved[-1]))
            again = start(game, record.options, seed=7, saved=record)
            assert again.round.states == match.round.states
            assert again.view().board == match.view().board and again.score == match.score


@pytest.mark.parametrize("command", ["/undo", "/restart"])
def test_a_result_that_arrives_too_late_is_dropped(command):
    match = start("tictactoe", {"vs": "hard"})
    match.send("1")
    job = match.job
    assert not match.send("2")
    match.send(command)
    match.send("9")
    match.finish(job, job.run())
    assert match.round.moves == (("mark", "9"),) and match.thinking


def test_undo_takes_back_the_computers_reply_too():
    match = start("tictactoe", {"vs": "easy", "play_as": "O"})
    match.settle()
    opening = match.round.state
    assert not match.send("/undo")
    match.send(str(opening.free_squares[0]))
    match.settle()
    assert match.send("/undo")
    assert match.round.state == opening and match.round.helped


def test_undo_after_the_end_takes_back_the_point():
    match = start("tictactoe", {})
    assert all(map(match.send, "14253"))
    assert match.score["X"] == 1
    match.send("/undo")
    assert match.score["X"] == 0 and not match.outcome


@pytest.mark.parametrize("form", [{}, {"vs": "easy", "play_as": "O"}])
def test_undo_brings_back_a_restarted_game_even_after_a_second_restart(form):
    saved = []
    match = start("tictactoe", form, save=saved.append)
    match.settle()
    match.send(str(match.round.state.free_squares[0]))
    match.settle()
    before = match.record
    for line in ("/restart", "/restart", "/undo"):
        assert match.send(line)
        match.settle()
    assert match.record == saved[-1] == before


def test_a_restart_is_not_undone_in_a_later_round():
    match = start("tictactoe", {})
    assert all(map(match.send, ["9", "/restart", *"14253"]))
    match.next_round()
    assert not match.send("/undo")


@pytest.mark.parametrize("game, form", [(game, form) for game in GAMES for form in FORMS[game]])
def test_matches_that_share_their_rules_do_not_disturb_each_other(game, form):
    alone, shared = start(game, form), start(game, form)
    rng = Random(2)
    for _ in range(150):
        line = rng.choice(LINES)
        Match(shared.rules, Random(rng.random()))
        for match in (alone, shared):
            match.next_round() if match.outcome else match.send(line)
            match.settle()
        assert shared.view() == alone.view()


def test_a_line_counts_only_from_the_seat_to_move_and_only_that_seat_hears_a_refusal():
    match = start("tictactoe", {}, names=["Ann", "Bo"])
    assert not match.send("5", "O") and not match.send("5", WATCHER) and not match.round.moves
    assert match.view("O").message.text == "Wait for Ann's move."
    assert not match.view("X").message.text
    assert [match.view(seat).to_move for seat in ("X", "O", WATCHER)] == [True, False, False]
    assert match.send("5", "X") and match.view("O").message.text == "Ann took square 5."
    assert list(match.record.score) == ["X", "O", "drawn"]
    assert match.score_line == "Ann: 0, Bo: 0, drawn: 0"


def test_a_hint_is_shown_only_to_the_seat_that_asked():
    match = start("tictactoe", {})
    match.send("/hint", "X")
    match.settle()
    assert match.view("X").board.suggested and not match.view("O").board.suggested


def against(player):
    match = Match(TicTacToeRules(TicTacToeOptions(vs="easy"), player), Random(0))
    match.send("5")
    return match


def test_a_player_that_slips_is_asked_again():
    answers = iter(["5", "nowhere", "1"])
    match = against(lambda round, rng, stop: ("mark", next(answers)))
    match.settle()
    assert match.round.moves[-1] == ("mark", "1") and match.view().to_move


def give_up(round, rng, stop):
    raise Forfeit("It ran out of time.")


@pytest.mark.parametrize(
    "player, reason",
    [
        (lambda round, rng, stop: ("mark", "5"), "Square 5 is taken"),
        (lambda round, rng, stop: 1 / 0, "ZeroDivisionError"),
        (give_up, "It ran out of time."),
    ],
)
def test_a_player_that_cannot_move_forfeits_and_the_match_goes_on(player, reason):
    match = against(player)
    match.settle()
    assert match.outcome.result == "won" and reason in match.message.text
    again = start("tictactoe", {"vs": "easy"}, saved=match.record)
    assert "X wins" in again.view().status.text
    assert match.send("/undo") and match.send("1")


@pytest.mark.parametrize(
    "lines, leave",
    [
        (["1"], lambda match: match.send("/undo")),
        (["1"], lambda match: match.send("/restart")),
        (["1"], lambda match: match.stop()),
        (["/hint"], lambda match: match.send("1")),
    ],
)
def test_a_search_that_is_no_longer_wanted_ends(lines, leave):
    match = start("tictactoe", {"vs": "hard", "size": 6, "misere": True, "think": 600})
    assert all(map(match.send, lines))
    job, searching, results = match.job, Event(), []
    thread = Thread(target=lambda: results.append(job.run(searching.set)), daemon=True)
    thread.start()
    assert searching.wait(60)
    leave(match)
    thread.join(60)
    assert results == [None]


def test_the_next_round_stops_the_review():
    match = start("tictactoe", {"size": 15, "think": 600})
    assert all(map(match.send, ["1", "16", "2", "17", "3", "18", "4", "19", "5"]))
    review = match.job
    match.next_round()
    assert review.kind == "takeaway" and review.run() is None


def test_an_interrupted_job_still_waits_to_be_done():
    match = start("hangman", {"mode": "reverse"})
    match.send("4")
    match.finish(match.job, match.job.run(interrupted=lambda: True))
    assert match.thinking
    match.settle()
    assert match.round.state.asking


def test_a_run_of_wins_shows_and_is_saved():
    match = start("tictactoe", {}, names=["Ann", "Bo"])
    for _ in range(2):
        assert "streak" not in match.view().score
        assert all(map(match.send, "14253"))
        match.next_round()
    saved = Record.from_plain(through_json(match.record))
    assert match.view().score == "Ann: 2, Bo: 0, drawn: 0, streak: 2 to Ann"
    assert start("tictactoe", {}, saved=saved).view().score.endswith("streak: 2 to X")


def spoilt(value):
    """Each way of losing one part of a JSON value, or giving it the wrong type."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from ({**value, key: bad} for bad in spoilt(item))
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in spoilt(value[0]))
    yield from (None, -7, "?", [], {})


@pytest.mark.parametrize("game, form", [(game, form) for game in GAMES for form in FORMS[game]])
def test_a_damaged_record_is_named_as_such_or_plays_on(game, form):
    match = start(game, form)
    for line in ("5", "e", "e"):
        match.send(line)
        match.settle()
    refused = 0
    for plain in spoilt(through_json(match.record._replace(options={}, pool=()))):
        try:
            again = Match(match.rules, Random(0), saved=Record.from_plain(plain))
        except Damaged:
            refused += 1
        else:
            again.send("a")
            assert again.view().title
    assert refused > 20
