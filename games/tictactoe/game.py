"""Tic-tac-toe as every front end offers it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from games.app.game import Game, Preset, RoomPlan
from games.app.machine import Machine
from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report
from games.core.text import quoted
from games.core.view import View
from games.core.wording import Mention, advice, listed, tr
from games.store.ledger import Ledger
from games.tictactoe import stats
from games.tictactoe.options import TicTacToeOptions, is_program, rival_name
from games.tictactoe.start import seats_in, turn_in
from games.tictactoe.view import FIVE_TITLE, TITLE, Board, is_five_in_a_row

if TYPE_CHECKING:
    from games.app.pages import Link
    from games.app.panel import Panel
    from games.app.profile import Profile
    from games.app.setup import Setup
    from games.core.match import AnyMatch
    from games.core.narration import Narrator
    from games.tictactoe.review.stepping import TicTacToeReview
    from games.tictactoe.rules import TicTacToeRules

# The options that a slot's name opens with.
_NAMED_FIRST = ("size", "connect", "misere", "exact", "vs", "play_as")
_TAKING_TURNS = {"take_turns": True}


class TicTacToe(Game[TicTacToeOptions, Board]):
    name = "tictactoe"
    title = TITLE
    options = TicTacToeOptions
    board = Board
    presets = (
        Preset(
            "tictactoe",
            tr("Tic-tac-toe against the computer"),
            tr("Get three in a row before it does."),
            usual=("vs", "play_as", "size"),
            defaults={"vs": "medium"},
            without={"vs": ("human",)},
        ),
        Preset(
            "two players",
            tr("Two players"),
            tr("Tic-tac-toe for two people at this keyboard."),
            usual=("size", "symbols"),
            fixed={"vs": "human", **_TAKING_TURNS},
        ),
        Preset(
            "five in a row",
            FIVE_TITLE,
            tr("Gomoku: the first to line up five on a large board wins."),
            usual=("vs", "play_as", "size"),
            defaults={"vs": "3", "size": "15"},
            fixed={"connect": 5, **_TAKING_TURNS},
            without={"size": ("3", "4")},
        ),
    )
    rooms = (
        Preset(
            "tictactoe room",
            tr("Tic-tac-toe or five in a row"),
            tr("Two guests play, and later ones watch."),
            usual=("size", "exact", "renju", "swap2", "clock"),
        ),
    )
    by_link = (
        Preset(
            "small link",
            TITLE,
            "3x3",
            usual=(),
            fixed={"vs": "human"},
        ),
        Preset(
            "large link",
            FIVE_TITLE,
            "15x15",
            usual=(),
            defaults={"size": "15"},
        ),
        Preset(
            "own link",
            tr("The board on show"),
            tr("With its rules."),
            usual=("size", "connect", "misere", "exact", "renju", "swap2"),
        ),
    )
    usual_on_page = ("vs", "play_as", "size", "connect", "misere", "exact")
    fixed_on_page = _TAKING_TURNS

    def rules(
        self,
        options: TicTacToeOptions,
        machine: Machine,
        names: Sequence[str] = (),
        seeded: bool = False,
    ) -> "TicTacToeRules":
        from games.tictactoe.rules import TicTacToeRules

        machine.check(self.name, options)
        rival = machine.outside_player(self.name, options)
        rules = TicTacToeRules(options, rival)
        if rival:
            rules.notes = (
                tr(
                    "{program} is not sandboxed: it can do whatever you can.", program=options.rival
                ),
            )
        return rules

    def rules_to_resume(
        self,
        saved: Mapping[str, Any],
        asked: TicTacToeOptions,
        machine: Machine,
        names: Sequence[str],
    ) -> "TicTacToeRules":
        """Saved data never starts a program: the command line has to name it again."""
        if not is_program(rival := str(saved.get("vs"))):
            return self.rules(self.options.from_form(saved), machine)
        if not is_program(asked.vs) or asked.rival != rival_name(rival):
            typed = tr(
                "The unfinished game is against {program}, which runs only when you name it: "
                "{command}",
                program=rival_name(rival),
                command=f"games tictactoe --resume --vs {quoted(rival)}",
            )
            elsewhere = tr(
                "The unfinished game is against {program}, which runs only when you name it "
                "on the command line.",
                program=rival_name(rival),
            )
            raise GamesError(advice(typed, elsewhere))
        options = replace(self.options.from_form({**saved, "vs": "hard"}), vs=asked.vs)
        return self.rules(options, machine)

    def on_screen(self, options: TicTacToeOptions) -> TicTacToeOptions:
        if options.rows_from or not is_five_in_a_row(options.empty_board()):
            return options
        return replace(options, rows_from="bottom")

    def past_review(self, machine: Machine, row: int, match: "AnyMatch") -> "TicTacToeReview":
        from games.tictactoe.past import SECONDS, stored_game
        from games.tictactoe.review.stepping import TicTacToeReview

        past, options = stored_game(machine, (), row), match.rules.options
        assert isinstance(options, TicTacToeOptions)
        if past.game.empty != options.empty_board():
            options = self.on_screen(past.options)
        return TicTacToeReview(past.game, options, SECONDS, past.computer, match.round)

    def slot(self, options: TicTacToeOptions, machine: Machine) -> str:
        left_out = (*_NAMED_FIRST, *_TAKING_TURNS)
        others = {k: v for k, v in options.distinctive().items() if k not in left_out}
        name = f"{stats.board_key(options.empty_board())} {options.vs} {options.play_as}"
        return name + (json.dumps(others, sort_keys=True) if others else "")

    def plan_room(self, options: TicTacToeOptions, machine: Machine, seed: int | None) -> RoomPlan:
        if options.vs != "human":
            raise InvalidOption(
                tr("A room is for two people, so it takes no {setting}.", setting=Mention("vs"))
            )
        machine.check(self.name, options)
        return RoomPlan(options)

    def hosted(
        self, options: TicTacToeOptions, starts: Sequence[dict[str, Any]]
    ) -> "TicTacToeRules":
        from games.tictactoe.rules import TicTacToeRules

        return TicTacToeRules(options)

    def summary(self, options: TicTacToeOptions, profile: "Profile") -> str:
        board = options.empty_board()
        parts = (
            "" if options.vs == "human" else options.rival,
            f"{board.rows}x{board.cols}",
            tr("misère") if options.misere else tr("renju") if options.renju else "",
            tr("swap2") if options.swap2 else "",
            options.clock or "",
        )
        return listed(parts)

    def links(self, setup: "Setup") -> "list[Link]":
        from games.tictactoe import forms

        return forms.review_links(setup)

    def panel(self, match: "AnyMatch", view: View[Board]) -> "Panel":
        from games.tictactoe import forms

        return forms.panel(match, view)

    def side(self, match: "AnyMatch", seat: str) -> str:
        if turn_in(match.round).task in ("lay", "choose"):
            return tr("The sides are still to be chosen.")
        return tr("You are {player}.", player="X" if seats_in(match.round)["X"] == seat else "O")

    def narrator(self) -> "Narrator[Board]":
        from games.tictactoe.narration import TicTacToeNarrator

        return TicTacToeNarrator()

    def figures(self, ledger: Ledger, machine: Machine) -> dict[str, Any]:
        return stats.figures(ledger)

    def statistics(self, figures: dict[str, Any], player: str) -> Report:
        return stats.statistics(figures, player)


GAME = TicTacToe()
