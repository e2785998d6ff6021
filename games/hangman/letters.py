"""Which key reveals which letter, and which keys a script has.

A *cell* is what takes one place in the masked word: a character with any combining marks after
it. A *key* is the one lower-case character that reveals a cell. A cell that is no letter (a space,
a hyphen, a digit) is its own key and shows from the start.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

BLANK = "_"

_ALPHABETS = {
    "LATIN": "abcdefghijklmnopqrstuvwxyz",
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "HEBREW": "אבגדהוזחטיכלמנסעפצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "ARMENIAN": "".join(map(chr, range(0x561, 0x587))),
    "GEORGIAN": "".join(map(chr, range(0x10D0, 0x10F1))),
}
# Elsewhere a marked letter is a letter in its own right: й is not a kind of и.
_FOLDED_SCRIPTS = ("LATIN", "GREEK")
# The shape that a letter takes at the end of a word is still that letter.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
_PRINTABLE_ASCII = bytes(range(0x20, 0x7F)) + b"\n"


@cache
def is_letter(char: str) -> bool:
    """Whether `char` has to be guessed. The ʻokina and the º of 1º are letters only to Unicode."""
    return char.isalpha() and unicodedata.category(char) != "Lm" and char not in "ªº"


def is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


@cache
def script(letter: str) -> str:
    """The first word of the letter's Unicode name, such as LATIN or CYRILLIC."""
    return unicodedata.name(letter, "").partition(" ")[0]


@cache
def key_for(char: str, accents: str = "fold") -> str:
    """The key that reveals `char`. Always one character, though "İ".lower() has two."""
    if not is_letter(char):
        return char
    key = char.lower()[0]
    if accents == "fold" and script(key) in _FOLDED_SCRIPTS:
        key = unicodedata.normalize("NFD", key)[0]
    return _FINAL_FORMS.get(key, key)


def cells(word: str) -> list[str]:
    found: list[str] = []
    for char in unicodedata.normalize("NFC", word):
        if found and is_mark(char):
            found[-1] += char
        else:
            found.append(char)
    return found


def spell(word: str, accents: str = "fold") -> str:
    """The word as keys, one for each cell: "Bär" is "bar"."""
    return "".join(key_for(cell[0], accents) for cell in cells(word))


def unusual_characters(text: str) -> set[str]:
    """Every character beyond printable ASCII and newline. Ten times as fast as `set(text)`."""
    rest = text.encode(errors="surrogatepass").translate(None, _PRINTABLE_ASCII)
    return set(rest.decode(errors="surrogatepass"))


def spell_all(words: Sequence[str], accents: str = "fold") -> list[str]:
    """`spell` for a whole dictionary, in a few passes over one string."""
    text = unicodedata.normalize("NFC", "\n".join(words))
    for char in unusual_characters(text):
        key = "" if is_mark(char) else key_for(char, accents)
        if key != char:
            text = text.replace(char, key)
    return text.encode().lower().decode().split("\n") if words else []


def scripts_of(text: Iterable[str]) -> frozenset[str]:
    return frozenset(script(key_for(char)) for char in text if is_letter(char))


def alphabet_for(word: str, accents: str = "fold", extra: Iterable[str] = ()) -> str:
    """The keys to offer for `word`: its script's alphabet, then the keys that this lacks.

    `extra` holds the characters of the rest of the list, so that an ß on the keyboard does not
    give away an ß in this word.
    """
    scripts = scripts_of(word)
    plain = "".join(letters for name, letters in _ALPHABETS.items() if name in scripts)
    keys = {key_for(char, accents) for char in (*spell(word, accents), *extra) if is_letter(char)}
    return plain + "".join(sorted(k for k in keys if script(k) in scripts and k not in plain))
