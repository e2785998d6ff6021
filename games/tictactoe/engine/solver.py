"""What a position and its moves are worth, as far as that can be proven in time."""

from typing import Literal, Self

from games.tictactoe.engine.clock import Clock, start_clock
from games.tictactoe.engine.forcing import LONGEST_RUN, forcing_run
from games.tictactoe.engine.grid import Position, Win, grid_for, passed
from games.tictactoe.engine.misere import MisereProver
from games.tictactoe.engine.promise import promise
from games.tictactoe.engine.proof import Prover, RenjuProver
from games.tictactoe.engine.symmetry import twin_cells
from games.tictactoe.engine.threats import ThreatSearch
from games.tictactoe.state import TicTacToeState

Value = Literal["win", "draw", "loss"]
LOSS, DRAW, WIN = -1, 0, 1
NAMES: dict[int, Value] = {LOSS: "loss", DRAW: "draw", WIN: "win"}
# What the same position is worth to the other player.
OPPOSITE: dict[Value | None, Value | None] = {
    "win": "loss",
    "draw": "draw",
    "loss": "win",
    None: None,
}

# With more open cells than 7x7 has, an exhaustive search rarely ends. Misère and renju have
# less to narrow it, so their limit is 5x5.
EXHAUSTIBLE_CELLS = 49
EXHAUSTIBLE_UNPRUNED_CELLS = 25
# Chains of more threats than this are rarely found in the time that anyone will wait.
DEEPEST_CHAIN = 10
# A quiet move is proven by a chain against every reply, so only a few short ones are tried.
QUIET_MOVES = 4
QUIET_CHAIN = 4
# With lines this short the chains are short too, and a quiet move can be proven on any board.
SHORT_LINE = 4
# Of the time left, for each search by threats. They end early where the board is small.
THREAT_SHARE = 0.4


def solve(state: TicTacToeState, seconds: float = 10.0) -> Value | None:
    """The result of best play for the player to move, or None if it was not proven in time."""
    clock = start_clock(state, seconds)
    if state.game_over:
        return final_value(state)
    solver = Solver(state, clock)
    solver.settle()
    return solver.value()


def final_value(state: TicTacToeState) -> Value:
    """The result of a finished game, for the player whose turn it would be."""
    if state.winner is None:
        return "draw"
    return "win" if state.winner == state.current_player else "loss"


