"""Dropping what people type around an entry: numbering, counts, quotation marks and notes."""

import re

from games.core.wording import tr
from games.words.guess.marks import most
from games.words.lines import has_letters
from games.words.model import Guess, WordList

Trim = tuple[re.Pattern[str], Guess]

_BULLET = r"[-*+>]+(?=\s)|(?:[-*]|o\t)(?=[^\W\d])|\[[ xX]?\]|[•‣◦▪▫■□●○·–—→➢➤✓✔☐\uf0a7\uf0b7]"
_NUMBERING = r"#?\d+(?:[.)]+(?!\d)|:(?=\s)|\s+[-–—](?=\s))|#\d+|\(\w{1,3}\)(?=\s)|[^\W\d]\)"
MARKER = re.compile(rf"^(?:(?:{_BULLET}|{_NUMBERING})\s*+){{1,2}}(?=.)")
_LETTERING = re.compile(r"^([^\W\d]|[ivx]+|[IVX]+)\.\s+")
_RANK = re.compile(r"^\d[\d.,%-]*+ +(?:\d[\d.,%-]*+ +)?(?=\S)")
_COUNT = re.compile(r"(?<=[^\s:=,;|–—-])-?(?: ++\d[\d.,%-]*+){1,4}$")
_NAME_AND_NUMBER = re.compile(r"[A-Z][a-z]\D* \d{1,3}")
_COMMENT = re.compile(r"(?<=\S) ++(?:#|//)\s.*")
_UNNUMBERED = Guess(
    lambda line: tr("Removed bullets or numbering, first on line {line}", line=line)
)
_UNCOUNTED = Guess(
    lambda line: tr("Removed the number beside each word, first on line {line}", line=line)
)
_UNCOMMENTED = Guess(
    lambda line: tr("Removed a comment after an entry, first on line {line}", line=line)
)
_TIDIED = Guess(
    lambda line: tr("Removed marks or notes around a word, first on line {line}", line=line)
)

_NOTE = re.compile(
    r" ?[(（][^()（）]*+[)）]|(?<=\S) ?[\[【][^][【】]*+[]】]|^\[[^][]*+\] (?=\w)| /[^/ ][^/]*+/$"
)
_ONLY_WORDS = re.compile(r"[^\W_][\w' -]*(?<=[^\W_])")
_PAIRS = ('""', "''", "“”", "‘’", "„“", "«»", "**", "__", "``", "[]")


def trims_for(lines: list[str]) -> list[Trim]:
    """What to cut from every line. A number or an initial stays unless it is a pattern."""
    trims = [(_COMMENT, _UNCOMMENTED), (MARKER, _UNNUMBERED)]
    lines = [MARKER.sub("", line, count=1) for line in lines]
    # Lettering runs a, b, c or i, ii, iii. The initials of "E. coli" and "S. aureus" do not.
    letters = {found[1].lower() for found in map(_LETTERING.match, lines) if found}
    in_a_run = letters == set("abcdefghijklmnopqrstuvwxyz"[: len(letters)]) or "ii" in letters
    if len(letters) > 1 and in_a_run and most(map(_LETTERING.match, lines)):
        trims.append((_LETTERING, _UNNUMBERED))
    if len(lines) > 1 and most(map(_RANK.search, lines), 0.8):
        trims.append((_RANK, _UNCOUNTED))
    # Nearly every word has its count, and no word has two. "Apollo 11" is a name.
    counted = len(lines) > 1 and most(map(_COUNT.search, lines), 0.8)
    # To whoever counted them, "river-" and "river" are two words.
    distinct = counted and len({line.rstrip("0123456789.,% ") for line in lines}) > 0.8 * len(
        set(lines)
    )
    if distinct and not most(map(_NAME_AND_NUMBER.fullmatch, lines), 0.8):
        trims.append((_COUNT, _UNCOUNTED))
    return trims


def trim(number: int, line: str, trims: list[Trim], found: WordList) -> str:
    for pattern, guess in trims:
        if (rest := pattern.sub("", line, count=1)) != line:
            found.guessed(guess, number)
            line = rest
    return line


def without_notes(found: WordList, number: int, text: str) -> str:
    """The word without "(n.)", "[qch]" or a pronunciation, unless that is all there is."""
    if (word := _NOTE.sub("", text).strip()) == text or not has_letters(word):
        return text
    found.guessed(_TIDIED, number)
    return word


def tidy(found: WordList, number: int, text: str) -> str:
    """The word without quotation marks, emphasis, list punctuation, "(n.)" or "[notes]"."""
    if _ONLY_WORDS.fullmatch(text):
        return text
    listed = text.strip(",; ")
    word = without_notes(found, number, listed)
    if "*" not in word.rstrip("*"):  # A footnote mark, and not one half of **emphasis**.
        word = word.rstrip("*")
    if word.count('"') == 1:
        word = word.strip('"')
    if word.endswith((".", ":")) and word[:-1].isalpha():
        word = word[:-1]
    for pair in _PAIRS:
        if len(word) > 2 and word[0] + word[-1] == pair:
            word = word.strip(pair + " ")
    if word and word != listed:
        found.guessed(_TIDIED, number)
    return word or text
