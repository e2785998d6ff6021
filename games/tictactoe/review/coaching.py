"""The coach's findings, in words: a hint, and the lesson of a finished game."""

from collections.abc import Sequence
from random import Random

from games.core.stopping import Stop
from games.core.view import Message
from games.core.wording import labelled, tr, trc
from games.tictactoe.engine.clock import start_clock
from games.tictactoe.engine.coach import first_mistake, suggest
from games.tictactoe.engine.swap2 import opening_answer
from games.tictactoe.notation import notation_for
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.start import Turn
from games.tictactoe.state import TicTacToeState

# Each follows "Try square 5:".
_REASONS = {
    "wins": trc("why to try a move", "it wins"),
    "blocks": trc("why to try a move", "it blocks a line"),
    "forks": trc("why to try a move", "it forks, making two threats at once"),
    "traps": trc("why to try a move", "it makes a four that X may not block"),
    "stops-fork": trc("why to try a move", "it stops a fork"),
    "forces-win": trc("why to try a move", "it leads to a forced win"),
    "holds-draw": trc("why to try a move", "it keeps the draw safe"),
    "holds-out": trc("why to try a move", "best play beats you here, and it holds out longest"),
    "strongest": trc("why to try a move", "it looks strongest, though that is unproven"),
}


def advice(state: TicTacToeState, turn: Turn, options: TicTacToeOptions, stop: Stop) -> Message:
    if turn.task == "answer":
        return Message(tr("Answer the offer of a draw first."), "error")
    if turn.task == "lay":
        return Message(tr("Keep it level: the other player will take the better side."), "good")
    if turn.task == "choose":
        answer = opening_answer(state, "hard", start_clock(state, options.think, stop), Random())
        if answer:
            return Message(tr("Take white: it looks stronger, though that is unproven."), "good")
        return Message(tr("Take black: it looks stronger, though that is unproven."), "good")
    hint = suggest(state, options.think, stop)
    name = notation_for(state, options.rows_from).name(hint.square)
    said = tr("Try {square}: {reason}.", square=name, reason=_REASONS[hint.reason])
    return Message(said, "good", hint.square)


def lesson(states: Sequence[TicTacToeState], options: TicTacToeOptions, stop: Stop) -> str:
    if not (mistake := first_mistake(states, options.think, stop)):
        return ""
    name = notation_for(states[0], options.rows_from).name
    slip = {
        "number": mistake.number,
        "player": mistake.player,
        "square": name(mistake.square),
        "better": name(mistake.better),
    }
    return labelled(
        tr("First slip") if mistake.certain_first else tr("First proven slip"),
        tr("on move {number}, {player} threw away a win with {square}; {better} kept it.", **slip)
        if mistake.before == "win"
        else tr(
            "on move {number}, {player} threw away a draw with {square}; {better} kept it.", **slip
        ),
    )
