"""Argument handling that every command shares."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from inspect import Parameter, Signature, signature
from itertools import islice
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from games.core.errors import InvalidOption
from games.core.options import Options, Place
from games.core.text import shorten
from games.core.wording import flag_for, one_of, tr
from games.terminal.language import best_language, speak_in
from games.terminal.streams import is_ascii_only

HELP_FLAGS = ["-h", "-help", "--help"]
# Without this metavar, help shows a flag that has no value as taking a <bool>.
_NO_VALUE = " "

# What --interface named, also for a command that has no such flag of its own.
interface_asked: list[str | None] = [None]

# A command's name, and a function that imports it.
CommandEntry = tuple[str, Callable[[], typer.Typer]]
Callback = Callable[..., None]
Decorator = Callable[[Callback], Callback]


def switch(name: str, help: str, hidden: bool = False) -> Any:
    return typer.Option(name, metavar=_NO_VALUE, help=help, hidden=hidden)


def takes(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help)


def _hand_down(context: typer.Context, code: str | None) -> str | None:
    """One given before the command counts too. It holds at once, for the refusals of options."""
    if context.parent:
        code = code or interface_asked[0]
        if code:
            speak_in(best_language(code))
    interface_asked[0] = code
    return code


Interface = Annotated[
    str | None,
    typer.Option(
        "--interface",
        metavar="CODE",
        help="The language of the menus and messages, such as es.",
        callback=_hand_down,
    ),
]
Seed = Annotated[int | None, takes("--seed", "N", "Repeat a run: same seed, same choices.")]
Plain = Annotated[bool, switch("--plain", "Play line by line, not full screen.")]
Spoken = Annotated[bool, switch("--spoken", "Use short sentences, for a screen reader.")]
Player = Annotated[str | None, takes("--player", "NAME", "Only this player's games.")]
Json = Annotated[bool, switch("--json", "Print JSON, for scripts.")]
Csv = Annotated[bool, switch("--csv", "Print CSV, for a spreadsheet.")]


class App(typer.Typer):
    def add(self, *uses: str, name: str | None = None, help: str | None = None) -> Decorator:
        """Make a command, whose help ends with these examples of its use."""
        return self.command(name, cls=Command, help=help, epilog=examples(*uses))


def new_app() -> App:
    return App(
        cls=_Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": HELP_FLAGS},
    )


def flag(options: type[Options], key: str, place: Place | None = None) -> Any:
    """The flag for one of a game's options. The options class itself checks the value.

    Where it has no use it is left out of the help, and is still accepted.
    """
    setting = options.settings()[key].at(place)
    hidden = place in setting.not_in
    if setting.kind is bool:
        # One that is neither on nor off by default has a flag for each.
        off = f"/{flag_for(f'no_{key}')}" * (options.defaults()[key] is None)
        return switch(flag_for(key) + off, setting.help, hidden)
    choices = f" Choose {one_of(setting.typed_choices)}." if setting.choices else ""
    return typer.Option(
        *setting.aliases,
        flag_for(key),
        metavar=setting.metavar,
        help=f"{setting.help}{choices}",
        hidden=hidden,
    )


def with_options(options: type[Options], *keys: str, place: Place | None = None) -> Decorator:
    """Give a command a flag for each of these options, or for all. They reach its `**` argument."""
    settings, defaults = options.settings(), options.defaults()

    def add_flags(command: Callback) -> Callback:
        own = [p for p in signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD]
        flags = [
            Parameter(
                key,
                Parameter.KEYWORD_ONLY,
                default=None if settings[key].follows else defaults[key],
                annotation=Annotated[settings[key].kind | None, flag(options, key, place)],
            )
            for key in keys or settings
            if "command" not in settings[key].not_in
        ]
        every = [*flags, *(each.replace(kind=Parameter.KEYWORD_ONLY) for each in own)]
        vars(command)["__signature__"] = Signature(every)
        command.__annotations__ = {each.name: each.annotation for each in every}
        return command

    return add_flags


def examples(*commands: str) -> str:
    return "\n".join(("Examples:", *(f"  {command}" for command in commands)))


def write_json_list(items: Iterator[object]) -> None:
    """With no line end. A batch at a time, since a dictionary's report is many times its size."""
    comma = ""
    print("[", end="")
    while batch := list(islice(items, 1000)):
        print(comma, json.dumps(batch, ensure_ascii=is_ascii_only())[1:-1], sep="", end="")
        comma = ", "
    print("]", end="")


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=is_ascii_only()))


def print_csv(text: str) -> None:
    """In UTF-8, whatever the terminal's encoding, since it is for a file."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="replace"))


def check_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise InvalidOption(
            tr("Choose one of {first} and {second}.", first="--json", second="--csv")
        )


def _without_value(flag: TyperOption | None) -> TyperOption | None:
    if flag:
        flag.metavar = _NO_VALUE
    return flag


class Command(TyperCommand):
    """Names two likely slips that the parser would misread or explain badly."""

    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _without_value(super().get_help_option(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        known = [name for parameter in self.get_params(ctx) for name in parameter.opts]
        for word in args:
            # "-games" would be read as "-g ames".
            if re.fullmatch(r"-[a-z][a-z-]+", name := word.partition("=")[0]) and name not in known:
                from difflib import get_close_matches

                near = get_close_matches(name, known, n=1)
                ctx.fail(f"No such option: {name}." + (f" Did you mean {near[0]}?" if near else ""))
        ctx.allow_extra_args = True
        if extra := super().parse_args(ctx, args):
            is_list = "-g" in known and extra[-1].lower().endswith(".txt")
            advice = " Name one word list after -g, in quotes if it has spaces." if is_list else ""
            ctx.fail(f"Unexpected extra argument: {shorten(' '.join(extra))}.{advice}")
        return []


class _Group(TyperGroup):
    def get_help_option(self, ctx: Any) -> TyperOption | None:
        return _without_value(super().get_help_option(ctx))


class _LazyCommands(Mapping[str, Any]):
    def __init__(self, entries: Callable[[], Iterable[CommandEntry]]) -> None:
        self._entries = entries
        self._built: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._built:
            if not (load := next((load for at, load in self._entries() if at == name), None)):
                raise KeyError(name)
            self._built[name] = typer.main.get_command(load())
            self._built[name].name = name
        return self._built[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._entries())

    def __len__(self) -> int:
        return sum(1 for _ in self._entries())

    def __bool__(self) -> bool:
        return True


def lazy_group(entries: Callable[[], Iterable[CommandEntry]]) -> type[TyperGroup]:
    """A group whose commands are imported only when they are used."""

    class LazyGroup(_Group):
        def __init__(self, **settings: Any) -> None:
            super().__init__(**{**settings, "commands": _LazyCommands(entries)})

    return LazyGroup
