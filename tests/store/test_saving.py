import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psutil
import pytest

from games.app.matches import new_match, resume_match
from games.app.statistics import figures
from games.registry import all_games
from games.store import pools
from games.store.database import FILE_NAME, Database
from games.store.schema import VERSION
from games.terminal.lines import LineMode
from games.terminal.machine import Computer, this_machine
from games.terminal.playable import LocalMatch
from games.terminal.themes import THEMES
from games.words.files import DiskLibrary

HANGMAN, TICTACTOE = all_games()


def stats(games):
    return json.loads(games("stats", "--json").stdout)


def last_turn(shown):
    lines = shown.rpartition("Score - ")[2].splitlines()
    return [line for line in lines if not line.startswith("Picked up")]


@pytest.mark.parametrize(
    "arguments, typed",
    [
        ("hangman -g words.txt --lives 3", "/solve walrus|y|z|/hint|a"),
        ("hangman --mode evil", "e|a|/solve cat"),
        ("hangman --mode two-player", "ox||o|x|y|hen|clucks|e"),
        ("hangman --mode reverse", "5|no|2"),
        ("tictactoe --vs easy --size 4x5 --misere --symbols A,B", "20"),
    ],
)
def test_resume_stands_exactly_where_the_game_stood(games, word_list, arguments, typed):
    word_list("walrus: has tusks")
    before = games(*arguments.split(), typed=typed).stdout
    assert last_turn(games(arguments.split()[0], "--resume").stdout) == last_turn(before)


def test_resume_needs_no_list(games, word_list):
    games("hangman", "-g", word_list("fig"), typed="f")
    Path("words.txt").unlink()
    shown = games("hangman", "--resume", typed="i|g|y").stdout
    assert 'The word was "fig"' in shown and "simple.txt" in shown
    assert "won: 1" in games("hangman", "--resume").stdout


def test_looking_creates_no_file(games, home):
    assert "Nothing to resume" in games("tictactoe", "--resume").stdout
    assert stats(games)["hangman"]["played"] == 0
    assert not home.exists()


def test_a_closed_terminal_loses_nothing(games, terminal):
    game = terminal("tictactoe")
    game.wait_for("X to move")
    game.send("51")
    game.wait_for("O took square 1")
    game.child.close(force=True)
    resumed = terminal("tictactoe", "--resume")
    resumed.wait_for("O took square 1")
    assert "X to move" in resumed.text


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_loses_no_move_that_was_shown(command, seed):
    squares = [f"{row} {col}\n" for row in range(1, 20) for col in range(1, 19)]
    arguments = [command, "tictactoe", "--size", "19", "--connect", "19"]
    Random(seed).shuffle(squares)
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        game.stdin.write("".join(squares))
        game.stdin.flush()
        moves = (line for line in game.stdout if " took " in line)
        shown = Random(seed).randrange(1, 40)
        assert len(list(islice(moves, shown))) == shown
        game.kill()
        shown += len(list(moves))
    with this_machine() as machine:
        assert len(resume_match(TICTACTOE, TICTACTOE.options(), machine).round.moves) >= shown


def test_eight_games_finishing_at_once_are_all_counted(command, games):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    running = [subprocess.Popen([command, "tictactoe"], **pipes) for _ in range(8)]
    for game in running:
        assert any(b"Move for X" in line for line in game.stdout)
    for game in running:
        game.stdin.write(b"1\n4\n2\n5\n3\nn\n")
        game.stdin.flush()
    assert [game.communicate()[1] for game in running] == [b""] * 8
    assert stats(games)["tictactoe"]["played"] == 8


def test_a_game_resumed_twice_becomes_two_games():
    with this_machine() as machine:
        first = new_match(TICTACTOE, TICTACTOE.options(), machine)
        first.send("1")
        second = resume_match(TICTACTOE, TICTACTOE.options(), machine)
        assert all(map(first.send, "4253"))
        second.send("9")
        with machine.database.reading() as connection:
            assert connection.execute("SELECT finished FROM games").fetchall() == [(1,), (0,)]


def test_candidate_words_are_stored_once():
    with this_machine() as machine:
        for _ in range(2):
            new_match(HANGMAN, HANGMAN.options(mode="reverse"), machine).send("5")
        with machine.database.reading() as connection:
            assert connection.execute("SELECT count(*) FROM pools").fetchone() == (1,)


def garble(path):
    path.write_bytes(b"not a database" * 100)


def truncate(path):
    path.write_bytes(path.read_bytes()[:10_000])


def zero_a_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + bytes(4096))


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(statement)

    return change


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (garble, "damaged"),
        (truncate, "damaged"),
        (zero_a_page, "damaged"),
        (run_sql(f"PRAGMA user_version = {VERSION + 1}"), "newer version"),
        (run_sql("PRAGMA application_id = 5"), "another program"),
    ],
)
def test_an_unusable_file_is_left_alone_and_play_goes_on(games, home, spoil, cause):
    games("tictactoe", typed="5")
    spoil(home / FILE_NAME)
    before = (home / FILE_NAME).read_bytes()
    done = games("tictactoe", typed="1|4|2|5|3|y|1")
    assert "X wins" in done.stdout
    assert cause in done.stderr and done.stderr.count("\n") == 1
    assert cause in games("stats", "--reset", typed="y", status=2).stderr
    assert [path.name for path in home.iterdir()] == [FILE_NAME]
    assert (home / FILE_NAME).read_bytes() == before


