"""Tic-tac-toe as the web page opens it."""

from collections.abc import Mapping
from typing import Any

from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.match import AnyMatch
from games.core.offer import Button, Control, Form, Offer, PageGame, Panel, TextBox, Visit
from games.core.options import Setting, numbers
from games.core.view import View
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.tictactoe.state import MAX_SIDE, MIN_SIDE
from games.tictactoe.stats import board_key, figures
from games.tictactoe.view import Board, ReviewView

# The page asks for rows and columns apart, since picking beats typing on a tablet.
_SIDES = {"rows": "Rows", "cols": "Columns"}
_ONE_OF = ("misere", "exact")
# On a board with more squares, one key no longer names each.
_DIGITS = 9


class TicTacToe(PageGame[Board]):
    name = "tictactoe"
    labels = TicTacToeOptions.labels()

    def revised(self, form: Form, changes: Form) -> dict[str, Any]:
        dropped = _ONE_OF if any(changes.get(key) for key in _ONE_OF) else ()
        form = {key: value for key, value in form.items() if key not in dropped} | dict(changes)
        longest = max(int(form.get(side, MIN_SIDE)) for side in _SIDES)
        return form | ({"connect": None} if int(form.get("connect") or 0) > longest else {})

    def offer(self, form: Form, visit: Visit) -> Offer:
        size = "x".join(str(form.get(side, MIN_SIDE)) for side in _SIDES)
        options = TicTacToeOptions.from_form({**form, "size": size})
        board, own, defaults = options.empty_board(), options.settings(), options.defaults()
        values = options.as_dict() | {"rows": board.rows, "cols": board.cols}
        for side, label in _SIDES.items():
            own[side] = Setting(label, "", choices=numbers(MIN_SIDE, MAX_SIDE))
        runs = numbers(MIN_SIDE, max(board.rows, board.cols))
        own["connect"] = own["connect"]._replace(choices=runs)
        controls = [
            Control.of(key, own[key], values[key], optional=defaults.get(key, "") is None)
            for key in ("vs", "play_as", *_SIDES, "connect", *_ONE_OF)
            if own[key].applies(values)
        ]
        named = tuple(
            (key, f"level {key}" if key.isdecimal() else key) for key in own["vs"].choices
        )
        controls[0] = controls[0]._replace(choices=named)
        table = f"{board_key(board)} {options.vs} {options.play_as}"
        people = 2 if options.vs == "human" else 1
        return Offer(TicTacToeRules(options), controls, table, people, {"Statistics": _statistics})

    def panel(self, match: AnyMatch, view: View[Board]) -> Panel:
        if review := view.board.review:
            return _review_panel(review, has_ended=bool(view.board.winner) or all(view.board.cells))
        playing = not view.over
        may_review = view.over and "/review" in match.rules.commands
        buttons = (
            Button("Undo", "/undo"),
            Button("Redo", "/redo"),
            Button("Hint", "/hint", view.to_move and not match.thinking),
            Button("Reset", "/restart", playing),
            Button("Review", "/review", twin="Resign")
            if may_review
            else Button("Resign", "/resign", playing, twin="Review"),
        )
        offered = tuple(button for button in buttons if button.line in match.rules.commands)
        entry = TextBox("Square", "Play", view.to_move) if len(view.board.cells) > _DIGITS else None
        return Panel(offered, entry)


def _review_panel(review: ReviewView, has_ended: bool) -> Panel:
    has_mistakes = any(move.verdict in ("mistake", "blunder") for move in review.moves)
    buttons = (
        Button("Back", "/back", review.at > 0),
        Button("Next", "/next"),
        Button("Next mistake", "/mistake", has_mistakes),
        Button("Try again", "/retry", review.at > 0),
        Button("Play on", "/play", not has_ended),
        Button("Close", "/done"),
    )
    return Panel(buttons, None)


def _statistics(ledgers: Mapping[str, Ledger], player: str) -> Report:
    from games.tictactoe.grids import statistics

    return statistics(figures(ledgers[player]), player)
