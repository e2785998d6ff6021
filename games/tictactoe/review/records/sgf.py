"""SGF, in which X is Black. Of a game with variations, the main line is read."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from string import ascii_lowercase

from games.core.errors import GamesError
from games.core.round import OUT_OF_TIME
from games.core.text import shorten
from games.core.wording import tr
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft, lettered
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState

# One of its docstrings has a stray backslash, which Python points out when it first compiles it.
with warnings.catch_warnings(action="ignore"):
    from sgfmill import sgf_grammar as grammar

# The properties of one node: each name with its raw values.
Node = Mapping[str, Sequence[bytes]]

_COLOURS = {"X": "B", "O": "W"}
_GO, _GOMOKU = "1", "4"
# Programs that were made for Go write its number, and some renju servers write 5.
_KINDS = (_GO, _GOMOKU, "5")
_GO_SIZES = ((9, 9), (13, 13), (19, 19))


def declared_encoding(data: bytes) -> str:
    """What CA names, if anything."""
    named = re.search(rb"[;\]]\s*CA\s*\[\s*([\w-]{1,30})\s*\]", data)
    return named[1].decode() if named else ""


def games_in(text: str) -> list[list[Node]]:
    try:
        trees = grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        if not (game := re.search(r"game (\d+): (.*)", str(error))):
            raise BadRecord(tr("It holds no game in SGF, which begins with '(;'.")) from None
        raise BadRecord(
            tr(
                "Game {number} is damaged or cut short: {cause}.",
                number=int(game[1]) + 1,
                cause=game[2],
            )
        ) from None
    return [list(grammar.main_sequence_iter(tree)) for tree in trees]


def read(nodes: Sequence[Node]) -> Draft:
    def fact(name: str) -> str:
        return next((_text(node[name][0]) for node in nodes if name in node), "")

    if (kind := fact("GM") or _GOMOKU) not in _KINDS:
        raise BadRecord(
            tr(
                "It is a game of another kind, GM[{kind}]. Five in a row is GM[4].",
                kind=shorten(kind),
            )
        )
    stones, size = list(_stones(nodes)), _size(fact("SZ"))
    # "tt" is the older way to write a pass, on a board too small to have that point.
    passes = ("",) if size == (20, 20) else ("", "tt")
    placed = [stone for stone in stones if stone[1] not in passes]
    if kind == _GO and (sign := _sign_of_go(placed, size, fact("KM"))):
        raise BadRecord(sign)
    while stones and stones[-1][1] in passes:
        stones.pop()  # Some programs end a game with a pass.
    if passed := [n for n, (_, point) in enumerate(stones, 1) if point in passes]:
        raise BadRecord(
            tr(
                "Move {number} is a pass, and the review knows no game with passes.",
                number=passed[0],
            )
        )
    colours = "WB" if stones and stones[0][0] == "W" else "BW"
    moves = [_move(n, colours[(n - 1) % 2], *stone) for n, stone in enumerate(stones, 1)]
    marks = dict(zip(colours, "XO", strict=True))
    # c-gomoku-cli names a rule by its number in the Gomocup protocol.
    rule = fact("RU").lower()
    connect, laid = re.search(r"(\d{1,2}) in a row", rule), re.search(r"swap2 of ([35])", rule)
    is_renju = rule in ("4", "rif") or "renju" in rule
    return Draft(
        moves,
        BoardSpec(
            size,
            int(connect[1]) if connect else None,
            misere="misere" in rule,
            exact=not is_renju and (rule == "1" or "exact" in rule or "standard" in rule),
            renju=is_renju,
        ),
        {mark: name for colour, mark in marks.items() if (name := fact(f"P{colour}"))},
        marks.get(fact("RE").upper().partition("+")[0]),
        laid=int(laid[1]) if laid else 0,
        is_drawn=fact("RE").lower() in ("0", "draw"),
    )


def _sign_of_go(stones: Sequence[tuple[str, str]], size: tuple[int, int] | None, komi: str) -> str:
    """What tells Go from five in a row. Nothing does, if the last stone makes the first five."""
    points = [point for _, point in stones]
    side = size or ((19, 19) if any(max(point) > "o" for point in points) else None)
    with suppress(GamesError):
        moves = [_move(n, colour, colour, point) for n, (colour, point) in enumerate(stones, 1)]
        if Draft(moves, BoardSpec(side, 5)).checked(BoardSpec()).winner:
            return ""
    if re.search("[1-9]", komi):
        return tr(
            "It is a game of Go, not of five in a row: it has GM[1] and a komi of {komi}.",
            komi=shorten(komi, 10),
        )
    if side in _GO_SIZES:
        return tr(
            "It is a game of Go, not of five in a row: it has GM[1] and a board of {size}.",
            size="{}x{}".format(*side),
        )
    if len(set(points)) < len(points):
        return tr(
            "It is a game of Go, not of five in a row: it has GM[1] and a stone "
            "where one was captured."
        )
    return ""


def _text(raw: bytes) -> str:
    return str(grammar.simpletext_value(raw).decode().strip())


def _size(text: str) -> tuple[int, int] | None:
    """SGF gives the columns first."""
    if text and not (size := re.fullmatch(r"(\d{1,4})(?:\s*:\s*(\d{1,4}))?", text)):
        raise BadRecord(tr("SZ[{value}] is not a board's size.", value=shorten(text)))
    return (int(size[2] or size[1]), int(size[1])) if text and size else None


def _stones(nodes: Sequence[Node]) -> Iterator[tuple[str, str]]:
    """Each colour and point. Stones that are set up, as an opening may be, count as moves."""
    for node in nodes:
        if "AE" in node:
            raise BadRecord(tr("It takes stones off the board with AE, which no game does."))
        for pair in zip_longest(_points(node.get("AB", ())), _points(node.get("AW", ()))):
            yield from ((c, point) for c, point in zip("BW", pair, strict=True) if point)
        for colour in (name for name in node if name in _COLOURS.values()):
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
    wrong = {"number": number, "move": written}
    if colour != due:
        raise BadRecord(
            tr("Move {number}, {move}, is out of turn: Black is to move.", **wrong)
            if due == "B"
            else tr("Move {number}, {move}, is out of turn: White is to move.", **wrong)
        )
    if not re.fullmatch("[a-zA-Z]{2}", point):
        raise BadRecord(
            tr(
                "Move {number}, {move}, is not a point such as {example}.",
                example=f"{colour}[hh]",
                **wrong,
            )
        )
    col, row = (ascii_lowercase.index(letter) + 1 for letter in point.lower())
    return lettered(col, row, number, written)


def write(game: Transcript, comments: Sequence[str] = ()) -> bytes:
    """One game. `comments` go with its moves, in order."""
    empty = game.empty
    # English: other programs read it.
    facts = {
        "FF": "4",
        "GM": _GOMOKU,
        "CA": "UTF-8",
        "SZ": str(empty.cols) if empty.rows == empty.cols else f"{empty.cols}:{empty.rows}",
        "RU": f"{empty.variant.name}, {empty.connect} in a row"
        + f", swap2 of {game.laid}" * bool(game.laid),
        **{f"P{_COLOURS[mark]}": name for mark, name in game.players.items()},
        "RE": _result(game),
        "GC": "" if game.forfeit == OUT_OF_TIME else game.forfeit,
    }
    moves = (
        {"BW"[at % 2]: _point(empty, square), "C": comments[at] if comments else ""}
        for at, square in enumerate(game.squares)
    )
    # Not by sgfmill, which sorts a node's properties, while small readers look for ";W[".
    nodes = (b";" + b"".join(_property(*each) for each in node.items()) for node in (facts, *moves))
    return b"(" + b"\n".join(nodes) + b")\n"


def _property(name: str, text: str) -> bytes:
    escaped = grammar.escape_text(text.encode(errors="replace"))
    return b"%s[%s]" % (name.encode(), escaped) if text else b""


def _point(empty: TicTacToeState, square: int) -> str:
    row, col = divmod(square - 1, empty.cols)
    return ascii_lowercase[col] + ascii_lowercase[row]


def _result(game: Transcript) -> str:
    is_played_out = game.states()[-1].game_over
    if game.winner is None:
        return "0" if is_played_out or game.is_agreed_draw else ""
    how = "" if is_played_out else {"": "R", OUT_OF_TIME: "T"}.get(game.forfeit, "F")
    return f"{_COLOURS[game.winner]}+{how}"
