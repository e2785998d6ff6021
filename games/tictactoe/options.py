"""Everything that can be chosen about a game of tic-tac-toe."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from games.core.errors import InvalidOption
from games.core.options import Options, Programs, option
from games.core.text import printable, shorten
from games.core.wording import Mention, tr, trc
from games.tictactoe.engine import LEVELS
from games.tictactoe.notation import USUAL_SIDE, parse_size
from games.tictactoe.state import TicTacToeState

ENGINE_PREFIX = "engine:"
_PROGRAMS = Programs(rf"(?s){ENGINE_PREFIX}.*|.+\.(?i:py)", ("FILE.py", f"{ENGINE_PREFIX}COMMAND"))
# "6x7, 5 in a row", with those words and that comma in any language.
_WITH_RUN = re.compile(r"(.*\d) *[,\uff0c/ ] *(\d{1,2})\D*")
_CLOCK = r"(\d*\.?\d+)(?: *\+ *(\d*\.?\d+))?"
_LONGEST = 600
NAMED_LEVELS = {
    "easy": trc("a level of the computer, as a label", "easy"),
    "medium": trc("a level of the computer, as a label", "medium"),
    "hard": trc("a level of the computer, as a label", "hard"),
}


def is_program(rival: str) -> bool:
    return bool(re.fullmatch(_PROGRAMS.pattern, rival))


def rival_name(rival: str) -> str:
    """What to call a level, a bot or an engine: "level 3", "bot.py" or "pbrain-rapfi"."""
    if rival.isdecimal():
        return tr("level {number}", number=rival)
    if not is_program(rival):
        return NAMED_LEVELS.get(rival, rival)
    without_folders = re.sub(r"""[^\s"']*[/\\]|["']""", "", rival.removeprefix(ENGINE_PREFIX))
    return printable(shorten(without_folders))


@dataclass(frozen=True)
class TicTacToeOptions(Options):
    vs: str = option(
        "human",
        tr("Opponent"),
        tr("Another person, or the computer, whose levels run from 1 to 8."),
        choices=("human", *LEVELS),
        words={"human": tr("another person"), **{level: rival_name(level) for level in LEVELS}},
        not_in=("room",),
        metavar="WHO",
        programs=_PROGRAMS,
    )
    play_as: str | None = option(
        None,
        trc("a setting: X or O", "Play as"),
        tr("Your side against the computer. Otherwise sides swap each round."),
        choices=("X", "O"),
        unset=tr("take turns"),
        needs=("vs", LEVELS),
        not_in=("room",),
        metavar="SIDE",
    )
    take_turns: bool = option(
        False,
        tr("Take turns to start"),
        tr("Two people swap sides each round, and each keeps their score."),
        needs=("vs", ("human",)),
        not_in=("command", "page", "room"),
    )
    size: str = option(
        "3",
        tr("Board"),
        "Rows by columns, such as 6x7, from 3 to 20 each way. "  # English: only in --help.
        "3, or 15 for renju and swap2.",
        examples=("3", "4", "15"),
        words={**{str(n): f"{n}x{n}" for n in range(3, 21)}, "15": tr("five in a row, 15x15")},
        about=tr('Your own has 3 to 20 rows and columns, as in "6x7" or "6x7, 5 in a row".'),
        other=trc("a board of another size", "your own"),
        resets=("connect",),
        follows=True,
        metavar="SIZE",
    )
    connect: int | None = option(
        None,
        trc("a setting: how many marks make a line", "In a row"),
        tr("How many in a row win. By default 3, 4 or 5, to suit the board."),
        kind=int,
        examples=("3", "4", "5", "6"),
        unset=trc("a setting is left to suit the board", "to suit"),
        metavar="K",
    )
    misere: bool = option(
        False,
        trc("a setting: the line loses", "Misère"),
        tr("Whoever makes the line loses."),
        resets=("exact", "renju", "swap2"),
    )
    exact: bool = option(
        False,
        trc("a setting: a longer line does not win", "Exact"),
        tr("A longer run does not win, as in standard gomoku."),
        resets=("misere", "renju"),
    )
    renju: bool = option(
        False,
        tr("Renju"),
        tr("Five in a row in which X may not make two threes, two fours or more than five."),
        resets=("misere", "exact", "connect"),
    )
    swap2: bool = option(
        False,
        tr("Swap2"),
        tr("Five in a row in which one player lays three stones, and the other chooses a side."),
        resets=("misere", "connect"),
    )
    clock: str | None = option(
        None,
        tr("Clock"),
        tr("Each side's minutes, plus the seconds that a move adds, as in 5+3."),
        examples=("1+0", "3+2", "5+3", "10+5", "30+30"),
        unset=trc("no clock", "none"),
        metavar="MINUTES+SECONDS",
    )
    rows_from: str | None = option(
        None,
        trc("a setting: the edge where row 1 is", "Rows from"),
        "Where row 1 is; at the top by default.",  # English: only in --help.
        choices=("top", "bottom"),
        words={"top": trc("where row 1 is", "top"), "bottom": trc("where row 1 is", "bottom")},
        about=tr("Where row 1 is. In five in a row it is usually at the bottom."),
        unset=trc("a setting is left to suit the board", "to suit"),
        live=True,
        metavar="EDGE",
    )
    think: float = option(
        1.0,
        tr("Thinking time"),
        tr("Seconds that the computer may take for a move or a hint."),
        examples=("0.2", "1.0", "3.0", "10.0"),
        limits=(0.01, 600),
        not_in=("room",),
        live=True,
        metavar="SECONDS",
    )
    # The page has drawings of its own for the marks.
    symbols: str = option(
        "X,O",
        trc("a setting: what stands for X and O", "Marks"),
        tr("The two players' marks, with a comma between."),
        examples=("X,O", "❌,⭕", "🐱,🐶", "●,○"),
        not_in=("page",),
        metavar="A,B",
    )
    colors: str | None = option(
        None,
        tr("Colours"),
        tr("The two players' colours: names such as {example}, or #rrggbb.", example="blue,yellow"),
        examples=("blue,yellow", "magenta,cyan"),
        words={"blue,yellow": tr("blue and yellow"), "magenta,cyan": tr("magenta and cyan")},
        unset=trc("colours", "the theme's"),
        not_in=("page",),
        metavar="A,B",
    )

    def __post_init__(self) -> None:
        if self.play_as:
            object.__setattr__(self, "play_as", self.play_as.upper())
        super().__post_init__()
        if self.swap2 and (self.misere or self.connect not in (None, 5)):
            raise InvalidOption(
                tr("{setting} is for a game that five in a row wins.", setting=Mention("swap2"))
            )
        self.empty_board()
        _ = self.time_control
        if self.marks["X"] == self.marks["O"]:
            raise InvalidOption(
                tr("{setting} needs two different marks.", setting=Mention("symbols"))
            )
        if self.marks["X"] == "O" or self.marks["O"] == "X":
            raise InvalidOption(
                tr(
                    "{setting} cannot swap X and O. To be O, use {other}.",
                    setting=Mention("symbols"),
                    other=Mention("play_as", "O"),
                )
            )
        _ = self.mark_colors

    @classmethod
    def from_keys(cls, values: Mapping[str, Any]) -> Self:
        usual = str(USUAL_SIDE) if values.get("renju") or values.get("swap2") else "3"
        size = usual if values.get("size") is None else values["size"]
        return super().from_keys({**values, "size": size})

    @classmethod
    def revised(cls, form: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """A board comes whole, with its run. The page once kept its rows and columns apart."""
        changes = dict(changes)
        if "rows" in changes or "cols" in changes:
            changes["size"] = f"{changes.pop('rows', 3)}x{changes.pop('cols', 3)}"
        if typed := changes.get("size"):
            if board := _WITH_RUN.fullmatch(typed):
                typed, changes["connect"] = board.groups()
            rows, cols = parse_size(typed)
            changes["size"] = str(rows) if rows == cols else f"{rows}x{cols}"
        values = super().revised(form, changes)
        if (values.get("renju") or values.get("swap2")) and values.get("size"):
            is_small = max(parse_size(str(values["size"]))) < 5
            if changes.get("renju") or changes.get("swap2"):
                values |= {"size": str(USUAL_SIDE)} if is_small else {}
            elif is_small or str(values.get("connect") or 5) != "5":
                values |= {"renju": False, "swap2": False}
        return values

    @property
    def people(self) -> int:
        return 2 if self.vs == "human" else 1

    def empty_board(self) -> TicTacToeState:
        connect = 5 if self.swap2 else self.connect
        return TicTacToeState.new(
            *parse_size(self.size), connect, self.misere, self.exact, self.renju
        )

    @property
    def time_control(self) -> tuple[float, float] | None:
        """A side's seconds for the game, and those that a move adds."""
        if self.clock is None:
            return None
        typed = re.fullmatch(_CLOCK, self.clock.replace(",", ".").strip())
        minutes, seconds = map(float, typed.groups("0")) if typed else (0, 0)
        if not (0 < minutes <= _LONGEST and seconds <= _LONGEST):
            raise InvalidOption(
                tr(
                    "{setting} is minutes plus seconds a move, as in 5+3, each up to {most}, "
                    "not '{value}'.",
                    setting=Mention("clock"),
                    most=_LONGEST,
                    value=shorten(self.clock),
                )
            )
        return 60 * minutes, seconds

    @property
    def rival(self) -> str:
        return rival_name(self.vs)

    @property
    def marks(self) -> dict[str, str]:
        return _for_each_player(self.symbols, "symbols", "X,O")

    @property
    def mark_colors(self) -> dict[str, str]:
        if self.colors is None:
            return {}
        return _for_each_player(self.colors.lower(), "colors", "blue,yellow")


def _for_each_player(pair: str, key: str, example: str) -> dict[str, str]:
    values = [value.strip() for value in re.split("[,，、]", pair)]
    if len(values) != 2 or not all(values):
        raise InvalidOption(
            tr(
                "{setting} takes two values with a comma between, such as {example}.",
                setting=Mention(key),
                example=example,
            )
        )
    return dict(zip("XO", values, strict=True))
