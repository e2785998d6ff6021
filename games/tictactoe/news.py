"""What the last move did, in a sentence."""

from collections.abc import Mapping

from games.core.seats import Seat
from games.core.wording import all_of, tr
from games.tictactoe.notation import Notation
from games.tictactoe.start import TicTacToeRound, squares_in, turn_in


def last_move(round: TicTacToeRound, seats: Mapping[str, Seat], names: Notation) -> str:
    move, before = round.moves[-1], round.rewound(len(round.moves) - 1)
    turn, squares = turn_in(before), all_of(map(names.name, squares_in(move)))
    seat = seats[move[1] if move[0] == "offer" else turn.seat]
    match move:
        case ("offer", _):
            return tr("{name} offers a draw.", name=seat.name)
        case ("agree",):
            return tr("{name} agreed to a draw.", name=seat.name)
        case ("decline",):
            return tr("{name} declined the draw.", name=seat.name)
        case ("choose", choice, *_):
            return _opening(seat, choice, squares)
    if turn.task in ("lay", "choose"):
        return _opening(seat, "lay", squares)
    if seat.player:
        return tr("The computer took {square}.", square=squares)
    return tr(
        "{name} took {square}.", name=seat.person or before.state.current_player, square=squares
    )


def _opening(seat: Seat, step: str, squares: str) -> str:
    """Under swap2. Only the computer makes a move as it takes a side."""
    if seat.player:
        return {
            "lay": tr("The computer laid {squares}.", squares=squares),
            "two": tr("The computer chose to lay two more stones."),
            "X": tr("The computer chose black (X)."),
            "O": tr("The computer chose white (O), and took {square}.", square=squares),
        }[step]
    if seat.is_you:
        return {
            "lay": tr("You laid {squares}.", squares=squares),
            "two": tr("You chose to lay two more stones."),
            "X": tr("You chose black (X)."),
            "O": tr("You chose white (O)."),
        }[step]
    return {
        "lay": tr("{name} laid {squares}.", name=seat.name, squares=squares),
        "two": tr("{name} chose to lay two more stones.", name=seat.name),
        "X": tr("{name} chose black (X).", name=seat.name),
        "O": tr("{name} chose white (O).", name=seat.name),
    }[step]
