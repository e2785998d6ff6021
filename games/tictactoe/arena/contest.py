"""A match between two programs, with each opening played from both sides."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import repeat
from random import Random
from typing import NamedTuple

from games.arena.runner import play_all
from games.core.round import CONCEDE, Move, Round
from games.core.seats import Forfeit
from games.core.stopping import Stop
from games.tictactoe.arena.rivals import Rival, move_of
from games.tictactoe.notation import positions
from games.tictactoe.start import (
    TicTacToeRound,
    TicTacToeStart,
    seats_in,
    squares_in,
    squares_played,
    turn_in,
    winning_mark,
)
from games.tictactoe.state import TicTacToeState

# How far from the centre an opening's marks may fall.
_REACH = 3
_TRIES_FOR_A_NEW_ONE = 100


class Played(NamedTuple):
    # From 0. The first player opens the even games.
    number: int
    squares: tuple[int, ...]
    winner: str | None
    # Why the loser forfeited, if it did.
    forfeit: Forfeit | None = None
    # Under swap2: whether the one who opened ended up with O, and how many stones were laid.
    is_swapped: bool = False
    laid: int = 0
    # By player.
    printed: tuple[str, ...] = ("", "")

    def mark_of(self, player: int) -> str:
        return "XO"[(self.number + player + self.is_swapped) % 2]

    def result_for(self, player: int) -> str:
        return {None: "drawn", self.mark_of(player): "won"}.get(self.winner, "lost")


def varied_openings(empty: TicTacToeState, rng: Random) -> Iterator[tuple[int, ...]]:
    """Random marks near the centre: one on a small board, where two could decide the game."""
    side = min(empty.rows, empty.cols)
    marks = 1 if side < 6 or empty.connect < 4 else 2 if side < 9 or empty.connect < 5 else 3
    near = [
        row * empty.cols + col + 1
        for row in range(empty.rows)
        for col in range(empty.cols)
        if max(abs(row - empty.rows // 2), abs(col - empty.cols // 2)) <= _REACH
    ]
    seen: set[tuple[int, ...]] = set()
    while True:
        tries = (tuple(rng.sample(near, marks)) for _ in range(_TRIES_FOR_A_NEW_ONE))
        if opening := next((each for each in tries if each not in seen), None):
            seen.add(opening)
            yield opening
        else:
            seen.clear()


def contest(
    entrants: Sequence[Callable[[], Rival]],
    empty: TicTacToeState,
    games: int,
    rng: Random,
    openings: Iterable[Sequence[int]] | None = None,
    lanes: int | None = None,
    swap2: bool = False,
) -> Generator[Played, None, None]:
    """The games as they end. `openings` has one for every two games, unless it is `swap2`."""
    openings = repeat(()) if swap2 else openings
    twice = (each for each in openings or varied_openings(empty, rng) for _ in "XO")
    numbered = zip(range(games), twice, strict=False)
    fixtures = ((number, opening, Random(rng.random())) for number, opening in numbered)
    return play_all(fixtures, entrants, partial(_play, empty, swap2), lanes)


def _play(
    empty: TicTacToeState,
    swap2: bool,
    rivals: Sequence[Rival],
    fixture: tuple[int, Sequence[int], Random],
    stop: Stop,
) -> Played:
    number, opening, rng = fixture
    round: TicTacToeRound = Round(TicTacToeStart.on(empty, None, swap2=swap2), (), (empty,))
    round, forfeit = _after(round, ("mark", *map(str, opening))), None
    while not (round.state.game_over or forfeit):
        seat = turn_in(round).seat
        try:
            move = move_of(rivals[(number + (seat == "O")) % 2], round, rng, stop)
        except Forfeit as reason:
            move, forfeit = (CONCEDE, seat, ""), reason
        round = _after(round, move)
    squares, printed = tuple(squares_played(round)), tuple(rival.printed for rival in rivals)
    is_swapped = seats_in(round)["X"] != "X"
    return Played(
        number, squares, winning_mark(round), forfeit, is_swapped, turn_in(round).laid, printed
    )


def _after(round: TicTacToeRound, move: Move) -> TicTacToeRound:
    state = positions(round.state, squares_in(move))[-1]
    return Round(round.start, (*round.moves, move), (state,))
