"""From the bytes of a file to its text."""

import re

from games.core.wording import Mention, sentences, tr
from games.words import languages
from games.words.letters import unusual_characters
from games.words.lines import numbered
from games.words.model import MAX_FILE_MB, WordListError

# A short list gives the detector little to go on. Left to consider DOS, EBCDIC and old Mac
# encodings too, it reads the curly apostrophe of most short Windows lists as a letter.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LATIN = ("cp1252", "cp1250", "cp1254", "iso-8859-2", "iso-8859-9")
_OTHER_SCRIPTS = (
    *("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256"),
    *("cp932", "euc-jp", "cp949", "gb18030", "big5"),
)
# Their letters are the same in all the Latin pages, so only a list's hints can tell which it is.
_ALIKE = ("en", "de", "fi", "id", "ms", "sw")
# A colour code or a DOS end-of-file mark is enough to make a short list look binary.
_STRAY_CONTROLS = bytes.maketrans(b"\x07\x08\x1a\x1b", b"    ")
_LETTERS_SHOWN = 12
_ENCODING = Mention("encoding")


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_MB * 2**20:
        raise WordListError(
            tr("{name} is larger than the limit of {limit} MB.", name=name, limit=MAX_FILE_MB)
        )


def decode(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise WordListError(
            tr("There is no encoding named {encoding}. Try utf-8 or cp1252.", encoding=encoding)
        ) from None
    except ValueError:
        raise WordListError(
            tr(
                "{name} is not {encoding} text. Name another with {setting}.",
                name=name,
                encoding=encoding,
                setting=_ENCODING,
            )
        ) from None


def detect(data: bytes, name: str, language: str | None, locale: str | None) -> str:
    import chardet  # Slow to load, and the bundled lists never need it.

    pages = _code_pages(language, locale)
    guess = chardet.detect(
        data.translate(_STRAY_CONTROLS),
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + pages,
        no_match_encoding=pages[0],
    )
    if guess["encoding"] is None:
        raise WordListError(
            tr(
                "{name} is a binary file. Save it as plain text, or name its {setting}.",
                name=name,
                setting=_ENCODING,
            )
        )
    return guess["encoding"]


def _code_pages(language: str | None, locale: str | None) -> tuple[str, ...]:
    """The Latin pages differ in a few letters only, so a short list cannot tell them apart."""
    if (own := languages.find(language)) and own.code_pages and own.code not in _ALIKE:
        # Beside Latin words, the hints may be in any script.
        return own.code_pages + (_OTHER_SCRIPTS if "a" in own.alphabet else ())
    users = languages.find(locale)
    # An English locale says little: people of every language keep one.
    if not users or users.code == "en":
        return _LATIN + _OTHER_SCRIPTS
    if not users.code_pages or "a" not in users.alphabet:
        return ("cp1252", *users.code_pages, *_OTHER_SCRIPTS)
    return users.code_pages + _OTHER_SCRIPTS


def doubt(text: str, encoding: str, language: str | None) -> str:
    """The note on a guessed code page. It shows letters, since a word would spoil a game."""
    first = next((number for number, line in numbered(text) if not line.isascii()), 1)
    start = found.start() if (found := re.search(r"[^\0-\x7f]", text)) else 0
    unusual = sorted(filter(str.isprintable, unusual_characters(text[start : start + 2**16])))
    shown = " ".join(sorted(unusual, key=lambda char: not char.islower())[:_LETTERS_SHOWN])
    return sentences(
        tr(
            "Read as {encoding} text, which gives {letters}, first on line {line}.",
            encoding=encoding,
            letters=shown,
            line=first,
        ),
        tr("If that looks wrong, name the list's {encoding}.", encoding=_ENCODING)
        if language
        else tr(
            "If that looks wrong, name the list's language with {language}, or its {encoding}.",
            language=Mention("language"),
            encoding=_ENCODING,
        ),
    )
