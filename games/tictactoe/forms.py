"""Tic-tac-toe's part in forms and pages, and what goes with its board in a browser."""

from functools import partial

from games.app.pages import Link, LookBack, Page, Play, Step
from games.app.panel import Button, Panel, TextBox
from games.app.setup import Setup
from games.core.grid import Report
from games.core.match import AnyMatch
from games.core.view import View
from games.core.wording import listed, tr, trc
from games.tictactoe.view import NUMBERS, Board, ReviewView

# On a board with more squares, one key no longer names each.
_DIGITS = 9
_GAMES_SHOWN = 15


def review_links(setup: Setup) -> list[Link]:
    about = tr("Step through your last game of tic-tac-toe or five in a row, and see its mistakes.")
    last = Link(tr("Review the last game"), about, partial(_review, setup, None), key="r")
    past = Link(
        tr("Past games"),
        tr("Review any game that you have finished."),
        partial(PastGames, setup),
        key="g",
    )
    return [last, past] if setup.place == "menu" else [past]


class PastGames(Page):
    title = tr("Past games")

    def __init__(self, setup: Setup) -> None:
        self._setup, self._count = setup, 0
        self._show_more()

    def rows(self) -> list[Link]:
        from games.tictactoe.past import in_words

        links = []
        for game in self._games[: self._count]:
            when, who, result = in_words(game)
            review = partial(_review, self._setup, game["id"])
            about = tr("{board}, finished {time}.", board=game["board"], time=when)
            label = tr("#{number} {players}", number=game["id"], players=who)
            links.append(Link(label, about, review, listed((result, when[:10]))))
        older = Link(tr("Older games"), "", self._show_more)
        return [*links, *[older] * (len(self._games) > self._count)]

    def details(self) -> Report:
        return [] if self._games else [tr("No game has been finished yet.")]

    def _show_more(self) -> None:
        from games.tictactoe.past import past_games

        self._count, profile = self._count + _GAMES_SHOWN, self._setup.profile
        self._games = past_games(profile.machine, profile.names, self._count + _GAMES_SHOWN)


def _review(setup: Setup, row: int | None) -> Step:
    from games.tictactoe.past import open_review, stored_game

    if row and setup.place == "page":
        return LookBack(row)
    game, machine, names = setup.game, setup.profile.machine, setup.profile.names
    past = stored_game(machine, names, row)
    chosen = setup.profile.recall("five in a row", {}).get("rows_from")  # English: a key.
    past = past._replace(
        rows_from=chosen if chosen == "top" else game.on_screen(past.options).rows_from
    )
    return Play(game, open_review(game, past, machine, names))


def panel(match: AnyMatch, view: View[Board]) -> Panel:
    board = view.board
    numbers = (Button(trc("a button: number the moves", "Numbers"), NUMBERS),) * board.stones
    if board.review:
        return Panel(
            (*_review_buttons(board.review, bool(board.winner) or all(board.cells)), *numbers), None
        )
    if board.choices:
        return Panel(tuple(Button(choice.label, choice.line) for choice in board.choices), None)
    playing = not view.over
    may_review = view.over and "/review" in match.rules.commands
    review, resign = (
        trc("a button: go through the game", "Review"),
        trc("a button: give up", "Resign"),
    )
    buttons = (
        Button(tr("Undo"), "/undo"),
        Button(tr("Redo"), "/redo"),
        Button(
            trc("a button: suggest a move", "Hint"), "/hint", view.to_move and not match.thinking
        ),
        Button(trc("a button: clear the board", "Reset"), "/restart", playing),
        Button(review, "/review", twin=resign)
        if may_review
        else Button(resign, "/resign", playing, twin=review),
        # A small board is drawn in a few moves anyway.
        *[Button(trc("a button: offer a draw", "Draw"), "/draw", playing)]
        * (len(board.cells) > _DIGITS),
    )
    offered = tuple(button for button in buttons if button.line in match.rules.commands)
    entry = (
        TextBox(
            trc("a place on the board", "Square"),
            trc("a button: make this move", "Play"),
            view.to_move,
        )
        if len(view.board.cells) > _DIGITS
        else None
    )
    return Panel((*offered, *numbers), entry)


def _review_buttons(review: ReviewView, has_ended: bool) -> tuple[Button, ...]:
    has_mistakes = any(move.verdict in ("mistake", "blunder") for move in review.moves)
    return (
        Button(trc("a button: the move before", "Back"), "/back", review.at > 0),
        Button(trc("a button: the next move", "Next"), "/next"),
        Button(tr("Next mistake"), "/mistake", has_mistakes),
        Button(tr("Try again"), "/retry", review.at > 0),
        Button(trc("go on with the game", "Play on"), "/play", not has_ended),
        Button(tr("Close"), "/done"),
    )
