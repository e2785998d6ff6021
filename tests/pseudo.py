"""A language of long words with no Latin letter, in which English that was left stands out."""

import re
from gettext import NullTranslations

from games.core.language import Language

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "аъсдефгнїјкłмпорԛяѕтцѵшхузАЪСДЕФГНЇЈКŁМПОРԚЯЅТЦѴШХУЗ",
)


def stretched(template):
    """Each word is a third longer, as German's are. What is typed stays as it is."""

    def word(found):
        text = found[0]
        return (
            text if text[0] in "{/-" else (text + text[-1] * (len(text) // 3)).translate(_LETTERS)
        )

    return re.sub(r"\{\w+\}|(?<!\w)(/|--)[a-z-]+|[A-Za-z]+", word, template)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return stretched(message)

    def pgettext(self, context, message):
        return stretched(message)

    def ngettext(self, one, many, count):
        return stretched(one if count == 1 else many)


PSEUDO = Language("qps", _Catalogue())


def english_in(text, *own):
    """The words of three Latin letters or more, but for commands, flags and these users' texts."""
    for each in sorted(own, key=len, reverse=True):
        text = re.sub(re.escape(each), " ", text, flags=re.IGNORECASE)
    return re.findall(r"[A-Za-z]{3,}", re.sub(r"(?<!\w)(/|--)[a-z-]+", " ", text))
