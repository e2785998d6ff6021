"""The lists that a person can play, each under a key, and those that they keep themselves."""

import errno
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from games.core.errors import GamesError
from games.core.text import printable, shorten
from games.core.wording import advice, sentences, tr, trc
from games.words.model import MAX_FILE_MB, TITLE, WordList, WordListError

# What a list that was typed, and not imported, says of itself.
TYPED = "Words for hangman"  # English, since it is stored.
YOUR_OWN = trc("a group of word lists", "Your own")
BUNDLED_LISTS = trc("a group of word lists", "Bundled")
_MAX_NAME_LENGTH = 60
# Only a list this small is read for its title.
_TITLED_BYTES = 2**15
_TITLE_LINE = re.compile(r"(?im)^\W{0,3}# *title *[:=] *(\S.*)")
_NO_TITLE = re.compile(rf"Imported from |{TYPED}$|games word list|(?i:language *[:=])")
_CAUSES: dict[int | None, str] = {
    errno.ENOENT: tr("No such file or directory"),
    errno.EACCES: tr("Permission denied"),
    errno.ENOSPC: tr("No space left on device"),
    errno.EROFS: tr("Read-only file system"),
}


class AlreadyThere(WordListError):
    """Saving would replace a file."""


class Listed(NamedTuple):
    key: str
    title: str
    # Where it comes from, such as "Bundled".
    group: str


class Library(ABC):
    """A terminal's and a page's differ in where their lists are, and in how keys are made."""

    # Of the files in `folder`, which holds the person's own lists.
    ending: str
    folder: Path
    # Whether any file of the machine can be opened.
    has_files = False

    @abstractmethod
    def given(self) -> list[Listed]:
        """The lists that came with the program."""

    @abstractmethod
    def locate(self, name: str) -> str:
        """The key of the list that a person calls `name`."""

    @abstractmethod
    def key_of(self, path: Path) -> str: ...

    @abstractmethod
    def read(self, key: str, most: int = -1) -> bytes:
        """With `most`, only that many bytes."""

    def encoding_of(self, key: str) -> str | None:
        """If it is known."""
        return None

    def checksum(self, key: str) -> int:
        """Tells one edition of a list from the next. 0 for one of ours, which is always the same
        list, however a release may correct it."""
        return 0

    def locale(self) -> str | None:
        return None

    def own(self) -> list[Path]:
        return files_in(self.folder, self.ending)

    def listed(self) -> list[Listed]:
        keys = map(self.key_of, self.own())
        return [*(Listed(key, self.title(key), YOUR_OWN) for key in keys), *self.given()]

    def load(
        self,
        key: str,
        encoding: str | None = None,
        layout: str = "auto",
        language: str | None = None,
    ) -> WordList:
        from games.words.parser import parse  # The menu opens without it.

        encoding = self.encoding_of(key) or encoding
        return parse(self.read(key), Path(key).name, layout, encoding, language, self.locale())

    def description(self, key: str) -> str:
        """A list describes itself in a comment on its first line."""
        first = self._head(key).partition("\n")[0]
        return " ".join(first[1:200].split()) if first.startswith("#") else ""

    def title(self, key: str) -> str:
        """From its `# title:` line, its first comment or the title above its words; or its name."""
        head, title = self._head(key), self.description(key)
        if named := _TITLE_LINE.search(head):
            title = named[1]
        elif _NO_TITLE.match(title):
            title = ""
        elif head and not title and len(head) < _TITLED_BYTES // 2:
            with suppress(GamesError):
                skipped = self.load(key).skipped
                title = next((text for _, text, why in skipped if why == TITLE), "")
        name = re.sub(r"(?i)\.txt$", "", Path(key).name)
        return shorten(" ".join(title.strip("#=-*_: ").split())) or name

    def place_for(self, name: str) -> Path:
        """Where a list of this name goes."""
        name = printable(" ".join(name.split())).replace("/", "-").replace("\\", "-")
        if not (name := name[:_MAX_NAME_LENGTH].strip(". ")):
            raise WordListError(tr("Give the list a name."))
        return self.folder / (name if name.lower().endswith(self.ending) else name + self.ending)

    def free_name(self, name: str, text: str | None = None) -> str:
        """`name`, with a number if a list with other text has it."""
        stem, number = name.removesuffix(".txt")[: _MAX_NAME_LENGTH - 5], 1
        while self.is_taken(self.place_for(name), text):
            number += 1
            name = f"{stem} {number}"
        return name

    def is_taken(self, path: Path, text: str | None = None) -> bool:
        """By a list with other text than this."""
        if not os.path.lexists(path):
            return False
        return text is None or self.read(self.key_of(path)).decode(errors="replace") != text

    def save(self, lines: Iterable[str], target: Path, force: bool = False) -> str:
        """Write the whole list or nothing. Gives its key."""
        draft = target.parent / f".{os.getpid()}.importing"
        try:
            if target.is_dir() or not target.name.lower().endswith(self.ending):
                raise WordListError(
                    tr("A list is saved as a .txt file, and {name} is not one.", name=target)
                )
            if os.path.lexists(target) and not force:
                raise AlreadyThere(
                    sentences(
                        tr("{name} exists already.", name=target),
                        advice(tr("--force replaces it, or --to names another.")),
                    )
                )
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("w", encoding="utf-8", newline="") as file:
                    file.writelines(lines)
                if draft.stat().st_size > MAX_FILE_MB * 2**20:
                    raise WordListError(
                        tr(
                            "The list would be larger than the limit of {limit} MB.",
                            limit=MAX_FILE_MB,
                        )
                    )
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise WordListError(
                tr("Cannot write {name}: {cause}.", name=target, cause=cause_of(error))
            ) from None
        return self.key_of(target)

    def _head(self, key: str) -> str:
        try:
            return self.read(key, _TITLED_BYTES).decode("utf-8-sig", "replace")
        except GamesError:
            return ""


def as_bundled(title: str) -> str:
    """The title or the description of a list that came with the program, which is translated."""
    return title and trc("the title of a bundled word list", title)


def cause_of(error: OSError) -> str:
    return _CAUSES.get(error.errno) or str(error.strerror)


def files_in(folder: Path, ending: str) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.name.lower().endswith(ending)]
    except OSError:
        return []
    return sorted(filter(os.path.isfile, found), key=lambda path: path.name.casefold())
