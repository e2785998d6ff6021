"""Reading a line, and the yes-or-no questions."""

import sys

from games.core.match import MAX_LINE_LENGTH
from games.core.text import printable
from games.core.wording import sentences, tr, trc
from games.terminal.keys import in_latin, narrow
from games.terminal.language import language, worded
from games.terminal.streams import say

ANSWER_YES_OR_NO = tr("Please answer y or n.")
_Y_OR_N = trc("the shortest typed answers for yes and no", "(y/n)")


def ask(prompt: str, secret: bool = False, longest: int = MAX_LINE_LENGTH) -> str | None:
    """One line, or None at the end of input."""
    prompt, typed_here = printable(worded(prompt)), sys.stdin.isatty()
    if secret and typed_here:
        return _ask_unseen(prompt)
    echoed = typed_here and sys.stdout.isatty()
    print(prompt, end=(" " if echoed else "\n") * bool(prompt), flush=True)
    # Enough to tell that a line is too long, without holding an endless one in memory.
    line = rest = sys.stdin.readline(longest + 2)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(2**16)
    if not line and echoed:
        print()
    return line.removeprefix("\ufeff").rstrip("\r\n") if line else None


def _ask_unseen(prompt: str) -> str | None:
    from getpass import getpass

    try:
        return getpass(f"{prompt} ")
    except EOFError:
        print()
        return None


def yes_or_no(answer: str) -> bool | None:
    """The language's own come before the keys in the places of y and n."""
    own = language().yes_or_no(answer)
    return language().yes_or_no(in_latin(answer)) if own is None else own


def with_answers(question: str) -> str:
    return sentences(question, _Y_OR_N)


def confirm(question: str) -> bool:
    """Ask until the answer is yes or no. The end of input is a no."""
    while (answer := ask(with_answers(question))) is not None:
        # Not by a key's place: the Russian for no starts where y is, and a yes may delete.
        if (decision := language().yes_or_no(narrow(answer))) is not None:
            return decision
        say(ANSWER_YES_OR_NO)
    return False
