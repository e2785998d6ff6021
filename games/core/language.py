"""A reader's language: its gettext catalogue, and phrases put into it."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, TypeVar

from games.core.wording import Advice, Phrase, Series, strung, trc

Worded = TypeVar("Worded")

# Each CODE.po here is built into CODE.mo, and into CODE.json for the scripts of the pages.
CATALOGUES = Path(__file__).parents[1] / "locales"
_OWN_NAME = trc("the name of this language, in this language", "English")
_THOUSANDS = trc("between the thousands of a number", ",")
_YES = trc("typed answers that mean yes, in lower case with spaces between", "y yes")
_NO = trc("typed answers that mean no, in lower case with spaces between", "n no")


class Language:
    def __init__(self, code: str = "en", catalogue: NullTranslations | None = None) -> None:
        self.code, self._catalogue = code, catalogue

    @property
    def name(self) -> str:
        return self.word(_OWN_NAME)

    def word(self, value: Worded) -> Worded:
        """With every phrase in it, at any depth of tuples, lists and dicts, as a plain string."""
        worded: Worded = self._word(value, self._catalogue) if self._catalogue else value
        return worded

    def yes_or_no(self, typed: str) -> bool | None:
        """The English answers work beside the language's own."""
        answer = typed.strip().lower()
        for yes, no in (self.word((_YES, _NO)), (_YES, _NO)):
            if answer in (*yes.split(), *no.split()):
                return answer in yes.split()
        return None

    def _word(self, value: Any, catalogue: NullTranslations) -> Any:
        if isinstance(value, Phrase):
            return self._phrase(value, catalogue)
        if isinstance(value, dict):
            return {key: self._word(each, catalogue) for key, each in value.items()}
        if not isinstance(value, tuple | list):
            return value
        items = [each if type(each) in _PLAIN else self._word(each, catalogue) for each in value]
        return getattr(value, "_make", type(value))(items)

    def _phrase(self, phrase: Phrase, catalogue: NullTranslations) -> str:
        if isinstance(phrase, Advice):
            return self.word(phrase.typed)
        if isinstance(phrase, Series):
            return strung(
                self.word(phrase.items or ("",)), *self.word((phrase.between, phrase.last))
            )
        values = self.word(dict(phrase.values))
        if phrase.many:
            template = catalogue.ngettext(phrase.template, phrase.many, count := values["count"])
            values["count"] = f"{count:,}".replace(",", self.word(_THOUSANDS))
        elif phrase.context:
            template = catalogue.pgettext(phrase.context, phrase.template)
        else:
            template = catalogue.gettext(phrase.template)
        return template.format_map(values) if values else template


ENGLISH = Language()
_PLAIN = (str, int, float, bool, type(None))


def codes(folder: Path = CATALOGUES) -> list[str]:
    """English, and each language that has a catalogue."""
    return [ENGLISH.code, *sorted(path.stem for path in folder.glob("*.mo"))]


def best_code(tags: Iterable[str], known: Iterable[str]) -> str:
    """For the first of these tags, such as es-MX or de_AT.UTF-8, that is known. Or English."""
    by_key = {code.lower(): code for code in known}
    for tag in tags:
        language, *rest = re.split(r"[-_.@]", tag.strip().lower())
        for key in ("_".join((language, *rest[:1])), language):
            if key in by_key:
                return by_key[key]
    return ENGLISH.code


@cache
def load(code: str, folder: Path = CATALOGUES) -> Language:
    """`code` is one of `codes`."""
    if code == ENGLISH.code:
        return ENGLISH
    with (folder / f"{code}.mo").open("rb") as file:
        return Language(code, GNUTranslations(file))
