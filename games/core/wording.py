"""Sentences that name a setting or a command, for each front end to word in its own way."""

from collections.abc import Mapping
from typing import NamedTuple, Self


class Mention(NamedTuple):
    """A setting, such as ("layout", "words"), or a command, such as ("/solve", "WORD")."""

    name: str
    value: str = ""

    @property
    def is_command(self) -> bool:
        return self.name.startswith("/")

    def as_typed(self) -> str:
        return f"{self.name if self.is_command else flag_for(self.name)} {self.value}".rstrip()

    def as_labelled(self, labels: Mapping[str, str]) -> str:
        if self.is_command or not self.value:
            return labels[self.name]
        return f'"{labels.get(self.as_typed(), self.value)}" under {labels[self.name]}'


class Aside(NamedTuple):
    """Advice that only a shell can follow, and what to say in its place anywhere else."""

    typed: str
    elsewhere: str = ""

    @property
    def needs_shell(self) -> bool:
        """Otherwise it is about a command that is typed in a game, such as /undo."""
        return "--" in self.typed or "games " in self.typed


class Sentence(str):
    """As a string it is what the command line says, and `reword` gives any other wording.

    An f-string keeps only the string, so build a longer sentence with `Sentence` too.
    """

    parts: tuple[str | Mention | Aside, ...]

    def __new__(cls, *parts: str | Mention | Aside) -> Self:
        flat = tuple(each for part in parts for each in getattr(part, "parts", (part,)))
        sentence = super().__new__(cls, "".join(map(_as_typed, flat)))
        sentence.parts = flat
        return sentence


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def reword(text: str, labels: Mapping[str, str], takes_commands: bool = False) -> str:
    """`text` for a front end that has these labels for its settings and commands.

    One that `takes_commands`, typed in a game, keeps the advice about them.
    """
    if not isinstance(text, Sentence):
        return text
    return "".join(
        part.typed
        if takes_commands and isinstance(part, Aside) and not part.needs_shell
        else _as_labelled(part, labels)
        for part in text.parts
    )


def _as_typed(part: str | Mention | Aside) -> str:
    if isinstance(part, Mention):
        return part.as_typed()
    return part.typed if isinstance(part, Aside) else part


def _as_labelled(part: str | Mention | Aside, labels: Mapping[str, str]) -> str:
    if isinstance(part, Mention):
        return part.as_labelled(labels) if part.name in labels else part.as_typed()
    return part.elsewhere if isinstance(part, Aside) else part
