"""Piskvork's .psq: a heading, then "x,y,milliseconds" from 1 for each move, then the players.

Gomocup adds a last line with the result and the league, as in "1,Standard".
"""

import re

from games.core.text import shorten
from games.core.wording import tr
from games.tictactoe.review.records.draft import BadRecord, BoardSpec, Draft, lettered

# The width and height, the two players' levels, and whether the second of them began.
_HEADING = re.compile(r"Piskvor\w* +(\d{1,4})x(\d{1,4})(?:.*,\s*([01]))?.*", re.IGNORECASE)
_MOVE = re.compile(r"(-?\d{1,4})\s*,\s*(-?\d{1,4})(?:\s*,\s*-?\d*)?")
_LIKE_A_MOVE = re.compile(r"-?\d+\s*,\s*-?\d|[^,]*,[^,]*,")
_LEAGUE = re.compile(
    r"(?:-?\d+\s*,\s*)?((?:freestyle|fastgame|standard|renju|caro)[\w -]*)", re.IGNORECASE
)


def read(text: str) -> Draft:
    first, *lines = [line.strip() for line in text.splitlines() if line.strip()] or [""]
    if not (heading := _HEADING.fullmatch(first)):
        example = "Piskvorky 20x20, 11:11, 0"  # English: the format's own.
        raise BadRecord(tr("A .psq file begins with a line such as '{example}'.", example=example))
    named = _LEAGUE.fullmatch(lines[-1]) if lines else None
    league = named[1].lower() if named and lines.pop() else ""
    if league.startswith("caro"):
        raise BadRecord(
            tr(
                "It is a game of Caro, where a blocked five does not win. "
                "That rule is not played here."
            )
        )
    count = max((n for n, line in enumerate(lines, 1) if _LIKE_A_MOVE.match(line)), default=0)
    moves = []
    for number, line in enumerate(lines[:count], 1):
        if not (move := _MOVE.fullmatch(line)):
            raise BadRecord(
                tr(
                    "Move {number}, '{move}', is not x,y,time as in 8,8,0.",
                    number=number,
                    move=shorten(line, 20),
                )
            )
        moves.append(lettered(int(move[1]), int(move[2]), number, line))
    # A last line holds a number that says how the game ended.
    names = lines[count : count + 2] if len(lines) > count + 1 else []
    players = dict(zip("OX" if heading[3] == "1" else "XO", names, strict=False))
    exact, renju = league.startswith("standard"), league.startswith("renju")
    return Draft(
        moves, BoardSpec((int(heading[2]), int(heading[1])), exact=exact, renju=renju), players
    )
