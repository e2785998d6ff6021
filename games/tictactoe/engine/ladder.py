"""Which level to try next, after a run of wins or losses."""

from games.core.record import Run
from games.core.wording import Mention, trn

_LONG_RUN = 3
_TOP = 8
# Where the named levels stand among the numbered ones.
_RANKS = {"easy": 0, "medium": 3, "hard": _TOP} | {str(n): n for n in range(1, _TOP + 1)}


def next_level(level: str, run: Run) -> str | None:
    step = {"you": 1, "computer": -1}.get(run.column)
    if step is None or run.length < _LONG_RUN or level not in _RANKS:
        return None
    rank = _RANKS[level] + step
    return str(rank) if 1 <= rank <= _TOP else None


def suggestion(level: str, run: Run) -> str:
    if (other := next_level(level, run)) is None:
        return ""
    if run.column == "you":
        return trn(
            "{count} win in a row! Ready for more? Try {level}.",
            "{count} wins in a row! Ready for more? Try {level}.",
            run.length,
            level=Mention("vs", other),
        )
    return trn(
        "{count} loss in a row. For a closer game, try {level}.",
        "{count} losses in a row. For a closer game, try {level}.",
        run.length,
        level=Mention("vs", other),
    )
