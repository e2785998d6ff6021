"""A list in a link. It travels after the #, which a browser never sends to a server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from games.core.errors import GamesError
from games.core.text import counted
from games.words.formats import own
from games.words.library import TYPED, Library
from games.words.model import WordList
from games.words.parser import parse

# Browsers take far more, but a longer link is too easily cut on its way.
MAX_LINK_LENGTH = 8000
# Past this the squares are so fine that a camera must come close.
_EASY_QR_LENGTH = 1000
_MAX_SHARED_BYTES = 2**20
_CUT_SHORT = "That link is cut short or damaged, so it holds no list. Ask for the whole link."


def share(library: Library, key: str, address: str) -> dict[str, Any]:
    """The link holds the list's name and then its lines. A bundled list needs only its name."""
    from games.web import qr  # Its library is a download, which receiving a list does not need.

    name, text = key.rpartition("/")[2], library.read(key).decode()
    words = len(library.load(key).words)
    packed = f"{name}\n{text.partition(own.DECLARATION)[2].strip()}" if "/" in key else key
    code = urlsafe_b64encode(zlib.compress(packed.encode(), 9)).decode().rstrip("=")
    link = f"{address}#/hangman?list={code}"

    def fit(limit: int) -> str:
        return f"about {words * limit // len(link):,}"

    if len(link) > MAX_LINK_LENGTH:
        raise GamesError(
            f"This list is too long for a link. It has {counted(words, 'word')}, and "
            f"{fit(MAX_LINK_LENGTH)} like these fit. Split it, or leave out the hints."
        )
    has_code = len(link.encode()) <= qr.MAX_BYTES
    notes = [f"Whoever opens this link gets {name}, with its {counted(words, 'word')}."]
    if "/" in key:
        notes.append(
            f"The words are in the link itself, so no server sees them. It has {len(link):,} "
            f"characters: a link holds {MAX_LINK_LENGTH:,}, and a QR code {qr.MAX_BYTES:,}."
        )
    if has_code and len(link) > _EASY_QR_LENGTH:
        notes.append("The code is fine-grained, so show it large.")
    if not has_code:
        notes.append(f"For a QR code, share {fit(qr.MAX_BYTES)} words like these.")
    return {"link": link, "qr": qr.as_svg(link) if has_code else "", "notes": notes}


def receive(library: Library, code: str) -> str:
    """Keep the list that `share` put in a link. Gives its key."""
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
    return add(library, name, parse(f"{own.DECLARATION}\n{lines}", name))


def add(library: Library, name: str, found: WordList) -> str:
    """Keep a list. It replaces nothing, and is not kept twice."""
    text = "".join(own.write(found, TYPED))
    return library.save([text], library.place_for(library.free_name(name, text)), force=True)
