import json
from random import Random

import pytest

from games.core.match import Match
from games.core.record import Start
from games.history.database import Database
from games.registry import GAMES, load

LINES = [*"abcdefghijklmnopqrstuvwxyz123456789", "", "no", "/hint", "/undo", "/solve cat", "2 3"]
FORMS = {
    "hangman": [
        {"mode": mode, "game": "simple.txt"}
        for mode in ("classic", "evil", "two-player", "reverse")
    ],
    "tictactoe": [{}, {"vs": "hard"}, {"vs": "medium", "misere": True, "play_as": "O"}],
}


def start(game, form, seed=0, **more):
    offered = load(game, "game", "GAME")
    return Match(
        offered.open(offered.options.from_form(form), Database(), False), Random(seed), **more
    )


@pytest.mark.parametrize("game, form", [(game, form) for game in GAMES for form in FORMS[game]])
def test_random_play_keeps_every_promise(game, form):
    saved = []
    rng, match, finished = Random(1), start(game, form, journal=saved.append), 0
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
            _, options, facts, moves, *_ = json.loads(json.dumps(saved[-1]))
            record = saved[-1]._replace(start=Start(*facts), moves=list(map(tuple, moves)))
            again = start(game, options, seed=7, saved=record)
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
    match = start("tictactoe", form, journal=saved.append)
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
