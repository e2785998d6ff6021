"""Which key reveals which letter, and which keys a word's keyboard has.

A *cell* is what takes one place in the masked word: a character with any combining marks after
it. A *key* is the one lower-case character that reveals a cell. A cell that is no letter (a space,
a hyphen, a digit) is its own key and shows from the start.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple, Self

from games.core.checks import of_kind
from games.core.errors import InvalidOption
from games.words import languages
from games.words.languages import LANGUAGES

BLANK = "_"
# A saved game replays under the edition of these rules that it began with. The first knew no
# languages, told ı from i, folded no Arabic letter, and ignored vowel signs in a solved word.
EDITION = 2

# The keyboard for a word whose language is not known, or is written in another script.
_ALPHABETS = {
    "LATIN": LANGUAGES["en"].alphabet,
    "GREEK": LANGUAGES["el"].alphabet,
    "CYRILLIC": LANGUAGES["ru"].alphabet,
    "HEBREW": LANGUAGES["he"].alphabet,
    "ARABIC": LANGUAGES["ar"].alphabet.rstrip("ءة"),
    "ARMENIAN": LANGUAGES["hy"].alphabet,
    "GEORGIAN": LANGUAGES["ka"].alphabet,
}
# Elsewhere a marked letter is a letter in its own right: й is not a kind of и.
_FOLDED_SCRIPTS = ("LATIN", "GREEK", "ARABIC")
# The shape that a letter takes at the end of a word is still that letter.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# One letter that keyboards type in several ways. Its key is the one that the language has, or
# else the first. The capital of ı is I, so outside Turkish and Azerbaijani it must be i.
_VARIANTS = {char: same for same in ("iı", "كک", "يیى", "șş", "țţ") for char in same}
# Marks that writers leave out at will: accents, stress, and the vowel points of Hebrew and Arabic.
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC", "SYRIAC", "VARIATION")
# Letters that show a list to be Urdu, or else Persian, rather than Arabic.
_TELLTALES = {"ur": "ٹڈڑںےہھ", "fa": "کیپچژگ"}
_PRINTABLE_ASCII = bytes(range(0x20, 0x7F)) + b"\n"
_BATCH = 2**14


class Keys(NamedTuple):
    """What decides which letters share a key."""

    accents: str = "fold"
    language: str | None = None
    edition: int = EDITION

    @classmethod
    def new(cls, accents: str, language: str | None) -> Self:
        """For a language by its code or its name."""
        if accents not in ("fold", "strict"):  # English, for the Python API.
            raise InvalidOption("Accents are either fold or strict.")
        if language is None:
            return cls(accents)
        # English, for the Python API.
        return cls(accents, languages.require(of_kind(language, str, "The language")).code)

    def suited_to(self, characters: Iterable[str]) -> Self:
        """With the language that these characters show, if none is named."""
        if self.language or self.edition == 1:
            return self
        used = set(characters)
        shown = (code for code, own in _TELLTALES.items() if used.intersection(own))
        return self._replace(language=next(shown, None))

    @property
    def own_letters(self) -> str:
        return LANGUAGES[self.language].alphabet if self.language else ""

    @property
    def has_dotless_i(self) -> bool:
        return "ı" in self.own_letters


USUAL = Keys()


@cache
def is_letter(char: str) -> bool:
    """Whether `char` has to be guessed. The ʻokina and the º of 1º are letters only to Unicode."""
    # English abbreviation, from Unicode.
    return char.isalpha() and unicodedata.category(char) != "Lm" and char not in "ªº"


def is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def is_sign(char: str) -> bool:
    """Whether `char` is a mark that makes another word, as a Hindi vowel or a Thai tone does."""
    return is_mark(char) and script(char) not in _OPTIONAL_MARKS


def is_right_to_left(text: Iterable[str]) -> bool:
    """By its first letter."""
    return unicodedata.bidirectional(next(filter(is_letter, text), "a")) in ("R", "AL")


@cache
def script(letter: str) -> str:
    """The first word of the letter's Unicode name, such as LATIN or CYRILLIC."""
    return unicodedata.name(letter, "").partition(" ")[0]


