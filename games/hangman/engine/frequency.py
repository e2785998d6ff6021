"""How common each letter is: what a list shows, tempered by what is usual in its script."""

from collections.abc import Mapping

from games.words.letters import is_letter, script

# Roughly commonest first, in the dictionary words of each script's most written language.
_USUAL_ORDER = {
    "LATIN": "eairtonslcudpmhgbfywkvxzjq",
    "GREEK": "αοιεστνρηκμπλυωγδχθφβξζψ",
    "CYRILLIC": "оаеинтрслвкпмудяыбзьгчйхжшюцщфэёъ",
    "HEBREW": "יוהמלרתאנבשדקעחפכסגטצז",
    "ARABIC": "اليمورنتبعدسفهكقحجشطصخزضغثذظ",
}
# The usual order counts for as much as this many letters of the list, or some 250 words. So
# "jazz, fizz, buzz" cannot make z look common, while a Polish dictionary can.
_USUAL_ORDER_WEIGHT = 2_000


def letter_weights(counts: Mapping[str, int]) -> dict[str, float]:
    """A weight for each letter counted and for the rest of its alphabet, commonest first."""
    weights = {key: float(count) for key, count in counts.items() if is_letter(key)}
    for name in {script(key) for key in weights}:
        # Squares fall off much as real frequencies do: 11% for the first of 26, 3% midway.
        rarest_first = reversed(_USUAL_ORDER.get(name, ""))
        shares = {key: place**2 for place, key in enumerate(rarest_first, start=1)}
        total = sum(shares.values())
        for key, share in shares.items():
            weights[key] = weights.get(key, 0) + _USUAL_ORDER_WEIGHT * share / total
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0])))
