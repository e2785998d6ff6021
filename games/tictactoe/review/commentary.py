"""A review's findings in words. What is proven is always told apart from an opinion."""

from collections.abc import Iterable, Sequence

from games.core.text import counted
from games.tictactoe.notation import square_label, square_name
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.review.verdicts import MoveReview
from games.tictactoe.state import TicTacToeState, opponent

_VERDICTS = {
    "best": "the best move",
    "good": "a good move",
    "mistake": "a mistake",
    "blunder": "a blunder",
}
# From each balance up, how the side that leads is doing.
_LEADS = ((0.6, "stands much better"), (0.2, "stands better"))


def is_fault(move: MoveReview) -> bool:
    return move.verdict in ("mistake", "blunder")


def on_move(empty: TicTacToeState, move: MoveReview) -> str:
    played = f"{move.player} played {square_name(empty, move.square)}"
    return f"Move {move.number}: {played}, {remark(empty, move)}"


def remark(empty: TicTacToeState, move: MoveReview) -> str:
    said = [f"{_VERDICTS[move.verdict]} ({_certainty(move.proven)})."]
    if move.missed:
        said.append(f"{move.player} had a forced win: {_line(empty, move.missed)}.")
    elif move.better:
        said.append(f"Better was {square_name(empty, move.better)}.")
    if move.punishment:
        said.append(f"{opponent(move.player)} now wins by force: {_line(empty, move.punishment)}.")
    elif move.value == "loss" and not is_fault(move):
        said.append("The game was lost anyway.")
    return " ".join(said)


def standing(move: MoveReview, after: TicTacToeState) -> str:
    leader = "X" if move.balance > 0 else "O"
    if after.game_over:
        return f"{after.winner} has won." if after.winner else "It is drawn."
    if move.value:
        result = "It is a draw" if move.value == "draw" else f"{leader} wins"
        return f"{result} with best play (proven)."
    lead = next((words for least, words in _LEADS if abs(move.balance) >= least), "")
    return f"{leader} {lead} (opinion)." if lead else "It looks level (opinion)."


def ending(game: Transcript) -> str:
    moves, is_played_out = counted(len(game.squares), "move"), game.states()[-1].game_over
    if game.winner:
        how = "won in" if is_played_out else "won without a line, after"
        return f"{game.winner} {how} {moves}."
    return f"Drawn in {moves}." if is_played_out else f"Unfinished after {moves}."


def faults(moves: Iterable[MoveReview]) -> str:
    numbers = [str(move.number) for move in moves if is_fault(move)]
    if not numbers:
        return "No mistake was found."
    return (
        f"{counted(len(numbers), 'mistake')}: move{'s' * (len(numbers) > 1)} {', '.join(numbers)}."
    )


def _certainty(proven: bool) -> str:
    return "proven" if proven else "opinion"


def _line(empty: TicTacToeState, squares: Sequence[int]) -> str:
    return " ".join(square_label(empty, square) for square in squares)