@cache
def key_for(char: str, keys: Keys = USUAL) -> str:
    """The key that reveals `char`. Always one character, though "İ".lower() has two."""
    if not is_letter(char):
        return char
    key = "ı" if char == "I" and keys.has_dotless_i else char.lower()[0]
    key = _variant(key, keys)
    folded = _FOLDED_SCRIPTS if keys.edition > 1 else ("LATIN", "GREEK")
    if keys.accents == "fold" and script(key) in folded and key not in keys.own_letters:
        base, *marks = list(unicodedata.normalize("NFD", key.replace("ٱ", "ا")))
        # The Vietnamese ậ is the letter â with a tone.
        marked = (unicodedata.normalize("NFC", base + mark) for mark in marks)
        key = next((own for own in marked if own in keys.own_letters), _variant(base, keys))
    return _FINAL_FORMS.get(key, key)


def _variant(key: str, keys: Keys) -> str:
    if keys.edition == 1 or key in keys.own_letters:
        return key
    same = _VARIANTS.get(key, key)
    return next((own for own in same if own in keys.own_letters), same[0])


def cells(word: str) -> list[str]:
    found: list[str] = []
    for char in unicodedata.normalize("NFC", word):
        if found and is_mark(char):
            found[-1] += char
        else:
            found.append(char)
    return found


def spell(word: str, keys: Keys = USUAL) -> str:
    """The word as keys, one for each cell: "Bär" is "bar"."""
    return "".join(key_for(cell[0], keys) for cell in cells(word))


def signed(cell: str, keys: Keys = USUAL) -> str:
    """The cell's key, and the signs that a word must share to be the same word."""
    signs = filter(is_sign, cell[1:]) if keys.edition > 1 else ()
    return key_for(cell[0], keys) + "".join(signs)


def unusual_characters(text: str) -> set[str]:
    """Every character beyond printable ASCII and newline. Ten times as fast as `set(text)`."""
    rest = text.encode(errors="surrogatepass").translate(None, _PRINTABLE_ASCII)
    return set(rest.decode(errors="surrogatepass"))


def in_batches(words: Sequence[str]) -> Iterator[str]:
    """A dictionary as a few long strings, which are quick to work on and cost little memory."""
    return ("\n".join(words[at : at + _BATCH]) for at in range(0, len(words), _BATCH))


def kept(words: list[str], wanted: Iterable[bool]) -> list[str]:
    """The words whose flag is true. The same list if all are, since it may be a dictionary."""
    flags = bytes(wanted)
    return words if 0 not in flags else list(compress(words, flags))


def spell_all(words: Sequence[str], keys: Keys = USUAL) -> Iterator[str]:
    """`spell` for a whole dictionary, in a few passes over each batch."""
    for batch in in_batches(words):
        text = unicodedata.normalize("NFC", batch)
        for char in unusual_characters(text) | {"I"}:
            key = "" if is_mark(char) else key_for(char, keys)
            if key != char:
                text = text.replace(char, key)
        yield from text.encode().lower().decode().split("\n")


def scripts_of(text: Iterable[str]) -> frozenset[str]:
    return frozenset(script(key_for(char)) for char in text if is_letter(char))


def alphabet_of(scripts: frozenset[str], keys: Keys = USUAL) -> str:
    """The usual keys of these scripts. One that is typed by an input method has none."""
    alphabets = _ALPHABETS | {script(own): keys.own_letters for own in keys.own_letters[:1]}
    return "".join(letters for name, letters in alphabets.items() if name in scripts)


def alphabet_for(word: str, keys: Keys = USUAL, extra: Iterable[str] = ()) -> str:
    """The keys to offer for `word`: its language's or script's alphabet, then those it lacks.

    `extra` holds the characters of the rest of the list, so that an ß on the keyboard does not
    give away an ß in this word.
    """
    scripts = scripts_of(word)
    plain = alphabet_of(scripts, keys)
    used = {key_for(char, keys) for char in (*spell(word, keys), *extra) if is_letter(char)}
    return plain + "".join(sorted(k for k in used if script(k) in scripts and k not in plain))
