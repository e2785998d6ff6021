"""Previewing a file on disk: all of importing that needs other files, or a process."""

import re
from pathlib import Path

from games.words.importing import Choices, Preview, preview
from games.words.readers import XLS_START


def preview_file(path: Path, content: bytes, choices: Choices) -> Preview:
    """`content` is what the file at this absolute path holds."""
    if content.startswith(XLS_START):
        from games.words import xls_trial

        xls_trial.check(path)
    encoding = choices.encoding or _hunspell_encoding(path)
    return preview(content, path.name, choices._replace(encoding=encoding))


def _hunspell_encoding(path: Path) -> str | None:
    """A .dic file's encoding is named in the .aff file beside it."""
    if path.suffix != ".dic":
        return None
    try:
        rules = path.with_suffix(".aff").read_bytes()
    except OSError:
        return None
    named = re.search(rb"(?m)^\W*SET +(?:microsoft-)?([\w-]+)", rules)
    return named[1].decode() if named else None
