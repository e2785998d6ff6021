"""The coach's findings, in words: a hint, and the lesson of a finished game."""

from collections.abc import Sequence
from random import Random

from games.core.stopping import Stop
from games.core.view import Message
from games.tictactoe.engine.clock import start_clock
from games.tictactoe.engine.coach import first_mistake, suggest
from games.tictactoe.engine.swap2 import opening_answer
from games.tictactoe.notation import notation_for
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.start import Turn
from games.tictactoe.state import TicTacToeState

_REASONS = {
    "wins": "it wins",
    "blocks": "it blocks a line",
    "forks": "it forks, making two threats at once",
    "traps": "it makes a four that X may not block",
    "stops-fork": "it stops a fork",
    "forces-win": "it leads to a forced win",
    "holds-draw": "it keeps the draw safe",
    "holds-out": "best play beats you here, and it holds out longest",
    "strongest": "it looks strongest, though that is unproven",
}


def advice(state: TicTacToeState, turn: Turn, options: TicTacToeOptions, stop: Stop) -> Message:
    if turn.task == "lay":
        return Message("Keep it level: the other player will take the better side.", "good")
    if turn.task == "choose":
        answer = opening_answer(state, "hard", start_clock(state, options.think, stop), Random())
        side = "white" if answer else "black"
        return Message(f"Take {side}: it looks stronger, though that is unproven.", "good")
    hint = suggest(state, options.think, stop)
    name = notation_for(state, options.rows_from).name(hint.square)
    return Message(f"Try {name}: {_REASONS[hint.reason]}.", "good", hint.square)


def lesson(states: Sequence[TicTacToeState], options: TicTacToeOptions, stop: Stop) -> str:
    if not (mistake := first_mistake(states, options.think, stop)):
        return ""
    name = notation_for(states[0], options.rows_from).name
    slip = "First slip" if mistake.certain_first else "First proven slip"
    return (
        f"{slip}: on move {mistake.number}, {mistake.player} threw away a {mistake.before} with "
        f"{name(mistake.square)}; {name(mistake.better)} kept it."
    )
