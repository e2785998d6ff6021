"""A visitor's own list: reading it, with a preview, from a file, pasted text or a link."""

import zlib
from base64 import urlsafe_b64decode
from collections.abc import Mapping
from typing import Any

from games.core.errors import GamesError
from games.core.offer import Control
from games.core.plain import plain
from games.core.text import counted, either
from games.core.wording import reword
from games.hangman.options import HangmanOptions
from games.web.library import Library
from games.words.formats import own
from games.words.importing import Choices, Preview, preview
from games.words.languages import LANGUAGES
from games.words.model import WordList

_MAX_SHARED_BYTES = 2**20
_LABELS = {
    "word": "Word column",
    "hint": "Hint column",
    "category": "Category column",
    "separator": "Separator",
    "layout": "Layout",
    "language": "Language",
    "encoding": "Encoding",
}
_SEPARATORS = {"tab": "tab", ",": "comma", ";": "semicolon", ":": "colon", "=": "=", "-": "dash"}
_CUT_SHORT = "That link is cut short or damaged, so it holds no list. Ask for the whole link."


def read(content: str | bytes, name: str, chosen: Mapping[str, str]) -> Preview:
    return preview(content, name, Choices(**{key: value for key, value in chosen.items() if value}))


def as_text(found: WordList) -> str:
    """What is kept and exported: a list that reads back exactly, with nothing left to guess."""
    return "".join(own.write(found, "Words for hangman"))


def inspect(content: str | bytes, name: str, chosen: Mapping[str, str]) -> dict[str, Any]:
    """What the preview shows. A list that cannot be read still has the controls to put it right."""
    try:
        seen = read(content, name, chosen)
    except GamesError as error:
        controls = _controls(None, chosen, isinstance(content, bytes))
        return {"problem": reword(error.sentence, _LABELS), "controls": controls}
    found = seen.found
    skipped = [f"{n:,} ({why})" for why, n in found.skipped.counts().items() if why != "comment"]
    notes = [reword(note, _LABELS) for note in found.notes]
    return {
        "summary": f"{counted(len(found.words), 'word')}, read as {seen.format}.",
        "notes": notes + ([f"Skipped: {either(skipped, 'and')}."] if skipped else []),
        "headings": ("Word", "Hint", "Category"),
        "rows": [[cell or "" for cell in entry] for entry in seen.first_entries(6)],
        "name": seen.file_name.removesuffix(".txt"),
        "controls": _controls(seen, chosen, isinstance(content, bytes)),
    }


def receive(library: Library, code: str) -> str:
    """Keep the list that `sharing.share` put in a link. Gives its key."""
    unpacker = zlib.decompressobj()
    try:
        data = urlsafe_b64decode(code + "==")
        name, _, lines = unpacker.decompress(data, _MAX_SHARED_BYTES).decode().partition("\n")
    except (ValueError, zlib.error):
        raise GamesError(_CUT_SHORT) from None
    if not unpacker.eof:
        raise GamesError(_CUT_SHORT)
    if not lines:
        return name
    return library.add(name, as_text(preview(f"{own.DECLARATION}\n{lines}", name).found))


def _controls(seen: Preview | None, chosen: Mapping[str, str], is_file: bool) -> Any:
    own_settings = HangmanOptions.settings()
    columns = {str(each.number): each.label for each in seen.columns} if seen else {}
    pages = sorted({page for language in LANGUAGES.values() for page in language.code_pages})
    languages = sorted(LANGUAGES.values(), key=lambda language: language.name)
    menus: dict[str, Mapping[str, str]] = {}
    guesses = {"language": seen and _language_of(seen.found)}
    for role in ("word", "hint", "category"):
        if len(columns) > 1 or chosen.get(role):
            menus[role] = columns | ({} if role == "word" else {"none": "none"})
            taken = (each.label for each in seen.columns if each.role == role) if seen else iter(())
            guesses[role] = next(taken, "none")
    menus["separator"] = _SEPARATORS
    menus["layout"] = {layout: layout for layout in own_settings["layout"].choices[1:]}
    menus["language"] = {language.code: language.name for language in languages}
    if is_file:
        menus["encoding"] = {page: page for page in ("utf-8", "utf-16", *pages)}
        guesses["encoding"] = seen and seen.found.encoding
    controls = []
    for key, menu in menus.items():
        value = chosen.get(key) or ""
        guess = f"{guesses[key]} (guessed)" if guesses.get(key) and not value else "guess"
        choices = {"": guess, **({value: value} if value and value not in menu else {}), **menu}
        controls.append(Control(key, _LABELS[key], "", value, tuple(choices.items())))
    return plain(controls)


def _language_of(found: WordList) -> str | None:
    return LANGUAGES[found.language].name if found.language else None
