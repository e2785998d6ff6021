"""Whether a player could win an entry, and its form as a keyboard types it."""

import re
import unicodedata
from functools import lru_cache

from games.core.wording import tr, trc, trn
from games.words.letters import is_letter, scripts_of
from games.words.lines import visible
from games.words.model import (
    MAX_ENTRY_LENGTH,
    NO_LETTERS,
    Batch,
    Guess,
    WordList,
)

# Letters of these scripts look alike, so no player could tell which keyboard a blank needs.
# Words made only of one script's everyday letters, given here, need none of the slower checks.
_LOOK_ALIKE_SCRIPTS = {"LATIN": "A-Za-zÀ-ÖØ-öø-ıĴ-ž", "GREEK": "ΆΈ-ΊΌΎ-ΡΣ-ώ", "CYRILLIC": "Ѐ-џ"}
# Ligatures, full-width letters, and the shapes of Arabic letters that a PDF holds.
_LIGATURES = "[Ĳĳ\ufb00-\ufb06\ufb50-\ufdf9\ufe80-\ufefc\uff01-\uff5e]"
_TYPOGRAPHY = str.maketrans("’‘´`‐‑_", "''''-- ", "\N{ARABIC TATWEEL}")

TOO_LONG = trn("longer than {count} character", "longer than {count} characters", MAX_ENTRY_LENGTH)
MIXED = trc("why a line was skipped", "mixes alphabets that look alike")
LOST = trc("why a line was skipped", "holds a character that was lost in an earlier conversion")
_LOSSES: dict[str, Guess] = {
    TOO_LONG: Guess(
        lambda line: trn(
            "Skipped entries longer than {count} character, first on line {line}; "
            "editing the list changes that.",
            "Skipped entries longer than {count} characters, first on line {line}; "
            "editing the list changes that.",
            MAX_ENTRY_LENGTH,
            line=line,
        ),
        (),
    ),
    MIXED: Guess(
        lambda line: tr(
            "Skipped entries that mix look-alike alphabets, first on line {line}; "
            "editing the list changes that.",
            line=line,
        ),
        (),
    ),
    LOST: Guess(
        lambda line: tr(
            "Skipped entries with a letter lost in conversion, first on line {line}; "
            "editing the list changes that.",
            line=line,
        ),
        (),
    ),
}


def regular(word: str) -> str:
    """The word as a keyboard types it, whatever a word processor or a PDF made of it."""
    plain = re.sub(_LIGATURES, lambda found: unicodedata.normalize("NFKC", found[0]), word)
    return one_line(plain.translate(_TYPOGRAPHY))


def fault(word: str) -> str | None:
    """Why nobody could play `word`, or None if they can."""
    if len(word) > MAX_ENTRY_LENGTH:
        return TOO_LONG
    if not any(map(is_letter, word)):
        return NO_LETTERS
    if "\ufffd" in word:
        return LOST
    if len(scripts_of(word).intersection(_LOOK_ALIKE_SCRIPTS)) > 1:
        return MIXED
    return None


def playable(batch: Batch, found: WordList) -> list[str]:
    """The words, made regular. One that is skipped becomes "", so the lists stay side by side."""
    words = list(batch.words)
    short = max(map(len, words)) <= MAX_ENTRY_LENGTH
    text = "\n".join(words) + "\n"
    # A pattern for all three scripts takes a start several milliseconds to compile.
    scripts = ["A-Za-z"] if text.isascii() else _LOOK_ALIKE_SCRIPTS.values()
    one = "|".join(f"[{own}][{own}0-9'-]*+(?: [{own}0-9'-]++)*+" for own in scripts)
    if short and text.count("\n") == len(words) and re.fullmatch(f"(?:(?:{one})\n)*+", text):
        return words
    is_everyday = re.compile(one).fullmatch
    for at, text in enumerate(batch.words):
        if len(text) > MAX_ENTRY_LENGTH or not is_everyday(text):
            words[at], reason = _checked(text[: 8 * MAX_ENTRY_LENGTH])
            if reason:
                words[at] = ""
                found.skipped.add(batch.lines[at], text, reason)
            if reason in _LOSSES:
                found.guessed(_LOSSES[reason], batch.lines[at])
    return words


@lru_cache(maxsize=256)  # What is unusual in a list is often repeated.
def _checked(text: str) -> tuple[str, str | None]:
    word = regular(text)
    return word, fault(word)


def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", visible(text)).strip()