def test_a_damaged_record_gives_a_new_game(games, home):
    games("tictactoe", typed="5")
    run_sql("""UPDATE games SET moves = '[["mark", "99"]]'""")(home / FILE_NAME)
    done = games("tictactoe", "--resume", typed="1|4|2|5|3")
    assert "damaged" in done.stderr and "X wins" in done.stdout


def test_a_damaged_try_at_the_daily_word_does_not_stop_play(games, home, word_list):
    games("hangman", "-g", word_list("fig"), "--daily", typed="z")
    run_sql("""UPDATE games SET moves = '[["guess", "7"]]'""")(home / FILE_NAME)
    assert "You win" in games("hangman", "-g", "words.txt", "--daily", typed="f|i|g").stdout


def test_a_full_disk_does_not_stop_play(command, games):
    resource = pytest.importorskip("resource", reason="only Unix limits the size of a file")

    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    games("tictactoe", typed="5")
    done = subprocess.run(
        [command, "tictactoe"], input=b"1\n4\n2\n5\n3\n", capture_output=True, preexec_fn=no_room
    )
    assert b"X wins" in done.stdout and b"disk is full" in done.stderr
    assert "X took square 5" in games("tictactoe", "--resume").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ignores the mode of a folder")
def test_a_read_only_folder_does_not_stop_play(home, monkeypatch):
    home.mkdir(mode=0o555)
    home.parent.chmod(0o755)
    monkeypatch.setenv("GAMES_HOME", home.name)
    match = new_match(TICTACTOE, TICTACTOE.options(), Computer(Database(), DiskLibrary()))
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        assert match.send("5")
        fault = match.fault()
    finally:
        os.seteuid(user)
    assert "read-only" in fault and not list(home.iterdir())


def test_a_game_that_two_windows_finish_counts_once(games):
    with this_machine() as machine:
        new_match(TICTACTOE, TICTACTOE.options(), machine).send("1")
        first, second, third = (
            resume_match(TICTACTOE, TICTACTOE.options(), machine) for _ in range(3)
        )
        assert all(map(first.send, "4253")) and all(map(second.send, "4253")) and third.send("9")
    assert "counts once" in second.warning and not first.warning
    assert stats(games)["tictactoe"]["played"] == 1
    assert "Nothing to resume" in games("tictactoe", "--resume").stdout


@pytest.mark.parametrize(
    "change, damage",
    [
        ("start = json_remove(start, '$.word')", "its start lacks 'word'"),
        ("start = json_set(start, '$.lives', 'six')", "value for 'lives'"),
        ("options = '[]'", "its options cannot be read"),
        ("options = json_set(options, '$.lives', 99)", "its options are impossible"),
        ('moves = \'[["guess", "z"], ["guess"]]\'', "its move 2 breaks the rules"),
        ("score = '{'", "its score cannot be read"),
    ],
)
def test_damage_is_named_and_the_new_game_is_saved(games, home, word_list, change, damage):
    games("hangman", "-g", word_list("fig"), typed="z")
    run_sql(f"UPDATE games SET {change}")(home / FILE_NAME)
    done = games("hangman", "--resume", "-g", "words.txt", typed="f|i|g")
    assert damage in done.stderr and stats(games)["hangman"]["won"] == 1
    assert "Nothing to resume" in games("hangman", "--resume").stdout


def test_edits_of_a_list_do_not_pile_up_and_reset_gives_the_room_back(games, home, monkeypatch):
    monkeypatch.setattr(pools.release, "__defaults__", (1000,))
    words = [
        f"{a}{b}{c}ord" * 9 for a in "abcdefghij" for b in "abcdefghij" for c in ascii_lowercase
    ]
    sizes = []
    for edit in ("xa", "xb", "xc", "xd"):
        Path("big.txt").write_text("\n".join([edit, *words]))
        with this_machine() as machine:
            options = HANGMAN.options(word_list="big.txt", mode="reverse")
            new_match(HANGMAN, options, machine).send("2")
        sizes.append((home / FILE_NAME).stat().st_size)
    assert sizes[-1] < 1.1 * sizes[0]
    run_sql("DELETE FROM games WHERE id > 1")(home / FILE_NAME)
    assert "I know 1 word like that" in games("hangman", "--resume").stdout
    games("stats", "--reset", typed="y")
    assert (home / FILE_NAME).stat().st_size < sizes[0] - 100_000


@pytest.fixture
def own_folder(monkeypatch):
    """The folder of a store with one game in it. Root may write anywhere, so we stop being root."""
    if not hasattr(os, "geteuid"):
        pytest.skip("Windows keeps permissions in another way")
    user = os.geteuid()
    with TemporaryDirectory() as folder:
        monkeypatch.setenv("GAMES_HOME", folder)
        games_counted_after("14253")
        for path in (Path(folder), *Path(folder).iterdir()):
            os.chown(path, user or 65534, -1)
        os.seteuid(user or 65534)
        yield Path(folder)
        os.seteuid(user)


