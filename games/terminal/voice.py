"""Reading a word aloud with the system's own program. The text goes to its standard input, where
it cannot be taken for a flag."""

import re
import subprocess
import sys
from contextlib import suppress
from functools import cache

_ASK_SECONDS = 10
_POWERSHELL = ("powershell", "-NoProfile", "-Command")
_SYNTHESIZER = (  # English: a script
    "Add-Type -AssemblyName System.Speech; $s = New-Object Speech.Synthesis.SpeechSynthesizer; "
    "$v = $s.GetInstalledVoices() | ? Enabled | % VoiceInfo"
    " | ? { $_.Culture.TwoLetterISOLanguageName -eq '{}' } | select -First 1; "
    "if (!$v) { exit 1 }; $s.SelectVoice($v.Name)"
)
_SPEAK = "; [Console]::InputEncoding = [Text.Encoding]::UTF8; $s.Speak([Console]::In.ReadToEnd())"
# Words a minute, a little under the usual.
_RATE = "140"

_speaking: list[subprocess.Popen[bytes]] = []


@cache
def command_for(language: str) -> tuple[str, ...]:
    """What speaks this language, by its code, and no other. Empty if nothing here does."""
    if sys.platform == "darwin":
        voice = re.search(rf"(?m)^(.+?) +{language}_\w+ +#", _output("say", "-v", "?") or "")
        return ("say", "-r", _RATE, "-v", voice[1]) if voice else ()
    if sys.platform == "win32":
        script = _SYNTHESIZER.replace("{}", language)
        return (*_POWERSHELL, script + _SPEAK) if _output(*_POWERSHELL, script) is not None else ()
    command = ("espeak-ng", "-b", "1", "-s", _RATE, "-v", language)
    return command if _output(*command, "-q") is not None else ()


def speak(text: str, language: str) -> None:
    """It cuts short what was being said, and does not wait."""
    while _speaking:
        _speaking[-1].kill()
        _speaking.pop().wait()
    quiet = subprocess.DEVNULL
    with suppress(OSError):
        if command := command_for(language):
            speaker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
            _speaking.append(speaker)
            assert speaker.stdin
            with speaker.stdin as pipe:
                # Double brackets would start a command for the voice.
                pipe.write(re.sub(r"[][]", " ", text).encode())


def _output(*command: str) -> str | None:
    """None if it fails."""
    try:
        done = subprocess.run(
            command, input=b"", capture_output=True, timeout=_ASK_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")
