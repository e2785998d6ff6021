"""A review's findings in words. What is proven is always told apart from an opinion."""

from collections.abc import Iterable, Sequence

from games.core.round import OUT_OF_TIME
from games.core.text import counted
from games.tictactoe.notation import Notation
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


def on_move(game: Transcript, names: Notation, move: MoveReview) -> str:
    played = f"{move.player} played {names.name(move.square)}"
    return f"Move {move.number}: {played}, {remark(game, names, move)}"


def remark(game: Transcript, names: Notation, move: MoveReview) -> str:
    if move.number <= game.laid:
        return "a stone of the opening, laid before the sides were chosen."
    whose = f"{move.analyst}'s opinion" if move.analyst and not move.better else "opinion"
    said = [f"{_VERDICTS[move.verdict]} ({'proven' if move.proven else whose})."]
    if move.number == len(game.squares) and (foul := game.foul):
        said.append(f"It is a foul: {foul}.")
    if move.missed:
        said.append(f"{move.player} had a forced win: {_line(names, move.missed)}.")
    elif move.better and move.analyst:
        said.append(f"In {move.analyst}'s opinion, {names.name(move.better)} was better.")
    elif move.better:
        said.append(f"Better was {names.name(move.better)}.")
    if move.punishment:
        said.append(f"{opponent(move.player)} now wins by force: {_line(names, move.punishment)}.")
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
    if foul := game.foul:
        return f"O won, since move {len(game.squares)} was a foul: {foul}."
    if game.winner:
        how = "won on time, after" if game.forfeit == OUT_OF_TIME else "won without a line, after"
        return f"{game.winner} {'won in' if is_played_out else how} {moves}."
    is_drawn = is_played_out or game.is_agreed_draw
    return f"Drawn in {moves}." if is_drawn else f"Unfinished after {moves}."


def faults(moves: Iterable[MoveReview]) -> str:
    numbers = [str(move.number) for move in moves if is_fault(move)]
    if not numbers:
        return "No mistake was found."
    return (
        f"{counted(len(numbers), 'mistake')}: move{'s' * (len(numbers) > 1)} {', '.join(numbers)}."
    )


def _line(names: Notation, squares: Sequence[int]) -> str:
    return " ".join(map(names.label, squares))