class Solver:
    """The proofs about one unfinished position.

    Each move has a floor and a ceiling, which the searches only ever bring together. Every value
    is read from them, so answers agree with each other whenever the time runs out.
    """

    def __init__(self, state: TicTacToeState, clock: Clock, earlier: Self | None = None) -> None:
        """`earlier` is a solver of the same game and clock, whose tables this one goes on with."""
        self.state = state
        self.clock = clock
        self.grid = grid = grid_for(state)
        self.position = grid.position(state)
        self.misere = state.variant.line_loses
        kind = MisereProver if self.misere else RenjuProver if state.renju else Prover
        self.prover: MisereProver | Prover = earlier.prover if earlier else kind(grid, clock)
        self.threats: ThreatSearch = earlier.threats if earlier else ThreatSearch(grid, clock)
        self.twins = twin_cells(state)

        mover, rival, free = self.position
        self.promise = promise(grid, self.position)
        legal = (square - 1 for square in state.free_squares)
        self.cells = sorted(legal, key=self.promise.__getitem__, reverse=True)
        limit = EXHAUSTIBLE_CELLS if kind is Prover else EXHAUSTIBLE_UNPRUNED_CELLS
        self.exhaustible = grid.gaps((mover | rival) & grid.within[-1], free).bit_count() <= limit

        self.floor = dict.fromkeys(self.twins, LOSS)
        self.ceiling = dict.fromkeys(self.twins, WIN)
        # For each move proven to win or lose: the most turns that it takes.
        self.turns: dict[int, int] = {}
        self._judge_last_moves()

    def value(self) -> Value | None:
        floor, ceiling = max(self.floor.values()), max(self.ceiling.values())
        return NAMES[floor] if floor == ceiling else None

    def value_of(self, cell: int) -> Value | None:
        return NAMES[self.floor[cell]] if self.floor[cell] == self.ceiling[cell] else None

    def after(self, cell: int) -> Position:
        return self.grid.play(self.position, cell)

    def settle(self) -> None:
        """Work on the value of the position until it is proven or the time is up."""
        with self.clock.share(THREAT_SHARE):
            self.seek_win_by_threats()
        with self.clock.share(THREAT_SHARE):
            self.seek_loss_by_threats()
        with self.clock.share():
            self.exhaust()

    def seek_win_by_threats(self) -> None:
        """Look for a chain of threats, at once or after one quiet move."""
        if self.misere:
            return
        try_quiet_moves = self.exhaustible or self.grid.connect <= SHORT_LINE
        for depth in range(DEEPEST_CHAIN + 1):
            if self.value():
                return
            if win := self.threats.attack(self.position, depth):
                self.record_win(win.cell, win.turns)
            elif try_quiet_moves and depth <= QUIET_CHAIN:
                for cell in self.cells[:QUIET_MOVES]:
                    if self.wins_by_threats(cell, depth):
                        return

    def seek_loss_by_threats(self) -> None:
        """Look for a chain of threats against every move."""
        if self.misere or self.value():
            return
        _, rival, free = self.position
        in_check = self.grid.finishers(rival, free)
        run = (
            None
            if in_check
            else forcing_run(self.grid, self.clock, passed(self.position), LONGEST_RUN)
        )
        for cell in self.cells:
            if run and not run.answers >> cell & 1 and self.ceiling[cell] > LOSS:
                self.record_loss(cell, run.turns)
        for depth in range(DEEPEST_CHAIN + 1):
            if self.value() or all(self.loses_to_threats(cell, depth) for cell in self.cells):
                return

    def exhaust(self) -> None:
        """Find a winning move, or else one that does not lose, if there is one."""
        if self.value() or any(self.wins(cell) for cell in self.cells):
            return
        for cell in self.cells:
            if not self.loses(cell):
                return

    def judge(self, cell: int) -> None:
        """Find the value of one move, by exhaustive search."""
        if not self.wins(cell):
            self.loses(cell)

    def wins(self, cell: int) -> bool:
        if self.floor[cell] < WIN and not self.wins_within(cell, self.grid.size):
            self._narrow(cell, ceiling=DRAW)
        return self.floor[cell] == WIN

    def loses(self, cell: int) -> bool:
        if self.ceiling[cell] > LOSS and not self.loses_within(cell, self.grid.size):
            self._narrow(cell, floor=DRAW)
        return self.ceiling[cell] == LOSS

    def wins_within(self, cell: int, turns: int) -> bool:
        """Whether the move wins in so many turns. It must not make a line itself."""
        if self.ceiling[cell] < WIN:
            return False
        self.clock.check()
        # Normal rules count the winner's turns, so this move uses one. Misère counts the loser's.
        used = 0 if self.misere else 1
        if needed := self.prover.defend(self.after(cell), turns - used):
            self.record_win(cell, needed + used)
        return bool(needed)

    def loses_within(self, cell: int, turns: int) -> bool:
        """Whether the move loses in so many turns. It must not make a line itself."""
        if self.floor[cell] > LOSS:
            return False
        self.clock.check()
        if win := self.prover.attack(self.after(cell), turns):
            self.record_loss(cell, win.turns)
        return bool(win)

    def wins_by_threats(self, cell: int, depth: int) -> bool:
        """Whether the move is known to win, after a look for chains of up to `depth` threats."""
        if not self.misere and self.floor[cell] < WIN == self.ceiling[cell]:
            self.clock.check()
            if needed := self.threats.defend(self.after(cell), depth, patient=True):
                self.record_win(cell, needed + 1)
        return self.floor[cell] == WIN

    def loses_to_threats(self, cell: int, depth: int) -> bool:
        """Whether the move is known to lose, after a look for chains of up to `depth` threats."""
        if not self.misere and self.floor[cell] == LOSS < self.ceiling[cell]:
            self.clock.check()
            if win := self.threats.attack(self.after(cell), depth):
                self.record_loss(cell, win.turns)
        return self.ceiling[cell] == LOSS

    def adopt(self, cell: int, value: Value | None, turns: int) -> None:
        """Take over a move's value, as proven elsewhere."""
        if self.value_of(cell):
            return
        if value == "draw":
            self._narrow(cell, DRAW, DRAW)
        elif value:
            (self.record_win if value == "win" else self.record_loss)(cell, turns)

    def remember_win(self, cell: int) -> None:
        """Let later searches by threats, which may not find this win, look it up."""
        self.threats.wins.store(self.position, Win(cell, self.turns[cell]))

    def record_win(self, cell: int, turns: int) -> None:
        self._narrow(cell, floor=WIN)
        self.turns.update(dict.fromkeys(self.twins[cell], turns))

    def record_loss(self, cell: int, turns: int) -> None:
        self._narrow(cell, ceiling=LOSS)
        self.turns.update(dict.fromkeys(self.twins[cell], turns))

    def _narrow(self, cell: int, floor: int = LOSS, ceiling: int = WIN) -> None:
        for twin in self.twins[cell]:
            self.floor[twin] = max(self.floor[twin], floor)
            self.ceiling[twin] = min(self.ceiling[twin], ceiling)

    def _judge_last_moves(self) -> None:
        """Settle the moves that make a line, ignore one or foul. The searches never see those."""
        for square in self.state.forbidden_squares:
            self.record_loss(square - 1, 0)
        mover, rival, free = self.position
        finishers = self.grid.finishers(mover, free)
        threatened = 0 if self.misere else self.grid.finishers(rival, free)
        for cell in self.cells:
            if finishers >> cell & 1:
                (self.record_loss if self.misere else self.record_win)(cell, 1)
            elif threatened & ~(1 << cell):
                self.record_loss(cell, 1)
