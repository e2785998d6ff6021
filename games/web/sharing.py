"""A list in a link."""

from typing import Any

from games.core.errors import GamesError
from games.core.wording import number, sentences, tr, trn
from games.web.library import SITE
from games.web.packing import DAMAGED, MAX_LINK_LENGTH, pack, unpack
from games.words.formats import own
from games.words.library import TYPED, Library
from games.words.model import WordList
from games.words.parser import parse

# Past this the squares are so fine that a camera must come close.
_EASY_QR_LENGTH = 1000
_MAX_SHARED_BYTES = 2**20


def share(library: Library, key: str, address: str) -> dict[str, Any]:
    """The link holds the list's name and then its lines. A bundled list needs only its name."""
    from games.web import qr  # Its library is a download, which receiving a list does not need.

    name, text = key.rpartition("/")[2], library.read(key).decode()
    words = len(library.load(key).words)
    packed = f"{name}\n{text.partition(own.DECLARATION)[2].strip()}" if "/" in key else key
    link = f"{address}#/hangman?list={pack(packed.encode())}"

    if len(link) > MAX_LINK_LENGTH:
        raise GamesError(_too_long(words, words * MAX_LINK_LENGTH // len(link)))
    has_code = len(link.encode()) <= qr.MAX_BYTES
    notes = [
        trn(
            "Whoever opens this link gets {name}, with its {count} word.",
            "Whoever opens this link gets {name}, with its {count} words.",
            words,
            name=name,
        )
    ]
    if "/" in key:
        length = trn(
            "It has {count} character: a link holds {in_link}, and a QR code {in_code}.",
            "It has {count} characters: a link holds {in_link}, and a QR code {in_code}.",
            len(link),
            in_link=number(MAX_LINK_LENGTH),
            in_code=number(qr.MAX_BYTES),
        )
        notes.append(
            sentences(tr("The words are in the link itself, so no server sees them."), length)
        )
    if has_code and len(link) > _EASY_QR_LENGTH:
        notes.append(tr("The code is fine-grained, so show it large."))
    if not has_code:
        notes.append(
            trn(
                "For a QR code, share about {count} word like these.",
                "For a QR code, share about {count} words like these.",
                words * qr.MAX_BYTES // len(link),
            )
        )
    return {"link": link, "qr": qr.as_svg(link) if has_code else "", "notes": notes}


def _too_long(words: int, fitting: int) -> str:
    return sentences(
        tr("This list is too long for a link."),
        trn(
            "It has {count} word, and about {fitting} like these fit.",
            "It has {count} words, and about {fitting} like these fit.",
            words,
            fitting=number(fitting),
        ),
        tr("Split it, or leave out the hints."),
    )


class NameTaken(Exception):
    """By one of the visitor's own lists, with other words."""


def receive(library: Library, code: str, replace: bool | None = None) -> str:
    """Keep the list that `share` put in a link, unless it is here already. Gives its key.

    `replace` says what to do if its name is taken.
    """
    try:
        name, _, lines = unpack(code, _MAX_SHARED_BYTES).decode().partition("\n")
    except UnicodeDecodeError:
        raise GamesError(DAMAGED) from None
    if not lines:
        return name
    found = parse(f"{own.DECLARATION}\n{lines}", name)
    text, target = "".join(own.write(found, TYPED)), library.place_for(name)
    for key in (each.key for each in library.given() if each.key.startswith(SITE)):
        if library.read(key).decode() == text:
            return key
    is_here = library.place_for(library.free_name(name, text)).exists()
    if is_here or replace is False or not target.exists():
        return add(library, name, found)
    if replace is None:
        raise NameTaken(target.name)
    return library.save([text], target, force=True)


def add(library: Library, name: str, found: WordList) -> str:
    """Keep a list. It replaces nothing, and is not kept twice."""
    text = "".join(own.write(found, TYPED))
    return library.save([text], library.place_for(library.free_name(name, text)), force=True)
