"""What a column holds, and so which role it suits. Every source's columns are judged here."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from games.words.guess.headings import kind_of
from games.words.guess.marks import most
from games.words.guess.outline import SECTION
from games.words.lines import has_letters

_GRAMMAR = (
    "n|v|vt|vi|vb|a|adj|adv|prep|pron|conj|det|art|num|int|interj|phr|aux|m|f|nt|nm|nf|pl|sg"
    "|nouns?|verbs?|adjectives?|adverbs?|preposition|pronoun|conjunction|determiner|interjection"
    "|phrase|phrasal|idiom|masculine|feminine|neuter|der|die|das|le|la|les|l|un|une|el|los|las|il"
    "|lo|de|het|en|ett|nomen|substantiv|adjektiv|nom|verbe|adjectif|sustantivo|verbo|adjetivo"
    "|сущ|гл|прил|[名动動形副][词詞]?|[a-c][12]"
)
# What most cells of a column may be, in the order of asking.
_NATURES = {
    "addresses": r"(?i)(?:\w+://|www\.)\S+|\S+@\S+\.\w+|\S.*\.(?:mp3|wav|ogg|png|jpe?g|gif|svg|webp)]?",
    "grammar": rf"(?i)\W*+(?:(?:{_GRAMMAR})(?:\W++|$))++",
    "sounds": r"\[.+]|/.+/|.*[ˈˌːɪʊʌɒɑɜɚɝʃʒㄅ-ㄩ].*",
    "sentences": r"(?:\S++ ++){3}.+",
    "words": r"[^\s\u0e00-\u0eff\u3040-\u9fff]+",
}
_NEVER_HINTS = ("numbers", "ids", "addresses", "grammar", "sounds", "repeats")
_KANA, _KANJI = re.compile(r"[\u3040-\u30ff\W]+"), re.compile(r"[\u4e00-\u9fff]")
_PINYIN = re.compile(r"[āēīōūǎěǐǒǔǚǜ]")
# The order in which headings are taken for the hint. None is a heading that is not known.
_HINT_KINDS = ("hint", "language", "word", None, "example")
_CELLS_JUDGED, _LENGTH_JUDGED = 200, 200


class Content(NamedTuple):
    # One of _NATURES or _NEVER_HINTS, "readings", "text", or "" for an empty column.
    nature: str
    # Whether it is empty in most rows.
    is_sparse: bool

    @property
    def is_wording(self) -> bool:
        return self.nature not in ("", *_NEVER_HINTS)


def contents_of(rows: Sequence[Sequence[str]]) -> list[Content]:
    columns = [list(filter(None, column)) for column in zip_longest(*rows)]
    fullest = max(map(len, columns), default=0)
    # The number of entries, which a list that repeats its rows does not raise.
    entries = max((len(set(filter(has_letters, cells))) for cells in columns), default=0)
    found, after_kanji = [], False
    for cells in columns:
        values = sorted(set(cells))
        judged = [value[:_LENGTH_JUDGED] for value in values[:: len(values) // _CELLS_JUDGED + 1]]
        nature = _nature(judged)
        if nature not in ("", *_NEVER_HINTS) and _are_few(values, min(len(cells), entries)):
            nature = "repeats"
        elif after_kanji and (
            most(map(_KANA.fullmatch, judged), 0.9) or most(map(_PINYIN.search, judged), 0.4)
        ):
            nature = "readings"
        after_kanji = after_kanji or most(map(_KANJI.search, judged), 0.25)
        found.append(Content(nature, len(cells) * 2 <= fullest))
    return found


def _are_few(values: Collection[str], among: int) -> bool:
    return among > 2 and len(values) <= min(among / 2, 2 * among**0.5)


def _nature(values: list[str]) -> str:
    if not most(map(has_letters, values), 0.2):
        return "numbers" if values else ""
    # Ids are long, or differ only in their digits. H2O and CO2 do neither.
    if most((re.fullmatch(r"(?a)(?=.*\d)[\w:.#+-]+", value) for value in values), 0.9):
        stems = {re.sub(r"\d+", "", value) for value in values}
        if len(stems) * 2 <= len(values) or min(map(len, values)) > 7:
            return "ids"
    if most(map(SECTION.fullmatch, values)):
        return "repeats"
    for nature, pattern in _NATURES.items():
        if most((re.fullmatch(pattern, v) for v in values), 0.7 if nature == "grammar" else 0.5):
            return nature
    return "text"


def fill_roles(
    roles: dict[str, int], free: list[int], names: Sequence[str], rows: Sequence[Sequence[str]]
) -> None:
    """Give each role that has no column the best of the `free` ones, if any suits it."""
    held = dict(enumerate(contents_of(rows)))
    free = [at for at in free if at in held and held[at].nature]
    kinds = {at: kind_of(names[at]) for at in free}
    for at in free:  # A quiz's answer is its word, but a flashcard's may be a definition.
        if names[at].lower() == "answer" and held[at].nature == "sentences":
            kinds[at] = "hint"
    worded = [at for at in free if held[at].nature != "numbers"]
    wording = [at for at in free if held[at].is_wording and kinds[at] in _HINT_KINDS]

    def give(role: str, *choices: list[int]) -> None:
        places = (at for places in choices for at in places if at not in roles.values())
        if role not in roles and (at := next(places, None)) is not None:
            roles[role] = at

    def headed(kind: str, places: list[int]) -> list[int]:
        return [at for at in places if kinds[at] == kind]

    words = [at for at in wording if kinds[at] not in ("hint", "example")]
    words.sort(key=lambda at: held[at].is_sparse)
    # A definition may stand before its word.
    if words and held[words[0]].nature == "sentences" and not kinds[words[0]]:
        words.sort(key=lambda at: held[at] != Content("words", False))
    give("word", headed("word", wording), headed("word", worded), words, wording, worded)

    def rank(at: int) -> tuple[bool, bool, int]:
        return held[at].nature == "readings", held[at].is_sparse, _HINT_KINDS.index(kinds[at])

    named = [at for at in headed("hint", free) if held[at].nature not in ("addresses", "sounds")]
    give("hint", sorted({*wording, *named}, key=lambda at: (rank(at), at)))
    topics = [at for at in free if held[at].nature == "repeats" and not names[at]]
    give("category", headed("category", worded), headed("category", free), topics)
