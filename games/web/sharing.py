"""A list in a link. It travels after the #, which a browser never sends to a server."""

import zlib
from base64 import urlsafe_b64encode
from typing import Any

from games.core.errors import GamesError
from games.core.text import counted
from games.web import qr
from games.web.library import Library
from games.words.formats.own import DECLARATION
from games.words.parser import parse

# Browsers take far more, but a longer link is too easily cut on its way.
MAX_LINK_LENGTH = 8000
# Past this the squares are so fine that a camera must come close.
_EASY_QR_LENGTH = 1000


def share(library: Library, key: str, address: str) -> dict[str, Any]:
    """The link holds the list's name and then its lines. A bundled list needs only its name."""
    name, text = key.rpartition("/")[2], library.read(key)
    words = len(parse(text, name).words)
    packed = f"{name}\n{text.partition(DECLARATION)[2].strip()}" if "/" in key else key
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
