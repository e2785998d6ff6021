"""Keeping the entries that a player can win, once each."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable

from games.core.text import counted
from games.hangman.letters import is_letter, scripts_of
from games.hangman.wordlist.entries import Entry
from games.hangman.wordlist.model import MAX_ENTRY_LENGTH, Skipped, WordList

# Letters of these scripts look alike, so no player could tell which keyboard a blank needs.
_LOOK_ALIKE_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC"}
# After these, 's is short for "is" or "us".
_CONTRACTED = frozenset(
    (
        "it",
        "let",
        "he",
        "she",
        "that",
        "there",
        "here",
        "what",
        "who",
        "where",
        "when",
        "why",
        "how",
    )
)
# A word in one alphabet needs none of the slower checks, and a dictionary has millions of them.
_PLAIN_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ıĴ-ž][A-Za-zÀ-ÖØ-öø-ıĴ-ž'-]*|[Ѐ-џ]+|[ΆΈ-ΊΌΎ-ΡΣ-ώ]+")
_LIGATURES = re.compile("[Ĳĳ\ufb00-\ufb06\uff01-\uff5e]")
_TYPOGRAPHY = str.maketrans("’‘´`‐‑_", "''''-- ")

TOO_LONG = f"longer than {MAX_ENTRY_LENGTH} characters"
MIXED = "mixes alphabets that look alike"
POSSESSIVE = "possessive of a listed word"


def sift(
    entries: Iterable[Entry], headings: dict[int, str], found: WordList, *, possessives: bool
) -> None:
    """Fill `found` with the usable entries, and with the reason for each of the others."""
    words: dict[str, str] = {}
    owners: list[tuple[int, str]] = []
    starts = sorted(headings)
    for index, text, hint, category in entries:
        word = text
        if len(word) > MAX_ENTRY_LENGTH or not _PLAIN_WORD.fullmatch(word):
            word = regular(word)
            if reason := fault(word):
                found.skipped.append(Skipped(index + 1, text, reason))
                continue
        key = word if word.islower() else word.lower()
        if key in words:
            found.skipped.append(Skipped(index + 1, text, "duplicate"))
            word = words[key]
        else:
            words[key] = word
            if key[-2:] == "'s" and not possessives and not hint:
                owners.append((index, key))
        if hint:
            found.hints.setdefault(word, " ".join(hint.split()))
        if not category and starts and starts[0] < index:
            category = headings[starts[bisect(starts, index) - 1]]
        if category:
            found.categories.setdefault(category, []).append(word)

    for index, key in owners:
        if key[:-2] in words and key[:-2] not in _CONTRACTED:
            found.skipped.append(Skipped(index + 1, words.pop(key), POSSESSIVE))
    found.words = list(words.values())
    for name, members in found.categories.items():
        found.categories[name] = [word for word in dict.fromkeys(members) if word.lower() in words]
    found.skipped.sort()
    _note_losses(found)


def regular(word: str) -> str:
    """The word as a keyboard types it, whatever a word processor or a PDF made of it."""
    plain = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), word)
    return " ".join(unicodedata.normalize("NFC", plain).translate(_TYPOGRAPHY).split())


def fault(word: str) -> str | None:
    """Why nobody could play `word`, or None if they can."""
    if len(word) > MAX_ENTRY_LENGTH:
        return TOO_LONG
    if not any(map(is_letter, word)):
        return "no letters"
    if "\ufffd" in word:
        return "holds a character that was lost in an earlier conversion"
    if len(scripts_of(word) & _LOOK_ALIKE_SCRIPTS) > 1:
        return MIXED
    return None


def _note_losses(found: WordList) -> None:
    reasons = [skipped.reason for skipped in found.skipped]
    for reason in (TOO_LONG, MIXED):
        if count := reasons.count(reason):
            found.notes.append(f"Skipped {counted(count, 'entry', 'entries')}: {reason}.")
    if count := reasons.count(POSSESSIVE):
        found.notes.append(f"Skipped {counted(count, 'possessive')}; --layout lines keeps them.")
