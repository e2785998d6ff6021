"""Tic-tac-toe's statistics: as JSON values, and laid out."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from games.core.grid import Bar, Grid, Report
from games.core.ledger import Tally, grouped
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import FREESTYLE, VARIANTS

if TYPE_CHECKING:
    from games.store.ledger import Ledger


def board_key(state: TicTacToeState) -> str:
    """What statistics keep a board under, such as "3x3/3" or "15x15/5/exact"."""
    variant = "" if state.variant == FREESTYLE else f"/{state.variant.name}"
    return f"{state.rows}x{state.cols}/{state.connect}{variant}"


def board_label(key: str) -> str:
    size, connect, name, *_ = *key.split("/"), "", ""
    return f"{size}, {VARIANTS.get(name, FREESTYLE).wording.format(connect)}"


def figures(ledger: "Ledger") -> dict[str, Any]:
    tallies = ledger.tallies()
    return {
        **_summary([tally for tally in tallies if not tally.helped]),
        "helped": _summary([tally for tally in tallies if tally.helped]),
    }


def _summary(tallies: list[Tally]) -> dict[str, Any]:
    return {
        **_results(tallies),
        "by_opponent_and_board": [
            {"opponent": opponent, "board": board_label(board)} | _results(group)
            for (opponent, board), group in grouped(tallies, "mode", "played_on")
        ],
    }


def _results(tallies: list[Tally]) -> dict[str, int]:
    """A game is won or lost, unless it was between two unnamed people: then X or O won."""
    games: Counter[str] = Counter()
    for tally in tallies:
        games[tally.result] += tally.games
    results = {result: games[result] for result in ("won", "lost", "drawn")}
    return {"played": games.total(), **results, "x_won": games["X"], "o_won": games["O"]}


def statistics(own: dict[str, Any], player: str) -> Report:
    if not own["played"] + own["helped"]["played"]:
        return ["Tic-tac-toe: no finished games yet."]
    report: Report = []
    for title, summary in (("Tic-tac-toe", own), ("Tic-tac-toe with help", own["helped"])):
        rows = summary["by_opponent_and_board"]
        if against := [row for row in rows if row["opponent"] != "human" or player]:
            cells = [_row(row, "won", "lost") for row in against]
            report.append(Grid((title, "Played", "Won", "Drawn", "Lost", ""), cells))
        if between := [row for row in rows if row not in against]:
            cells = [_row(row, "x_won", "o_won") for row in between]
            report.append(Grid((title, "Played", "X won", "Drawn", "O won", ""), cells))
    return report


def _row(row: dict[str, Any], won: str, lost: str) -> tuple[object, ...]:
    share = Bar(row[won] / row["played"])
    who = "two players" if row["opponent"] == "human" else row["opponent"]
    return f"{who}, {row['board']}", row["played"], row[won], row["drawn"], row[lost], share
