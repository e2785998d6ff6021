"""Previewing a file on disk: all of importing that needs other files, or a process."""

from contextlib import suppress
from pathlib import Path

from games.words.decoding import check_size
from games.words.formats import packed
from games.words.importing import Choices, Preview, preview


def preview_file(path: Path, content: bytes, choices: Choices) -> Preview:
    """`content` is what the file at this absolute path holds."""
    if packed.kind_of(content, path.name) == "workbook":
        from games.words import trial

        choices = choices._replace(workbook=trial.sheets_of(path, content))
    elif path.suffix.lower() == ".dic" and (affixes := _affixes(path)):
        from games.words.formats import hunspell

        encoding = choices.encoding or hunspell.encoding_in(affixes)
        choices = choices._replace(encoding=encoding)
        with suppress(LookupError, ValueError):  # Reading the dictionary will put that into words.
            choices = choices._replace(affixes=affixes.decode(encoding or "latin-1", "replace"))
    return preview(content, path.name, choices)


def _affixes(dictionary: Path) -> bytes:
    path = dictionary.with_suffix(".AFF" if dictionary.suffix.isupper() else ".aff")
    with suppress(OSError):
        if path.is_file():
            check_size(path.name, path.stat().st_size)
            return path.read_bytes()
    return b""
