"""Errors whose text is the sentence that a player will read."""


class GamesError(ValueError):
    """Something the user asked for cannot be done. Never a bug, so never a traceback."""


class InvalidMove(GamesError):
    """The rules do not allow this move. It costs nothing."""


class UnreadableMove(InvalidMove):
    """The input does not spell a move at all."""


class InvalidOption(GamesError):
    """An option, or a combination of options, cannot make a game."""


class NothingToPlay(GamesError):
    """There is no game to resume or word to practise. The call itself was right."""
