"""Keeping a clue from giving its word away. It may be an example sentence with the word in it."""

from itertools import accumulate, takewhile

from games.words.letters import Keys, cells, is_letter, is_sign, script, signed

# These put no space between words, or join particles on, so a word may start and end anywhere.
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
# The letters of the articles, conjunctions and prepositions that are written as part of a word.
_PREFIX_LETTERS = "והבכלמש" + "الوفبكک"
# A longer word gives itself away in "rabbits" too; "a" or "an" would blank half the sentence.
_SHORTEST_STEM = 4
_TYPOGRAPHY = str.maketrans("’‘´`ʼ‐‑–-\u200c", "'''''     ")


def without_answer(clue: str, word: str, keys: Keys) -> str:
    """`clue` with ___ for the word, whatever its case, accents and apostrophes."""
    keys = keys._replace(accents="fold")
    shown = cells(clue)
    spelt = [signed(cell, keys).translate(_TYPOGRAPHY) for cell in shown]
    answer = [signed(cell, keys).translate(_TYPOGRAPHY) for cell in cells(word.strip(".!?¿¡ "))]
    text, wanted = "".join(spelt), "".join(answer)
    parts, resume = [], 0
    for start, offset in enumerate(accumulate(map(len, spelt[:-1]), initial=0)):
        end = start + len(answer)
        found = start >= resume and text.startswith(wanted, offset)
        if found and _is_a_word(wanted, spelt[:start], text[offset + len(wanted) :][:1]):
            parts += [*shown[resume:start], "___"]
            resume = end
    return "".join((*parts, *shown[resume:]))


def _is_a_word(answer: str, before: list[str], following: str) -> bool:
    own = script(next(filter(is_letter, answer)))
    if own in _UNSPACED:
        return True

    def joins(cell: str) -> bool:
        return cell[0].isdigit() or (
            script(cell[0]) == own and (is_letter(cell[0]) or is_sign(cell[0]))
        )

    if not all(cell in _PREFIX_LETTERS for cell in takewhile(joins, reversed(before))):
        return False
    # Hebrew and Arabic leave their vowels out, so three letters are a whole stem.
    stem = _SHORTEST_STEM - (own in ("HEBREW", "ARABIC"))
    return len(answer) >= stem or not following or not joins(following)
