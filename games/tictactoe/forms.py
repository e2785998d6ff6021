"""Tic-tac-toe's part in forms and pages, and what goes with its board in a browser."""

from games.app.pages import Link, Play
from games.app.panel import Button, Panel, TextBox
from games.app.setup import Setup
from games.core.match import AnyMatch
from games.core.view import View
from games.tictactoe.view import Board, ReviewView

# On a board with more squares, one key no longer names each.
_DIGITS = 9


def review_link(setup: Setup) -> Link:
    def review() -> Play:
        from games.tictactoe.past import last_game, open_review

        machine, names = setup.profile.machine, setup.profile.names
        return Play(setup.game, open_review(setup.game, last_game(machine, names), machine, names))

    about = "Step through your last game of tic-tac-toe or five in a row, and see its mistakes."
    return Link("Review the last game", about, review, key="r")


def panel(match: AnyMatch, view: View[Board]) -> Panel:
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
