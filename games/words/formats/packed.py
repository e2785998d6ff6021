"""Telling the binary files apart: those that are read, and those that need another step first."""

import re
from collections.abc import Callable
from contextlib import suppress
from zipfile import BadZipFile

from games.core.wording import tr
from games.words.formats import nested
from games.words.model import WordListError

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# For each kind: its endings, how it starts, and a name among the files that it holds.
_KINDS = {  # English and other names that are read, never shown.
    "locked": ("", "", "EncryptedPackage"),
    "docx": ("docx docm dotx", "", r"word/document\d*\.xml"),
    "workbook": ("xlsx xlsm xlsb xls ods", "", r"xl/workbook\.|Workbook|\.spreadsheet$"),
    "doc": ("doc", "", "WordDocument"),
    "odt": ("odt", "", r"opendocument\.text$"),
    "numbers": ("numbers", "", ""),
    "pages": ("pages", "", r"Index/Document\.iwa"),
    "slides": ("pptx ppt odp", "", r"ppt/presentation\.xml"),
    "deck": ("apkg colpkg", "", r"collection\.anki2"),
    "pdf": ("pdf", "%PDF-", ""),
    "picture": (
        "png jpg jpeg gif webp heic bmp tif tiff",
        r"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif)|II\*\0|MM\0\*",
        "",
    ),
    "zip": ("zip", "", ""),
}
_REFUSALS: dict[str, Callable[[str], str]] = {
    "locked": lambda name: tr("{name} has a password. Save a copy without one.", name=name),
    "doc": lambda name: tr(
        "{name} is a Word file of the old kind (.doc). Open it in Word and save it as .docx.",
        name=name,
    ),
    "odt": lambda name: tr(
        "{name} is an OpenDocument text. Open it and save it as .docx.", name=name
    ),
    "numbers": lambda name: tr(
        "{name} is a Numbers spreadsheet. In Numbers, export it to CSV.", name=name
    ),
    "pages": lambda name: tr(
        "{name} is a Pages document. In Pages, export it to Word (.docx).", name=name
    ),
    "slides": lambda name: tr(
        "{name} is a presentation. Copy its words into a text file or a spreadsheet.", name=name
    ),
    "deck": lambda name: tr(
        "{name} is an Anki package. In Anki, export it as Notes in Plain Text.", name=name
    ),
    "pdf": lambda name: tr(
        "{name} is a PDF. Copy its words into a text file, or open it in Word "
        "and save it as .docx.",
        name=name,
    ),
    "picture": lambda name: tr(
        "{name} is a picture. Type its words into a text file, or copy them out of it with "
        "an app that recognises text.",
        name=name,
    ),
    "zip": lambda name: tr(
        "{name} is a zip archive. Unpack it, and import a file from inside it.", name=name
    ),
}


def kind_of(data: bytes, name: str) -> str | None:
    """A "docx", a "workbook", or None for what may be text. Any other kind is refused."""
    ending, inside = name.rpartition(".")[2].lower() if "." in name else "", _names_in(data, name)
    start = data[:16].decode("latin-1")
    by_ending = [kind for kind, (endings, _, _) in _KINDS.items() if ending in endings.split()]
    by_content = [
        kind
        for kind, (_, opening, member) in _KINDS.items()
        if (opening and re.match(opening, start, re.DOTALL))
        or (member and re.search(member, inside, re.MULTILINE))
    ]
    # Pages and Numbers are alike inside.
    kinds = by_ending if ending == "numbers" else by_content + by_ending
    kind = next(iter(kinds), "zip" if inside else "workbook" if data.startswith(_OLE) else None)
    if kind in _REFUSALS:
        raise WordListError(_REFUSALS[kind](name))
    return kind


def _names_in(data: bytes, name: str) -> str:
    if data.startswith(_OLE):
        streams = ("EncryptedPackage", "WordDocument", "Workbook")  # English in any file.
        return next((each for each in streams if f"{each}\0".encode("utf-16-le") in data), "")
    if data.startswith(_ZIP):
        with suppress(BadZipFile, NotImplementedError, UnicodeError):
            names = nested.open_archive(data, name).namelist()
            # An OpenDocument file begins with its type, not compressed.
            own = re.search(rb"opendocument\.[a-z]+", data[:200])
            return "\n".join([*names, own[0].decode() if own else ""])
    return ""
