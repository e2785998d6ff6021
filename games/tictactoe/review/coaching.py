"""The coach's findings, in words: a hint, and the lesson of a finished game."""

from collections.abc import Sequence

from games.core.stopping import Stop
from games.core.view import Message
from games.tictactoe.engine.coach import first_mistake, suggest
from games.tictactoe.notation import square_name
from games.tictactoe.state import TicTacToeState

_REASONS = {
    "wins": "it wins",
    "blocks": "it blocks a line",
    "forks": "it forks, making two threats at once",
    "stops-fork": "it stops a fork",
    "forces-win": "it leads to a forced win",
    "holds-draw": "it keeps the draw safe",
    "holds-out": "best play beats you here, and it holds out longest",
    "strongest": "it looks strongest, though that is unproven",
}


def advice(state: TicTacToeState, seconds: float, stop: Stop) -> Message:
    hint = suggest(state, seconds, stop)
    name = square_name(state, hint.square)
    return Message(f"Try {name}: {_REASONS[hint.reason]}.", "good", hint.square)


def lesson(states: Sequence[TicTacToeState], seconds: float, stop: Stop) -> str:
    if not (mistake := first_mistake(states, seconds, stop)):
        return ""
    state = states[-1]
    slip = "First slip" if mistake.certain_first else "First proven slip"
    return (
        f"{slip}: on move {mistake.number}, {mistake.player} threw away a {mistake.before} with "
        f"{square_name(state, mistake.square)}; {square_name(state, mistake.better)} kept it."
    )
