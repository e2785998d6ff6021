"""Importing a file on disk, and saving the list. The command and the menu both do it here."""

import os
import re
from pathlib import Path

from games.core.wording import Aside
from games.words import files
from games.words.importing import Choices, Preview, preview
from games.words.model import MAX_FILE_MB, WordListError
from games.words.readers import XLS_START


class AlreadyThere(WordListError):
    """Saving would replace a file."""


def preview_file(source: str, choices: Choices) -> Preview:
    path = files.expanded(source).absolute()
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise WordListError(f"{source} is a folder. Name a file inside it.")
    choices = choices._replace(
        encoding=choices.encoding or _hunspell_encoding(path), locale=files.user_locale()
    )
    return preview(_content(path), path.name, choices)


def _content(path: Path) -> bytes:
    content = files.read_bytes(str(path))
    if content.startswith(XLS_START):
        from games.words import xls_trial

        xls_trial.check(path)
    return content


def _hunspell_encoding(path: Path) -> str | None:
    """A .dic file's encoding is named in the .aff file beside it."""
    if path.suffix != ".dic":
        return None
    try:
        rules = files.read_bytes(str(path.with_suffix(".aff")))
    except WordListError:
        return None
    named = re.search(rb"(?m)^\W*SET +(?:microsoft-)?([\w-]+)", rules)
    return named[1].decode() if named else None


def place_for(name: str) -> Path:
    """Where a list of this name goes in the library. It gets another if a bundled list has it."""
    name = f"my-{name}" if name.lower() in files.bundled() else name
    return files.in_library(name) or files.library_folder() / name


def save(seen: Preview, target: Path, force: bool = False) -> None:
    """Write the whole list or nothing."""
    draft = target.parent / f".{os.getpid()}.importing"
    try:
        if target.is_dir() or target.suffix.lower() != ".txt":
            raise WordListError(f"A list is saved as a .txt file, and {target} is not one.")
        if os.path.lexists(target) and not force:
            raise AlreadyThere(
                f"{target} exists already.", Aside(" --force replaces it, or --to names another.")
            )
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.writelines(seen.lines())
            if draft.stat().st_size > MAX_FILE_MB * 2**20:
                raise WordListError(f"The list would be larger than the limit of {MAX_FILE_MB} MB.")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise WordListError(f"Cannot write {target}: {error.strerror}.") from None
