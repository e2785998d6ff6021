"""Bytes in a link. They travel after the #, which a browser never sends to a server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from games.core.errors import GamesError
from games.core.wording import number, tr, trn

# Browsers take far more, but a longer link is too easily cut on its way.
MAX_LINK_LENGTH = 8000
DAMAGED = tr("That link is cut short or damaged. Ask for the whole link.")


def pack(text: bytes, noise: bytes = b"") -> str:
    """Both as one stream. What will not compress gets a block of its own, to spare the rest."""
    packer = zlib.compressobj(9)
    packed = packer.compress(text) + (packer.flush(zlib.Z_BLOCK) if noise else b"")
    packed += packer.compress(noise) + packer.flush()
    # The zeros make it end in a letter: a chat would leave a last - or _ out of the link.
    return urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(code: str, most_bytes: int) -> bytes:
    """Whatever a sentence has stuck to the end of the code is passed over."""
    if len(code) > MAX_LINK_LENGTH:
        raise GamesError(
            trn(
                "That link is longer than the limit of {count} character.",
                "That link is longer than the limit of {count} characters.",
                MAX_LINK_LENGTH,
            )
        )
    code, unpacker = re.split("[^-_A-Za-z0-9]", code)[0], zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(code + "A" * (-len(code) % 4)), most_bytes + 1)
    except zlib.error:
        raise GamesError(DAMAGED) from None
    if len(data) > most_bytes:
        size = number(most_bytes >> 10)
        raise GamesError(tr("That link unpacks to more than the limit of {size} kB.", size=size))
    if not unpacker.eof:
        raise GamesError(DAMAGED)
    return data
