"""The base of each game's options: the defaults, choices and limits of every front end."""

import re
from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, Literal, NamedTuple, Self

from games.core.errors import InvalidOption
from games.core.text import shorten
from games.core.wording import Mention, advice, one_of, tr, trc

# Where options are offered.
Place = Literal["command", "menu", "page", "room"]


class Programs(NamedTuple):
    pattern: str
    # As the help shows them, such as "FILE.py".
    forms: tuple[str, ...]


class Setting(NamedTuple):
    """What a command line, a menu or a page needs in order to offer one option."""

    label: str
    help: str
    kind: type = str
    choices: tuple[str, ...] = ()
    # For a setting with no fixed choices: values that a menu offers before anything is typed.
    examples: tuple[str, ...] = ()
    limits: tuple[float, float] | None = None
    # What a menu calls a choice or an example, where the value itself would not be understood.
    words: Mapping[str, str] = {}
    # What a menu says of it, if `help` speaks of the values as they are typed.
    about: str = ""
    # What to call the value None.
    unset: str = trc("no limit is chosen for a setting", "any")
    # The setting has a meaning only while this other one has one of these values.
    needs: tuple[str, tuple[str, ...]] | None = None
    # What a form calls typing a value that is not among the examples.
    other: str = tr("something else")
    # In a form, choosing a value puts these other settings back to their defaults.
    resets: tuple[str, ...] = ()
    # Where it does not belong, and the only choices that a room has.
    not_in: tuple[Place, ...] = ()
    in_room: tuple[str, ...] = ()
    # Whether a game that is under way can take a change, and whether it then counts as helped.
    live: bool = False
    helps: bool = False
    # Whether `from_keys` is given None when the flag is left out, to choose by the other flags.
    follows: bool = False
    # On the command line: what stands for the value in the help, and other names for the flag.
    metavar: str = "NAME"
    aliases: tuple[str, ...] = ()
    # Beyond the choices: values that start a program, which only the command line may give.
    programs: Programs | None = None

    @property
    def typed_choices(self) -> tuple[str, ...]:
        return (*self.choices, *(self.programs.forms if self.programs else ()))

    def at(self, place: Place | None) -> "Setting":
        """As it is offered there."""
        is_narrowed = place == "room" and self.in_room
        return self._replace(choices=self.in_room, help=self.about) if is_narrowed else self

    def names_program(self, value: object) -> bool:
        return bool(self.programs and re.fullmatch(self.programs.pattern, str(value)))

    def applies(self, values: Mapping[str, object]) -> bool:
        return self.needs is None or values.get(self.needs[0]) in self.needs[1]


def labels_of(settings: Mapping[str, Setting]) -> dict[str, str]:
    """What a form calls each setting, by its key, and each choice, by its flag and value."""
    return {key: setting.label for key, setting in settings.items()} | {
        str(Mention(key, value)): words
        for key, setting in settings.items()
        for value, words in setting.words.items()
    }


def option(default: Any, label: str, help: str, key: str = "", **more: Any) -> Any:
    """`more` is the rest of its Setting. `key` names the option in flags, forms and saved games,
    where the field's name does not."""
    setting = Setting(label, help, **{"kind": str if default is None else type(default), **more})
    return field(default=default, metadata={"setting": setting, "key": key})


@dataclass(frozen=True)
class Options:
    def __post_init__(self) -> None:
        values, defaults = self.as_dict(), self.defaults()
        for key, setting in self.settings().items():
            value = values[key]
            if value == defaults[key] or setting.names_program(value):
                continue
            if setting.choices and value not in setting.choices:
                raise _not_among(
                    key, advice(one_of(setting.typed_choices), one_of(setting.choices)), value
                )
            if setting.limits and not setting.limits[0] <= value <= setting.limits[1]:
                low, high = (f"{limit:g}" for limit in setting.limits)
                raise InvalidOption(
                    tr(
                        "{setting} must be from {low} to {high}, not '{value}'.",
                        low=low,
                        high=high,
                        **_refused(key, value),
                    )
                )
            if setting.needs and not setting.applies(values):
                other, allowed = setting.needs
                if self.settings()[other].names_program(values[other]):
                    continue
                raise InvalidOption(
                    tr(
                        "{setting} needs {other}.",
                        setting=Mention(key),
                        other=Mention(other, one_of(allowed)),
                    )
                )

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        return {key: each.metadata["setting"] for key, each in _fields(cls).items()}

    @classmethod
    def labels(cls) -> dict[str, str]:
        return labels_of(cls.settings())

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {key: each.default for key, each in _fields(cls).items()}

    @classmethod
    def from_keys(cls, values: Mapping[str, Any]) -> Self:
        """Options exactly as given, so that one which does not apply is refused."""
        known = _fields(cls)
        return cls(**{known[key].name: value for key, value in values.items()})

    @classmethod
    def from_form(cls, form: Mapping[str, Any]) -> Self:
        """Options from a menu, a page or a saved game.

        Numbers may come as text. An empty value, or one that does not apply, means the default.
        """
        form = {**cls.defaults(), **{key: v for key, v in form.items() if v not in (None, "")}}
        values = {}
        for key, setting in cls.settings().items():
            if setting.names_program(form[key]):
                raise _not_among(key, one_of(setting.choices), form[key])
            if form[key] is not None and setting.applies(form):
                try:
                    values[key] = setting.kind(form[key])
                except (ValueError, TypeError, OverflowError):
                    refused = _refused(key, form[key])
                    raise InvalidOption(
                        tr("{setting} must be a whole number, not '{value}'.", **refused)
                        if setting.kind is int
                        else tr("{setting} must be a number, not '{value}'.", **refused)
                    ) from None
        return cls.from_keys(values)

    @classmethod
    def revised(cls, form: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """The form with these changes, less whatever they leave without a meaning."""
        settings, defaults = cls.settings(), cls.defaults()
        chosen = (k for k, value in changes.items() if k in settings and value not in (None, False))
        resets = {other: defaults[other] for key in chosen for other in settings[key].resets}
        return {**form, **resets, **changes}

    @property
    def people(self) -> int:
        """How many may give their names."""
        return 1

    def distinctive(self) -> dict[str, Any]:
        """The values that make this another game than the usual one. No new default is in it."""
        settings, defaults = self.settings(), self.defaults()
        return {
            k: v for k, v in self.as_dict().items() if v != defaults[k] and not settings[k].live
        }

    def as_dict(self) -> dict[str, Any]:
        return {key: getattr(self, each.name) for key, each in _fields(type(self)).items()}


# A menu asks for them hundreds of times before its first frame.
_FIELDS: dict[type[Options], dict[str, Field[Any]]] = {}


def _fields(options: type[Options]) -> dict[str, Field[Any]]:
    if options not in _FIELDS:
        _FIELDS[options] = {each.metadata["key"] or each.name: each for each in fields(options)}
    return _FIELDS[options]


def _refused(key: str, value: object) -> dict[str, object]:
    return {"setting": Mention(key), "value": shorten(str(value))}


def _not_among(key: str, choices: str, value: object) -> InvalidOption:
    refused = _refused(key, value)
    return InvalidOption(
        tr("{setting} must be {choices}, not '{value}'.", choices=choices, **refused)
    )
