"""Phrases: whole sentences with named values, which stay data until a front end words them.

As a string a phrase is English, as the command line says it. So whatever is saved, compared or
sent as JSON is the same in any language. An f-string, `+` or `join` keeps only that string: put
phrases together with the functions here. `games.core.language` words them for a reader.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self


class Mention(NamedTuple):
    """A setting, such as ("layout", "words"), or a command, such as ("/solve", "WORD")."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        """As it is typed."""
        name = self.name if self.name.startswith("/") else flag_for(self.name)
        return f"{name} {self.value}".rstrip()


class Phrase(str):
    # What the catalogues know it by. `many` is the plural, which the value `count` chooses.
    template: str
    many = context = ""
    values: Mapping[str, Any]

    def __str__(self) -> Self:
        return self


class Series(Phrase):
    """Several in a row, with `between` between them and `last` before the last."""

    items: tuple[str, ...]
    between: Phrase
    last: Phrase


class Advice(Phrase):
    """One that names something to type, and what to say in its place where that cannot be typed."""

    typed: str
    elsewhere: str


def tr(template: str, /, **values: Any) -> Phrase:
    phrase = Phrase(template.format_map(values) if values else template)
    phrase.template, phrase.values = template, values
    return phrase


def trc(context: str, template: str, /, **values: Any) -> Phrase:
    """For words that mean something else in another place, or that say too little to translate."""
    phrase = tr(template, **values)
    phrase.context = context
    return phrase


def trn(one: str, many: str, count: int, /, **values: Any) -> Phrase:
    """Either form may show `{count}`."""
    phrase = Phrase((one if count == 1 else many).format(count=f"{count:,}", **values))
    phrase.template, phrase.many, phrase.values = one, many, {"count": count, **values}
    return phrase


def number(count: int) -> Phrase:
    """With its thousands marked as the reader's language does."""
    return trn("{count}", "{count}", count)


# Only what stands between the two underscores is used.
_COMMA = trc("two items of a list", "_, _")
_AND = trc("the last two items of a list", "_ and _")
_OR = trc("the last two of several choices", "_ or _")
_SPACE = trc("two sentences", "_ _")


def listed(items: Iterable[str]) -> Phrase:
    """As in "a, b, c". Like the next three, it leaves out any that is empty."""
    return _series(items, _COMMA, _COMMA)


def all_of(items: Iterable[str]) -> Phrase:
    return _series(items, _COMMA, _AND)


def one_of(items: Iterable[str]) -> Phrase:
    return _series(items, _COMMA, _OR)


def sentences(*items: str) -> Phrase:
    return _series(items, _SPACE, _SPACE)


def labelled(label: str, value: object) -> Phrase:
    return tr("{label}: {value}", label=label, value=value)


def full_stop(words: str) -> Phrase:
    return trc("a few words, read out as a sentence", "{words}.", words=words)


def advice(typed: str, elsewhere: str = "") -> Phrase:
    phrase = Advice(typed)
    phrase.typed, phrase.elsewhere = typed, elsewhere
    return phrase


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def strung(items: Iterable[str], between: str, last: str) -> str:
    *others, final = (*items,)
    return f"{between[1:-1].join(others)}{last[1:-1]}{final}" if others else str.__str__(final)


def reword(text: str, labels: Mapping[str, str], takes_commands: bool = False) -> str:
    """The same phrase for a front end that has these labels in place of flags and commands.

    One that `takes_commands`, typed in a game, keeps the advice about them.
    """

    def again(part: Any) -> Any:
        if isinstance(part, Mention) and part.name in labels:
            if part.name.startswith("/") or not part.value:
                return labels[part.name]
            value = labels.get(str(part), part.value)
            return tr('"{value}" under {setting}', value=value, setting=labels[part.name])
        return reword(part, labels, takes_commands) if isinstance(part, Phrase) else part

    if isinstance(text, Advice):
        needs_shell = "--" in text or "games " in text
        return again(text.typed if takes_commands and not needs_shell else text.elsewhere)  # type: ignore[no-any-return]
    if isinstance(text, Series):
        return _series(map(again, text.items), text.between, text.last)
    if not (isinstance(text, Phrase) and text.values):
        return text
    values = {name: again(value) for name, value in text.values.items()}
    if text.many:
        return trn(text.template, text.many, values.pop("count"), **values)
    return trc(text.context, text.template, **values)


def _series(items: Iterable[str], between: Phrase, last: Phrase) -> Phrase:
    kept = tuple(filter(None, items))
    phrase = Series(strung(kept or [""], between, last))
    phrase.items, phrase.between, phrase.last = kept, between, last
    return phrase
