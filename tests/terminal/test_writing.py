"""Writing words in full screen, and hearing them from the real espeak-ng."""

import os
import shutil
import time
import wave

import pytest

from games.terminal import voice

from ..conftest import PATIENCE, require


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_wrong_word_is_compared_and_copied(playing, match_of, word_list, size):
    match = match_of("hangman", game=word_list("# language: es", "niño: child"), mode="spell")
    async with playing(match, size=size) as user:
        await user.press("enter", *"nino", "enter")
        await user.sees("You wrote  n i n o", "It is      n i ñ o", "^", "only an accent")
        await user.press(*"ni")
        await user.pilot.click(offset=await user.place("letter ñ"))
        await user.press("o", "enter")
        await user.sees("0 of 1 word")


@pytest.fixture
def recordings(tmp_path, monkeypatch):
    """Waits for so many words to be spoken, and gives the seconds that each took."""
    real = require(shutil.which("espeak-ng"), "espeak-ng")
    script = tmp_path / "bin" / "espeak-ng"
    script.parent.mkdir()
    script.write_text(f"""#!/bin/sh
        case "$*" in *-q) exec {real} "$@";; esac
        {real} "$@" -w {tmp_path}/$$.part && mv {tmp_path}/$$.part {tmp_path}/$$.wav""")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{script.parent}:{os.environ['PATH']}")

    def wait(count):
        deadline = time.monotonic() + PATIENCE
        while len(paths := [*tmp_path.glob("*.wav")]) < count:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        with wave.open(str(paths[-1])) as sound:
            return sound.getnframes() / sound.getframerate()

    return wait


def test_the_word_is_heard_and_heard_again(terminal, word_list, recordings):
    game = terminal("hangman", "-g", word_list("# language: fr", "fenêtre"), "--mode", "spell")
    game.wait_for("Listen, and write")
    assert recordings(1) > 0.3 and "fenêtre" not in game.text
    game.send("fen\t")
    recordings(2)
    game.send("être\r")
    game.wait_for("1 of 1 word")


def test_a_word_is_no_flag_and_a_missing_voice_is_no_other(recordings):
    voice.speak("--version", "en")
    assert recordings(1) > 0.3
    assert not voice.command_for("zu")
