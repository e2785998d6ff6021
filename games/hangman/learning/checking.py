"""Whether a word was written right, and where it went wrong."""

import re
import unicodedata
from difflib import SequenceMatcher
from itertools import product, zip_longest

from games.hangman.view import Pair
from games.words.letters import Keys, cells, is_mark, script
from games.words.playable import regular

# Nobody can hear these. The vowel points of Hebrew and Arabic are optional too.
_UNHEARD = re.compile("[.,;:!?¿¡…。，！？\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652]")
# After a slash, these end a form of the word before it, as in amigo/a and acteur/trice.
_ENDINGS = re.compile(
    r"-.*|\w|[aoe]s|esa|ra|[lnts]e|ss?e|ve|ive|euse|t?rice|ère|elle|enne|ette|he|in|innen|ka|[аяоы][яе]"
)
# Past this many slashes, only the entry itself is right.
_MOST_SLASHES = 6


def is_right(typed: str, word: str, keys: Keys) -> bool:
    # In capitals, ß is SS.
    ways = ways_to_write(word)
    ways += [way.replace("ß", "ss") for way in ways if typed.isupper()]
    return _plain(typed, keys) in (_plain(way, keys) for way in ways)


def has_only_accents_wrong(typed: str, word: str, keys: Keys) -> bool:
    return _bare(typed, keys) in (_bare(way, keys) for way in ways_to_write(word))


def ways_to_write(word: str) -> list[str]:
    """The entry last, and before it each word that its slashes offer. The first is what is said."""
    if not 0 < word.count("/") <= _MOST_SLASHES:
        return [word]
    if " / " in word:
        return [*_whole(word.split(" / ")), word]
    phrases = _whole([part.strip() for part in word.split("/")])
    # In "el/la estudiante" the slash is between two words, and in "el gato/la gata" two phrases.
    if len({len(phrase.split()) for phrase in phrases}) == 1 and len(phrases) > 1:
        return [*phrases, word]
    by_word = map(" ".join, product(*(_whole(each.split("/")) for each in word.split())))
    return [*by_word, *(phrase for phrase in phrases if len(phrase) > 3), word]


def compared(typed: str, word: str, keys: Keys) -> tuple[Pair, ...]:
    """Against the nearest way to write it. Where the two agree, the word's own case is shown."""

    def matcher(way: str) -> SequenceMatcher[str]:
        own, right = ([_lower(cell, keys) for cell in cells(text)] for text in (typed, way))
        return SequenceMatcher(None, own, right, autojunk=False)

    typed = regular(typed)
    right = max(ways_to_write(word), key=lambda way: matcher(way).ratio())
    pairs: list[Pair] = []
    for kind, a, b, c, d in matcher(right).get_opcodes():
        wanted = cells(right)[c:d]
        given = wanted if kind == "equal" else cells(typed)[a:b]
        pairs += (Pair(*each) for each in zip_longest(given, wanted, fillvalue=""))
    return tuple(pairs)


def _whole(parts: list[str]) -> list[str]:
    first = parts[0]
    is_ending = [len(part) < len(first) and _ENDINGS.fullmatch(part.lower()) for part in parts]
    return [part for part, ending in zip(parts, is_ending, strict=True) if part and not ending]


def _lower(text: str, keys: Keys) -> str:
    text = text.replace("I", "ı") if keys.has_dotless_i else text
    return text.replace("İ", "i").lower().replace("ς", "σ").replace("ʼ", "'")


def _plain(text: str, keys: Keys) -> str:
    heard = _UNHEARD.sub("", unicodedata.normalize("NFC", regular(text)))
    return re.sub(" ?/ ?", "/", " ".join(_lower(heard, keys).split()))


def _bare(text: str, keys: Keys) -> str:
    letters = unicodedata.normalize("NFD", _plain(text, keys))
    return "".join(c for c in letters if not (is_mark(c) and script(c) == "COMBINING"))
