"""Reading a line, and the yes-or-no questions."""

import sys

from games.core.match import MAX_LINE_LENGTH

ANSWER_YES_OR_NO = "Please answer y or n."


def ask(prompt: str, secret: bool = False, longest: int = MAX_LINE_LENGTH) -> str | None:
    """One line, or None at the end of input."""
    typed_here = sys.stdin.isatty()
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
    return {"y": True, "yes": True, "n": False, "no": False}.get(answer.strip().lower())


def confirm(question: str) -> bool:
    """Ask until the answer is yes or no. The end of input is a no."""
    while (answer := ask(f"{question} (y/n)")) is not None:
        if (decision := yes_or_no(answer)) is not None:
            return decision
        print(ANSWER_YES_OR_NO)
    return False
