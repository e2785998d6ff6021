"""Holding the language that a file declares, or a heading suggests, against its words' letters."""

from string import ascii_lowercase

from games.core.text import shorten
from games.core.wording import Mention, sentences, tr
from games.words.guess.headings import language_suggested_by
from games.words.languages import LANGUAGES, Language
from games.words.letters import is_letter, script
from games.words.model import WordList

# The letters that a language writes besides those of its keyboard.
_ACCENTED = {
    "af": "áèéêëíîïóôöúûü",
    "ca": "àçèéíïòóúü",
    "cs": "áďéěíňóťúůý",
    "cy": "áâêëîïôûŵŷ",
    "de": "äöü",
    "es": "áéíóúü",
    "eu": "ñ",
    "fr": "àâçèéêëîïôùûü",
    "ga": "áéíóú",
    "gl": "áéíóúü",
    "it": "àèéìòù",
    "la": "āēīōūȳăĕĭŏŭë",
    "nl": "éèëïöü",
    "pt": "áàâãçéêíóôõú",
    "ro": "şţ",
    "sk": "áéíĺňóŕúý",
    "tr": "âîû",
    "vi": "àáãèéìíòóõùúýĩũ" + "".join(map(chr, range(0x1EA1, 0x1EFA, 2))),
}
# Letters cannot tell these from a language that more people speak.
_LOOK_ALIKES = ("bg", "bs", "eu", "fi", "gl", "nn", "sl", "sr-Latn")
_WORDS_JUDGED = 2000
_LETTERS_SHOWN = 8
_SETTING = Mention("language")


def suggest(found: WordList, heading: str) -> None:
    """Take the language that the word column's heading is written in, if the letters agree."""
    language = language_suggested_by(heading)
    if language and _share_foreign(_words(found), language) < 0.05:
        found.language = language.code
        found.notes.append(
            tr(
                'The heading "{heading}" suggests that the words are {language}; '
                "{setting} changes that.",
                heading=shorten(heading),
                language=language.name,
                setting=_SETTING,
            )
        )


def verify(found: WordList, declared: Language) -> None:
    """A few loanwords contradict nothing, unless another keyboard has keys for them."""
    words = _words(found)
    share = _share_foreign(words, declared) if declared.alphabet else 0
    if share < 0.05 or (share < 1 and share * len(words) < 2):
        return
    letters = set[str]().union(*words)
    fitting = _fitting(letters, declared)
    if fitting == declared or (not fitting and share < 0.25):
        return
    found.language = fitting.code if fitting else None
    shown = " ".join(sorted(_foreign(letters, declared))[:_LETTERS_SHOWN])
    said = tr(
        "{name} gives its language as {language}, but its words hold {letters}.",
        name=found.name,
        language=declared.name,
        letters=shown,
    )
    keyboard = (
        tr(
            "They get the {language} keyboard; {setting} changes that.",
            language=fitting.name,
            setting=_SETTING,
        )
        if fitting
        else tr("They get a keyboard that fits; {setting} changes that.", setting=_SETTING)
    )
    found.notes.append(sentences(said, keyboard))


def _words(found: WordList) -> list[set[str]]:
    spread = found.words[:: len(found.words) // _WORDS_JUDGED + 1]
    return [set(filter(is_letter, word.lower())) for word in spread]


def _share_foreign(words: list[set[str]], language: Language) -> float:
    foreign = _foreign(set[str]().union(*words), language)
    return sum(not foreign.isdisjoint(word) for word in words) / len(words)


def _own(language: Language) -> set[str]:
    return {*language.alphabet, *_ACCENTED.get(language.code, "")}


def _foreign(letters: set[str], language: Language) -> set[str]:
    """Only among Latin and Cyrillic letters is it known just which a language has."""
    written_in = script(language.alphabet[0])
    if written_in not in ("LATIN", "CYRILLIC"):
        return {letter for letter in letters if script(letter) != written_in}
    return letters - _own(language) - set(ascii_lowercase if written_in == "LATIN" else "")


def _fitting(letters: set[str], declared: Language) -> Language | None:
    """The nearest language, if its keyboard has keys that the words need. One letter may be off."""
    if declared.code == "sr" and not _foreign(letters, LANGUAGES["sr-Latn"]):
        return LANGUAGES["sr-Latn"]
    unusual = letters.difference(ascii_lowercase)

    def distance(language: Language) -> int:
        unused = _own(language) - letters - set(ascii_lowercase)
        return 2 * len(_foreign(letters, language)) + len(unused)

    near = [
        language
        for language in LANGUAGES.values()
        if language.code not in _LOOK_ALIKES
        and unusual & _own(language)
        and len(_foreign(letters, language)) <= 1
    ]
    nearest = min(near, key=distance, default=None)
    return nearest if nearest and unusual.intersection(nearest.alphabet) else None
