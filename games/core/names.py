"""The names of people and teams: text in any script, where case does not matter."""

import re
import unicodedata
from functools import lru_cache

from games.core.errors import InvalidOption
from games.core.text import printable, shorten
from games.core.wording import listed, tr, trc, trn

MAX_NAME_LENGTH = 30
# A Chinese, Japanese or Arabic keyboard gives its own comma.
_COMMA = "[,，、،]"

# A tablet types a curly apostrophe where a keyboard types a straight one.
_ALIKE = str.maketrans("‘’ʼ`´‐‑–ıİ", "'''''---ii")
# These show as nothing, and come along unnoticed when a name is pasted.
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065\u206a-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_ACCENTS = "[\u0300-\u036f]"
# A stroke is an accent to whoever cannot type it, though not to Unicode.
_STROKED = str.maketrans("øłđħ", "oldh")

_COLOURS = (
    trc("a team's name", "Red"),
    trc("a team's name", "Blue"),
    trc("a team's name", "Green"),
    trc("a team's name", "Yellow"),
)
# The teams that a form offers, as they are saved and as they are shown.
USUAL_TEAMS = {",".join(_COLOURS[:count]): listed(_COLOURS[:count]) for count in (2, 3, 4)}


def team_label(name: str) -> str:
    return next((colour for colour in _COLOURS if colour == name), name)


# A room compares each newcomer with all of its guests.
@lru_cache(4096)
def name_key(name: str) -> str:
    """What two spellings of one name share. Turkish has two kinds of i, which count as one."""
    seen = unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", name)).translate(_ALIKE)
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def without_accents(name: str) -> str:
    """What two names share that differ only by their accents."""
    return re.sub(_ACCENTS, "", unicodedata.normalize("NFD", name_key(name))).translate(_STROKED)


def names_key(text: str) -> str:
    """The same for several names with commas between them, in whatever order."""
    return ",".join(sorted(map(name_key, re.split(_COMMA, text))))


def parse_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name_key(name)):
        raise InvalidOption(tr("A name cannot be empty."))
    if re.search(_COMMA, name):
        raise InvalidOption(
            tr("A name has no comma in it, so '{name}' is not one name.", name=shorten(name))
        )
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidOption(
            trn(
                "A name has at most {count} character. '{name}' has {length}.",
                "A name has at most {count} characters. '{name}' has {length}.",
                MAX_NAME_LENGTH,
                name=shorten(name),
                length=len(name),
            )
        )
    if printable(name) != name:
        raise InvalidOption(
            tr("'{name}' has a control character, which no name may.", name=printable(name))
        )
    return name


def parse_names(text: str) -> tuple[str, ...]:
    """Different names, with commas between them."""
    names: dict[str, str] = {}
    for name in map(parse_name, re.split(_COMMA, text)):
        if name_key(name) in names:
            raise InvalidOption(
                tr("{name} is named twice. Case does not tell names apart.", name=name)
            )
        names[name_key(name)] = name
    return tuple(names.values())
