"""A hunspell dictionary: a count, then one stem a line, each with its /flags and other fields."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from games.core.wording import tr, trc
from games.words import languages
from games.words.lines import numbered
from games.words.model import COMMENT, HEADER, Choices, Row, Table, WordList

_AFTER_STEM = re.compile(r"(?<!\\)/(\S*)|\t| (?:\w\w:|#)")
_BARE = trc("why a line was skipped", "no word without an affix")
# The flags that make an entry no word, by what the .aff file calls them.
_NO_WORDS = {
    "FORBIDDENWORD": trc("why a line was skipped", "listed as a misspelling"),
    "ONLYINCOMPOUND": trc("why a line was skipped", "only part of a compound"),
    "NEEDAFFIX": _BARE,
    "PSEUDOROOT": _BARE,
}
_FLAG = {"long": "..", "num": r"\d+"}
# An affix that puts back what it strips, which may be nothing: its flag, and its own flags.
_ZERO_AFFIX = re.compile(r"(?m)^[SP]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S*))?\s")


def encoding_in(affixes: bytes) -> str | None:
    """As Python names it."""
    named = re.search(rb"(?m)^\W*SET[ \t]+(?:microsoft-)?([\w-]+)", affixes)
    return named[1].decode().replace("TIS620-2533", "tis-620") if named else None


def read(text: str, choices: Choices, found: WordList) -> Table:
    # Dictionaries are named after their locale, as in de_DE.dic.
    locale = re.fullmatch(r"([a-z]{2}(?:[_-].*)?)\.dic", found.name)
    language = languages.find(locale[1]) if locale else None
    if not choices.affixes and "/" in text:
        found.notes.append(
            tr(
                "The dictionary's .aff file was not read with it, so any misspellings and parts "
                "of words that it lists count as words."
            )
        )
    rows = _rows(text, _judge(choices.affixes), found)
    named = {0: language.code} if language else {}
    kind = trc("a kind of file, after 'read as'", "a hunspell dictionary")
    return Table(kind, rows, languages=named, is_exact=True)


def _judge(affixes: str) -> Callable[[str], str | None]:
    """A function from an entry's flags to the reason why it is no word."""
    settings = re.findall(rf"(?m)^\ufeff?(AF|FLAG|{'|'.join(_NO_WORDS)})[ \t]+(\S+)", affixes)
    # After their count, each AF line gives the flags that its number stands for.
    sets = [value for key, value in settings if key == "AF"]
    aliases = {str(number): flags for number, flags in enumerate(sets)}
    reasons = {value: _NO_WORDS[key] for key, value in settings if key in _NO_WORDS}
    flag = re.compile(_FLAG.get(dict(settings).get("FLAG", ""), "."))

    def parse(flags: str) -> set[str]:
        return set(flag.findall(aliases.get(flags, flags)))

    # The French dictionary marks most words NEEDAFFIX, and gives them one of these.
    zero = {name for name, _, own in _ZERO_AFFIX.findall(affixes) if not parse(own) & {*reasons}}

    @lru_cache(maxsize=4096)
    def reason(flags: str) -> str | None:
        held = parse(flags)
        found = (why for name, why in reasons.items() if name in held)
        return next((why for why in found if why != _BARE or not held & zero), None)

    return reason


def _rows(text: str, judge: Callable[[str], str | None], found: WordList) -> Iterator[Row]:
    for number, line in numbered(text):
        if number == 1 and line[:1].isdigit():
            found.skipped.add(number, line, HEADER)
        elif line.isalpha():
            yield number, (line,), ""
        elif line.startswith(("\t", "#", "/")):
            found.skipped.add(number, line.strip(), COMMENT)
        elif line.strip():
            stem, flags, *_ = *_AFTER_STEM.split(line, maxsplit=1), ""
            stem = stem.rstrip().replace("\\/", "/")
            if reason := judge(flags or ""):
                found.skipped.add(number, stem, reason)
            else:
                yield number, (stem,), ""
