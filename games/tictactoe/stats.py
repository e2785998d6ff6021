"""Tic-tac-toe's statistics: as JSON values, and laid out."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from games.core.grid import Bar, Grid, Report
from games.core.ledger import Tally, grouped
from games.core.wording import listed, tr, trc
from games.tictactoe.options import NAMED_LEVELS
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
    return listed((size, VARIANTS.get(name, FREESTYLE).describe(connect)))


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
        return [tr("Tic-tac-toe: no finished games yet.")]
    report: Report = []
    played, drawn = (
        trc("a number of games", "Played"),
        trc("a number of games", "Drawn"),
    )
    for title, summary in ((tr("Tic-tac-toe"), own), (tr("Tic-tac-toe with help"), own["helped"])):
        rows = summary["by_opponent_and_board"]
        if against := [row for row in rows if row["opponent"] != "human" or player]:
            cells = [_row(row, "won", "lost") for row in against]
            won, lost = (
                trc("a number of games", "Won"),
                trc("a number of games", "Lost"),
            )
            report.append(Grid((title, played, won, drawn, lost, ""), cells))
        if between := [row for row in rows if row not in against]:
            cells = [_row(row, "x_won", "o_won") for row in between]
            won, lost = (tr("{player} won", player=mark) for mark in "XO")
            report.append(Grid((title, played, won, drawn, lost, ""), cells))
    return report


def _row(row: dict[str, Any], won: str, lost: str) -> tuple[object, ...]:
    share = Bar(row[won] / row["played"])
    rival = row["opponent"]
    who = tr("two players") if rival == "human" else NAMED_LEVELS.get(rival, rival)
    return listed((who, row["board"])), row["played"], row[won], row["drawn"], row[lost], share
