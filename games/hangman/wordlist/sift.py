"""Keeping the entries that a player can win, once each.

Each test is a tight pass over the whole list that picks out the few entries that need a closer
look. One loop with every test in it takes twice as long on a dictionary.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import compress, count, repeat
from operator import not_

from games.core.text import counted
from games.hangman.letters import is_letter, scripts_of
from games.hangman.wordlist.entries import Entries
from games.hangman.wordlist.model import MAX_ENTRY_LENGTH, WordList

# Letters of these scripts look alike, so no player could tell which keyboard a blank needs.
# A word made only of one script's everyday letters, given here, needs none of the slower checks.
_LOOK_ALIKE_SCRIPTS = {"LATIN": "A-Za-zÀ-ÖØ-öø-ıĴ-ž", "GREEK": "ΆΈ-ΊΌΎ-ΡΣ-ώ", "CYRILLIC": "Ѐ-џ"}
# After these, 's is short for "is" or "us".
_CONTRACTED = {"it", "let", "he", "she", "that", "there", "here"}
_CONTRACTED |= {"what", "who", "where", "when", "why", "how"}
_LIGATURES = re.compile("[Ĳĳ\ufb00-\ufb06\uff01-\uff5e]")
_TYPOGRAPHY = str.maketrans("’‘´`‐‑_", "''''-- ")

TOO_LONG = f"longer than {MAX_ENTRY_LENGTH} characters"
MIXED = "mixes alphabets that look alike"
POSSESSIVE = "possessive of a listed word"
DUPLICATE = "duplicate"


def sift(entries: Entries, found: WordList, *, possessives: bool) -> None:
    """Fill `found` with the usable entries, and with the reason for each of the others."""
    words = entries.words.copy()
    reasons: dict[int, str] = {}
    for at in set(_unusual(words)):
        words[at] = regular(words[at])
        if reason := fault(words[at]):
            words[at], reasons[at] = "", reason

    # Most words are their own key, and sharing those strings saves much memory.
    keys = [word if word.islower() else word.lower() for word in words]
    _find_repeats(keys, entries.hints, reasons, possessives)
    for at in reasons:
        words[at] = ""

    found.words = list(filter(None, words))
    lines, texts = map(entries.lines.__getitem__, reasons), map(entries.words.__getitem__, reasons)
    found.skipped += zip(lines, texts, reasons.values(), strict=True)
    if entries.hints or entries.categories:
        # A duplicate is no second entry, but its hint and its category go to the first.
        kept = {key: word for key, word in zip(keys, words, strict=True) if word}
        _annotate(entries, [kept.get(key, "") for key in keys], found)
    _note_losses(Counter(reasons.values()), found)


def _find_repeats(
    keys: list[str], hints: dict[int, str], reasons: dict[int, str], possessives: bool
) -> None:
    seen = {""}

    def admit(numbered: Iterable[tuple[int, str]]) -> None:
        for at, key in numbered:
            if key not in seen:
                seen.add(key)
            elif key:
                reasons[at] = DUPLICATE

    # Possessives go last, when every word that they might belong to has been seen.
    is_owner = list(map(str.endswith, keys, repeat("'s")))
    admit(compress(enumerate(keys), map(not_, is_owner)))
    for at in compress(count(), is_owner):
        word = keys[at][:-2]
        if possessives or word not in seen or word in _CONTRACTED or at in hints:
            admit([(at, keys[at])])
        else:
            reasons[at] = POSSESSIVE


def _unusual(words: list[str]) -> Iterator[int]:
    """The positions of the entries that may be more than the list's letters and apostrophes."""
    sample = "".join(words[:: len(words) // 20 + 1])[:1000]
    letters = max(_LOOK_ALIKE_SCRIPTS.values(), key=lambda own: len(re.findall(f"[{own}]", sample)))
    text = "\n" + "\n".join(words)
    for pattern in (f"[^{letters}'\n].*", "\n'"):
        at, done = -1, 0
        for match in re.finditer(pattern, text):
            at += text.count("\n", done, match.end())
            done = match.end()
            yield at
    if max(map(len, words), default=0) > MAX_ENTRY_LENGTH:
        yield from (at for at, word in enumerate(words) if len(word) > MAX_ENTRY_LENGTH)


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
    if len(scripts_of(word).intersection(_LOOK_ALIKE_SCRIPTS)) > 1:
        return MIXED
    return None


def _annotate(entries: Entries, words: list[str], found: WordList) -> None:
    for at, hint in entries.hints.items():
        if words[at]:
            found.hints.setdefault(words[at], " ".join(hint.split()))
    members: dict[str, dict[str, None]] = {}
    for at, category in sorted(entries.categories.items()):
        if words[at]:
            members.setdefault(category, {})[words[at]] = None
    found.categories = {category: list(unique) for category, unique in members.items()}


def _note_losses(reasons: Counter[str], found: WordList) -> None:
    for reason in (TOO_LONG, MIXED):
        if reasons[reason]:
            found.notes.append(f"Skipped {counted(reasons[reason], 'entry', 'entries')}: {reason}.")
    if reasons[POSSESSIVE]:
        skipped = counted(reasons[POSSESSIVE], "possessive")
        found.notes.append(f"Skipped {skipped}; --layout lines would keep them.")
