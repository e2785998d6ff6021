"""The keys of a review in full screen."""

from games.core.wording import tr, trc
from games.terminal.pane import Shortcut
from games.tictactoe.view import ReviewView

REVIEW_KEY = Shortcut(("v", "V"), "v", trc("what a key does", "review"), "/review")
KEY_HELP = tr(
    "After a game, v opens its review. There, left and right step through the moves, Home and End "
    "go to either end, and down and up to the next and the last mistake; a click on the graph or "
    "the list does too. p plays on from the position shown, and t tries the move shown again."
)


def shortcuts(review: ReviewView) -> list[Shortcut]:
    """A narrow footer keeps the last."""
    return [
        Shortcut(("t", "T"), "t", trc("what a key does", "try again"), "/retry"),
        Shortcut(("p", "P"), "p", trc("what a key does", "play on"), "/play"),
        Shortcut(("down", "j", "m"), "↑ ↓", trc("what a key does", "mistakes"), "/mistake"),
        *(
            [Shortcut(("v", "V"), "v", trc("what a key does", "close"), "/done")]
            if review.can_close
            else []
        ),
        Shortcut(("right", "l", " ", "enter"), "← →", trc("what a key does", "step"), "/next"),
    ]


def line_for(review: ReviewView, key: str) -> str | None:
    """For the keys that the footer shows together with another, or not at all."""
    lines = {
        ("left", "h", "backspace"): "/back",
        ("up", "k"): "/mistake back",
        ("home",): "/go 0",
        ("end",): f"/go {len(review.moves)}",
    }
    return next((line for keys, line in lines.items() if key in keys), None)
