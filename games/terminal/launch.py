"""Opening a match that is saved as it is played: a new one, or one to carry on."""

from contextlib import suppress
from random import Random

from games.core.errors import Damaged, InvalidOption, NothingToPlay
from games.core.match import AnyMatch, Match
from games.core.options import Options
from games.core.text import either
from games.store import players
from games.store.database import StorageError
from games.store.journal import Journal
from games.terminal.game import AnyGame, Sitting

_PICKED_UP = "Picked up where you left off, with that game's options."


def new_match(game: AnyGame, options: Options, sitting: Sitting) -> AnyMatch:
    database, rng = sitting.database, Random(sitting.seed)
    stored = {}
    with suppress(StorageError):
        stored = {name: players.stored_as(database, name) for name in sitting.names}
    names = [stored.get(name) or name for name in sitting.names]
    rules = game.open(options, sitting, resuming=False)
    match = Match(rules, rng, Journal(database, names).save, names=names)
    if newcomers := [name for name, known in stored.items() if not known]:
        with suppress(StorageError):  # The first move will say so.
            players.enrol(database, newcomers)
            match.notes[:0] = [f"New player: {name}. Welcome!" for name in newcomers]
    elif puzzle := match.round.start.puzzle:
        # Leaving the puzzle of the day does not buy a second try at it.
        journal = Journal(database, names)
        try:
            if saved := journal.reopen_last(game.name, puzzle):
                match = Match(rules, rng, journal.save, saved, names)
                match.notes.insert(0, _PICKED_UP)
        except Damaged as damage:
            match.warning = f"{_set_aside(journal, damage)} This is a new game."
        except StorageError:
            pass  # The first move will say so.
    return match


def resume_match(game: AnyGame, sitting: Sitting, asked: Options | None = None) -> AnyMatch:
    """The last unfinished game that suits what was `asked` for. It keeps its own options."""
    journal = Journal(sitting.database, sitting.names)
    asked = asked or game.options()
    facts, names, which = game.to_resume(asked)
    try:
        if not (saved := journal.reopen_last(game.name, facts, names)):
            whose = f" for {either(sitting.names, 'and')}" if sitting.names else ""
            wanted = f"{game.title.lower()} game{which}{whose}"
            raise NothingToPlay(f"Nothing to resume: there is no unfinished {wanted}.")
        try:
            options = game.options_to_resume(saved.options, asked)
        except InvalidOption as error:
            raise Damaged(f"its options are impossible ({str(error).rstrip('.')})") from None
        rules = game.open(options, sitting._replace(names=journal.names), resuming=True)
        match = Match(rules, Random(sitting.seed), journal.save, saved, journal.names)
    except Damaged as damage:
        raise Damaged(_set_aside(journal, damage)) from None
    if match.outcome:  # It was left between two rounds of a series.
        match.next_round()
    match.notes.insert(0, _PICKED_UP)
    return match


def resume_or_begin(game: AnyGame, options: Options, sitting: Sitting) -> AnyMatch:
    """If the saved game cannot be had, a new one with these options."""
    try:
        return resume_match(game, sitting, options)
    except Damaged as damage:
        match = new_match(game, options, sitting)
        match.warning = f"{damage} This is a new game."
    except StorageError as error:
        rules = game.open(options, sitting, resuming=False)
        match = Match(rules, Random(sitting.seed), names=sitting.names)
        match.warning = f"{error} This is a new game, and it is not saved."
    return match


def _set_aside(journal: Journal, damage: Damaged) -> str:
    journal.set_aside()
    return f"The saved game is damaged: {damage}."
