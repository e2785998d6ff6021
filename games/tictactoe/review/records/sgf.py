"""SGF with GM[4], in which X is Black. Of a game with variations, the main line is read."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from string import ascii_lowercase

from games.core.text import shorten
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft, lettered
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState

# One of its docstrings has a stray backslash, which Python points out when it first compiles it.
with warnings.catch_warnings(action="ignore"):
    from sgfmill import sgf_grammar as grammar

# The properties of one node: each name with its raw values.
Node = Mapping[str, Sequence[bytes]]

_COLOURS = {"X": "B", "O": "W"}
_COLOUR_NAMES = {"B": "Black", "W": "White"}
_GOMOKU = "4"
_RENJU = "This is a game of renju, whose forbidden moves the review does not know."


def declared_encoding(data: bytes) -> str:
    """What CA names, if anything."""
    named = re.search(rb"[;\]]\s*CA\s*\[\s*([\w-]{1,30})\s*\]", data)
    return named[1].decode() if named else ""


def games_in(text: str) -> list[list[Node]]:
    try:
        trees = grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        if not (game := re.search(r"game (\d+): (.*)", str(error))):
            raise BadRecord("It holds no game in SGF, which begins with '(;'.") from None
        raise BadRecord(f"Game {int(game[1]) + 1} is damaged or cut short: {game[2]}.") from None
    return [list(grammar.main_sequence_iter(tree)) for tree in trees]


def read(nodes: Sequence[Node]) -> Draft:
    def fact(name: str) -> str:
        return next((_text(node[name][0]) for node in nodes if name in node), "")

    if (kind := fact("GM") or _GOMOKU) != _GOMOKU:
        game = "Go" if kind == "1" else "another kind"
        raise BadRecord(f"It is a game of {game}, GM[{shorten(kind)}]. Five in a row is GM[4].")
    stones = list(_stones(nodes))
    # "tt" is the older way to write a pass, on a board too small to have that point.
    passes = ("",) if (size := _size(fact("SZ"))) == (20, 20) else ("", "tt")
    while stones and stones[-1][1] in passes:
        stones.pop()  # Some programs end a game with a pass.
    if passed := [n for n, (_, point) in enumerate(stones, 1) if point in passes]:
        raise BadRecord(f"Move {passed[0]} is a pass, and the review knows no game with passes.")
    colours = "WB" if stones and stones[0][0] == "W" else "BW"
    moves = [_move(n, colours[(n - 1) % 2], *stone) for n, stone in enumerate(stones, 1)]
    marks = dict(zip(colours, "XO", strict=True))
    # c-gomoku-cli names a rule by its number in the Gomocup protocol.
    rule = fact("RU").lower()
    connect = re.search(r"(\d{1,2}) in a row", rule)
    return Draft(
        moves,
        BoardSpec(
            size,
            int(connect[1]) if connect else None,
            misere="misere" in rule,
            exact=rule == "1" or "exact" in rule or "standard" in rule,
        ),
        {mark: name for colour, mark in marks.items() if (name := fact(f"P{colour}"))},
        marks.get(fact("RE").upper().partition("+")[0]),
        _RENJU if rule in ("4", "rif") or "renju" in rule else "",
    )


def _text(raw: bytes) -> str:
    return str(grammar.simpletext_value(raw).decode().strip())


def _size(text: str) -> tuple[int, int] | None:
    """SGF gives the columns first."""
    if text and not (size := re.fullmatch(r"(\d{1,4})(?:\s*:\s*(\d{1,4}))?", text)):
        raise BadRecord(f"SZ[{shorten(text)}] is not a board's size.")
    return (int(size[2] or size[1]), int(size[1])) if text and size else None


def _stones(nodes: Sequence[Node]) -> Iterator[tuple[str, str]]:
    """Each colour and point. Stones that are set up, as an opening may be, count as moves."""
    for node in nodes:
        if "AE" in node:
            raise BadRecord("It takes stones off the board with AE, which no game does.")
        for pair in zip_longest(_points(node.get("AB", ())), _points(node.get("AW", ()))):
            yield from ((c, point) for c, point in zip("BW", pair, strict=True) if point)
        for colour in (name for name in node if name in _COLOUR_NAMES):
            yield from ((colour, _text(raw)) for raw in node[colour])


def _points(values: Sequence[bytes]) -> Iterator[str]:
    """A value such as "aa:bc" is every point of the rectangle with those corners."""
    for text in map(_text, values):
        if re.fullmatch("[a-z]{2}:[a-z]{2}", text):
            cols, rows = (_letters(text[at], text[at + 3]) for at in (0, 1))
            yield from (col + row for row in rows for col in cols)
        else:
            yield text


def _letters(one: str, other: str) -> list[str]:
    return [letter for letter in ascii_lowercase if min(one, other) <= letter <= max(one, other)]


def _move(number: int, due: str, colour: str, point: str) -> str:
    written = f"{colour}[{shorten(point, 10)}]"
    if colour != due:
        raise BadRecord(
            f"Move {number}, {written}, is out of turn: {_COLOUR_NAMES[due]} is to move."
        )
    if not re.fullmatch("[a-zA-Z]{2}", point):
        raise BadRecord(f"Move {number}, {written}, is not a point such as {colour}[hh].")
    col, row = (ascii_lowercase.index(letter) + 1 for letter in point.lower())
    return lettered(col, row, number, written)


def write(game: Transcript, comments: Sequence[str] = ()) -> bytes:
    """One game. `comments` go with its moves, in order."""
    empty = game.empty
    facts = {
        "FF": "4",
        "GM": _GOMOKU,
        "CA": "UTF-8",
        "SZ": str(empty.cols) if empty.rows == empty.cols else f"{empty.cols}:{empty.rows}",
        "RU": f"{empty.variant.name}, {empty.connect} in a row",
        **{f"P{_COLOURS[mark]}": name for mark, name in game.players.items()},
        "RE": _result(game),
        "GC": game.forfeit,
    }
    moves = (
        {"BW"[at % 2]: _point(empty, square), "C": comments[at] if comments else ""}
        for at, square in enumerate(game.squares)
    )
    tree = grammar.Coarse_game_tree()
    tree.sequence = [
        {
            name: [grammar.escape_text(text.encode(errors="replace"))]
            for name, text in node.items()
            if text
        }
        for node in (facts, *moves)
    ]
    return bytes(grammar.serialise_game_tree(tree))


def _point(empty: TicTacToeState, square: int) -> str:
    row, col = divmod(square - 1, empty.cols)
    return ascii_lowercase[col] + ascii_lowercase[row]


def _result(game: Transcript) -> str:
    is_played_out = game.states()[-1].game_over
    if game.winner is None:
        return "0" if is_played_out else ""
    return f"{_COLOURS[game.winner]}+{'' if is_played_out else 'F' if game.forfeit else 'R'}"
