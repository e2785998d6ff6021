"""The letters to offer beside a box in which a word is written."""

from collections.abc import Iterable

from games.hangman.starts import WordStart
from games.words.letters import is_letter, scripts_of

# The accented letters that are no letters of their own, and so in no alphabet.
_ACCENTED = {
    "ca": "àçéèíïóòúü",
    "de": "äöüß",
    "el": "άέήίόύώϊϋς",
    "es": "áéíóúü",
    "fr": "àâçéèêëîïôœùûü",
    "he": "ךםןףץ",
    "it": "àéèìòù",
    "nl": "éèëïöü",
    "pt": "áàâãçéêíóôõú",
}
_MOST_LETTERS = 60


def special_letters(start: WordStart, in_the_list: Iterable[str]) -> str:
    """Those of the language and of the whole list that an English keyboard lacks."""
    scripts = scripts_of(start.word)
    # The others have input methods, and the signs of one list would give its words away.
    if not scripts & {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC", "ARMENIAN", "GEORGIAN"}:
        return ""
    used = "".join(sorted(char.lower()[0] for char in in_the_list if is_letter(char)))
    letters = dict.fromkeys(start.alphabet + _ACCENTED.get(start.language or "", "") + used)
    return "".join(c for c in letters if not c.isascii() and scripts_of(c) <= scripts)[
        :_MOST_LETTERS
    ]
