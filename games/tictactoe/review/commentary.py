"""A review's findings in words. What is proven is always told apart from an opinion."""

from collections.abc import Iterable, Iterator, Sequence

from games.core.round import OUT_OF_TIME
from games.core.wording import full_stop, listed, sentences, tr, trc, trn
from games.tictactoe.notation import Notation
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.review.verdicts import MoveReview
from games.tictactoe.state import TicTacToeState, opponent

_VERDICTS = {
    "best": trc("a verdict, as a label", "the best move"),
    "good": trc("a verdict, as a label", "a good move"),
    "mistake": trc("a verdict, as a label", "a mistake"),
    "blunder": trc("a verdict, as a label", "a blunder"),
}
# From these balances up, a side stands better, and much better.
_LEAD, _LARGE_LEAD = 0.2, 0.6


def is_fault(move: MoveReview) -> bool:
    return move.verdict in ("mistake", "blunder")


def on_move(game: Transcript, names: Notation, move: MoveReview) -> str:
    played = trc(
        "the verdict is a label, such as: a blunder (proven)",
        "Move {number}: {player} played {square}, {verdict}.",
        number=move.number,
        player=move.player,
        square=names.name(move.square),
        verdict=verdict(game, move),
    )
    return sentences(played, *_details(game, names, move))


def remark(game: Transcript, names: Notation, move: MoveReview) -> str:
    return sentences(full_stop(verdict(game, move)), *_details(game, names, move))


def verdict(game: Transcript, move: MoveReview) -> str:
    if move.number <= game.laid:
        return trc(
            "a verdict, as a label", "a stone of the opening, laid before the sides were chosen"
        )
    label = _VERDICTS[move.verdict]
    if move.proven:
        return tr("{verdict} (proven)", verdict=label)
    if move.analyst and not move.better:
        return tr("{verdict} ({analyst}'s opinion)", verdict=label, analyst=move.analyst)
    return tr("{verdict} (opinion)", verdict=label)


def _details(game: Transcript, names: Notation, move: MoveReview) -> Iterator[str]:
    if move.number <= game.laid:
        return
    if move.number == len(game.squares) and (foul := game.foul):
        yield tr("It is a foul: {foul}.", foul=foul)
    better = move.better and names.name(move.better)
    if line := _line(names, move.missed):
        yield tr("{player} had a forced win: {squares}.", player=move.player, squares=line)
    elif better and move.analyst:
        yield tr(
            "In {analyst}'s opinion, {square} was better.", analyst=move.analyst, square=better
        )
    elif better:
        yield tr("Better was {square}.", square=better)
    if line := _line(names, move.punishment):
        yield tr(
            "{player} now wins by force: {squares}.", player=opponent(move.player), squares=line
        )
    elif move.value == "loss" and not is_fault(move):
        yield tr("The game was lost anyway.")


def standing(move: MoveReview, after: TicTacToeState) -> str:
    leader = "X" if move.balance > 0 else "O"
    if after.game_over:
        return tr("{player} has won.", player=after.winner) if after.winner else tr("It is drawn.")
    if move.value == "draw":
        return tr("It is a draw with best play (proven).")
    if move.value:
        return tr("{player} wins with best play (proven).", player=leader)
    if abs(move.balance) >= _LARGE_LEAD:
        return tr("{player} stands much better (opinion).", player=leader)
    if abs(move.balance) >= _LEAD:
        return tr("{player} stands better (opinion).", player=leader)
    return tr("It looks level (opinion).")


def ending(game: Transcript) -> str:
    moves, is_played_out = len(game.squares), game.states()[-1].game_over
    if foul := game.foul:
        return tr("O won, since move {number} was a foul: {foul}.", number=moves, foul=foul)
    if game.winner and is_played_out:
        return trn(
            "{player} won in {count} move.",
            "{player} won in {count} moves.",
            moves,
            player=game.winner,
        )
    if game.winner and game.forfeit == OUT_OF_TIME:
        return trn(
            "{player} won on time, after {count} move.",
            "{player} won on time, after {count} moves.",
            moves,
            player=game.winner,
        )
    if game.winner:
        return trn(
            "{player} won without a line, after {count} move.",
            "{player} won without a line, after {count} moves.",
            moves,
            player=game.winner,
        )
    if is_played_out or game.is_agreed_draw:
        return trn("Drawn in {count} move.", "Drawn in {count} moves.", moves)
    return trn("Unfinished after {count} move.", "Unfinished after {count} moves.", moves)


def faults(moves: Iterable[MoveReview]) -> str:
    if not (numbers := [str(move.number) for move in moves if is_fault(move)]):
        return tr("No mistake was found.")
    return trn(
        "{count} mistake: move {numbers}.",
        "{count} mistakes: moves {numbers}.",
        len(numbers),
        numbers=listed(numbers),
    )


def _line(names: Notation, squares: Sequence[int]) -> str:
    return " ".join(map(names.label, squares))
