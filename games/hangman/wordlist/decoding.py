"""From the bytes of a file to a word list."""

from games.hangman.wordlist.model import MAX_FILE_MB, WordList, WordListError
from games.hangman.wordlist.parser import parse

# A short list gives the detector little to go on. Left to consider DOS, EBCDIC and old Mac
# encodings too, it reads the curly apostrophe of most short Windows lists as a letter.
_USUAL_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256)),
    *("iso-8859-2", "iso-8859-9", "koi8-r", "gb18030", "big5"),
)
# A colour code or a DOS end-of-file mark is enough to make a short list look binary.
_STRAY_CONTROLS = bytes.maketrans(b"\x07\x08\x1a\x1b", b"    ")


def check_name(name: str) -> None:
    if not name.lower().endswith(".txt"):
        raise WordListError(f"{name} is not a .txt file. Save the list as plain text (.txt).")


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_MB * 2**20:
        raise WordListError(f"{name} is larger than the limit of {MAX_FILE_MB} MB.")


def decode(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    check_size(name, len(data))
    used = encoding or _detect(data, name)
    try:
        return data.decode(used), used
    except LookupError:
        raise WordListError(f"There is no encoding named {used}. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise WordListError(f"{name} is not {used} text. Name another with --encoding.") from None


def parse_bytes(
    data: bytes, name: str, encoding: str | None = None, layout: str = "auto"
) -> WordList:
    text, used = decode(data, name, encoding)
    found = parse(text, name, layout)
    found.encoding = used.lower()
    if not encoding and not found.encoding.startswith(("utf", "ascii")):
        found.notes.append(f"Read as {used} text. If letters look wrong, use --encoding.")
    return found


def _detect(data: bytes, name: str) -> str:
    import chardet  # Slow to load, and the bundled lists never need it.

    sample = data.translate(_STRAY_CONTROLS)
    guess = chardet.detect(sample, max_bytes=len(data) + 1, include_encodings=_USUAL_ENCODINGS)
    encoding = guess["encoding"]
    if encoding is None:
        raise WordListError(
            f"{name} is a binary file. Save it as plain text, or name its --encoding."
        )
    return encoding