def games_counted_after(moves):
    with this_machine() as machine:
        match = new_match(TICTACTOE, TICTACTOE.options(), machine)
        assert all(map(match.send, moves))
        return figures([TICTACTOE], machine, "")["tictactoe"]["played"]


@pytest.mark.parametrize("locked, mode", [(".", 0o555), (FILE_NAME, 0o444)])
def test_a_read_only_store_is_read_and_nothing_is_left_beside_it(own_folder, locked, mode):
    (own_folder / locked).chmod(mode)
    assert games_counted_after("14253") == 1
    assert [path.name for path in own_folder.iterdir()] == [FILE_NAME]
    (own_folder / locked).chmod(0o755)
    assert games_counted_after("14253") == 2


def test_read_only_files_left_by_an_earlier_look_do_not_block_saving(own_folder):
    (own_folder / FILE_NAME).chmod(0o444)
    run_sql("SELECT count(*) FROM games")(own_folder / FILE_NAME)
    assert len(list(own_folder.iterdir())) == 3
    (own_folder / FILE_NAME).chmod(0o644)
    assert games_counted_after("14253") == 2


@pytest.mark.parametrize(
    "system, chosen, journal",
    [
        ("ext4", "", "wal"),
        ("nfs4", "", "delete"),
        ("ext4", "safe", "delete"),
        ("cifs", "wal", "wal"),
    ],
)
def test_a_network_folder_gets_a_safe_journal(home, monkeypatch, system, chosen, journal):
    mounts = [(home.anchor, "ext4"), (str(home.parent.resolve()), system)]
    listed = [SimpleNamespace(mountpoint=at, fstype=kind, opts="rw") for at, kind in mounts]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: listed)
    monkeypatch.setenv("GAMES_JOURNAL", chosen)
    assert games_counted_after("14253") == 1
    monkeypatch.delenv("GAMES_JOURNAL")
    with closing(Database()) as database, database.reading() as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == (journal,)


@pytest.fixture
def locked(home, monkeypatch):
    """A store, and a way to hold its lock for the length of a block."""
    monkeypatch.setattr("games.store.database._LOCK_SECONDS", 0)
    games_counted_after("1")

    @contextmanager
    def lock():
        with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    return lock


def test_games_that_end_under_a_lock_are_saved_when_it_goes(locked):
    with this_machine() as machine:
        match = resume_match(TICTACTOE, TICTACTOE.options(), machine)
        with locked():
            for moves in ("4253", "14253", "9"):
                assert all(map(match.send, moves)) and "locked" in match.fault()
                if match.outcome:
                    match.next_round()
        assert match.fault() == ""
        assert figures([TICTACTOE], machine, "")["tictactoe"]["played"] == 2
        resumed = resume_match(TICTACTOE, TICTACTOE.options(), machine)
        assert (resumed.round.moves, resumed.score["X"]) == ((("mark", "9"),), 2)


def test_games_that_outlast_the_program_are_saved_once_by_the_next(locked, games, home):
    with locked():
        for _ in range(2):
            with this_machine() as machine:
                match = new_match(TICTACTOE, TICTACTOE.options(), machine, ["Ann", "Bo"])
                assert all(map(match.send, "14253"))
                match.next_round()
                match.send("7")
    for _ in range(2):
        played = json.loads(games("players", "--json").stdout)
        assert [(row["name"], row["played"]) for row in played] == [("Ann", 2), ("Bo", 2)]
    assert "Ann took square 7" in games("tictactoe", "--resume", "--player", "Bo").stdout
    assert [path.name for path in home.iterdir()] == [FILE_NAME]


def test_line_mode_says_when_saving_works_again(locked, monkeypatch, capsys):
    def typed():
        with locked():
            yield from "42"
        yield from ("5", None)

    lines = typed()
    monkeypatch.setattr("games.terminal.lines.ask", lambda *_, **__: next(lines))
    with this_machine() as machine:
        match = resume_match(TICTACTOE, TICTACTOE.options(), machine)
        LineMode(LocalMatch(TICTACTOE, match), THEMES["classic"]).play()
    warning, relief = capsys.readouterr().err.splitlines()
    assert "locked" in warning and "nothing was lost" in relief


@pytest.mark.skipif(sys.platform != "linux", reason="other systems take only text as a name")
def test_a_list_whose_name_is_not_utf8_is_saved_like_any_other(games, word_list):
    name = word_list("fig", name=os.fsdecode(b"caf\xe9.txt"))
    assert not games("hangman", "-g", name, typed="/solve fig|y|f").stderr
    assert "f _ _" in games("hangman", "-g", name, "--resume").stdout
    assert [row["list"] for row in stats(games)["hangman"]["by_list"]] == ["caf?.txt"]
    assert "No player" in games("stats", "--player", name, status=2).stderr
