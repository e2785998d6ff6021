import os
import subprocess
import sys

import pytest

from games.registry import all_games

COMMANDS = ["", "hangman", "tictactoe", "wordlist", "wordlist list", "wordlist check", "solve"]
COMMANDS += ["solve hangman", "solve tictactoe", "stats", "web", "progress", "players"]
COMMANDS += ["players rename", "players remove", "host", "host hangman", "host tictactoe", "join"]


@pytest.mark.parametrize(
    "command, flag",
    [(command, ("-h", "-help", "--help")[n % 3]) for n, command in enumerate(COMMANDS)],
)
def test_help_shows_examples(games, command, flag):
    shown = games(*command.split(), flag).stdout
    assert f"games {command}".strip() in shown.partition("Examples:")[2]
    assert "<bool>" not in shown


def test_no_command_in_a_pipe_gives_help(games):
    assert "tictactoe" in games().stdout


def test_python_dash_m_is_the_same_command(games):
    done = subprocess.run(
        [sys.executable, "-m", "games", "--version"], capture_output=True, text=True
    )
    assert done.stdout == games("--version").stdout
    assert done.stdout.startswith("games 1.")


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("chess", "No such command"),
        ("hangmn", "hangman"),
        ("hangman -g", "requires an argument"),
        ("hangman extra", "extra"),
        ("hangman words.TXT", "list after -g"),
        ("hangman -g my words.txt", "in quotes"),
        ("tictactoe words.txt", "extra argument: words.txt.\n"),
        ("hangman --nope", "No such option"),
        ("hangman -games words.txt", "-games. Did you mean -game?"),
        ("hangman -g words.csv", ".txt"),
        ("hangman --lives many", "--lives"),
        ("hangman --theme plaid", "classic, light"),
        ("hangman -g \x1b[2J.txt", "Cannot find ?[2J.txt"),
        ("wordlist check", "Missing argument"),
        ("solve", "Missing command"),
    ],
)
def test_a_wrong_call_exits_2_with_the_cause(games, arguments, cause):
    done = games(*arguments.split(), status=2)
    assert cause in done.stderr and not done.stdout


@pytest.mark.parametrize("game", ["hangman", "tictactoe"])
def test_a_pipe_gets_no_escapes_and_an_ascii_one_gets_ascii(games, game):
    assert "\x1b" not in games(game, typed="5|e", FORCE_COLOR="1").stdout
    shown = games(game, typed="5|e", PYTHONIOENCODING="ascii").stdout
    assert shown.isascii() and "+--" in shown and "?" not in shown


def test_line_mode_never_imports_textual_or_the_other_game(games):
    imported = games("hangman", typed="e", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "games.hangman.state" in imported
    assert not any(name in imported for name in ("textual", "chardet", "tictactoe"))


@pytest.mark.parametrize("arguments", ["hangman", "tictactoe", "wordlist check english.txt", "-h"])
def test_a_closed_pipe_ends_quietly(command, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [command, *arguments.split()], input=b"5\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_any_alphabet_and_a_byte_order_mark_pass_through_pipes(games, word_list):
    defaults = {"PYTHONUTF8": "0", "LC_ALL": "C.UTF-8"}
    shown = games("hangman", "-g", word_list("ёж"), typed="\ufeffё|ж", **defaults).stdout
    assert 'You win! The word was "ёж"' in shown and "5 lives" not in shown
    assert ("♥" in shown) == (sys.platform != "win32")


def test_input_that_is_not_text_costs_nothing(command):
    done = subprocess.run([command, "hangman"], input=b"\xff\xfe\n\x00\n", capture_output=True)
    assert (done.returncode, done.stdout.count(b"6 lives left")) == (0, 3)


@pytest.mark.parametrize("key, status", [("\x03", 130), ("\x04", 0)])
def test_line_mode_redraws_and_ends_quietly(terminal, word_list, key, status):
    game = terminal("hangman", "--plain", "-g", word_list("fig"))
    game.send("z\r")
    game.wait_for("No, 'z' is not in the word.")
    game.wait_for("Guess:")
    assert game.text.count("lives left") == 1
    game.send(key)
    assert game.finish() == status and "Traceback" not in game.text


@pytest.mark.parametrize("mode", [("--plain",), ()])
def test_no_color(terminal, monkeypatch, mode):
    monkeypatch.setenv("NO_COLOR", "1")
    game = terminal("hangman", *mode)
    game.wait_for("Guess a letter")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}
    assert "+-----+" in game.text


def test_every_option_is_a_flag(games):
    for game in all_games():
        flags = games(game.name, "-h", COLUMNS="200").stdout
        for key, setting in game.options.settings().items():
            assert (f"--{key.replace('_', '-')}" in flags) == ("command" not in setting.not_in)
