"""Starting a game in a terminal, new or resumed."""

from collections.abc import Callable
from contextlib import closing, suppress
from random import Random
from typing import Any

from games.core.errors import NothingToPlay
from games.core.match import Match
from games.core.options import Options
from games.history.database import Database, StorageError
from games.history.journal import Journal
from games.terminal.game import TerminalGame
from games.terminal.lines import LineMode
from games.terminal.streams import can_go_full_screen
from games.terminal.themes import find_theme


def new_match(
    game: TerminalGame, options: Options, database: Database, seed: int | None = None
) -> Match[Any]:
    rules, journal, rng = game.open(options, database, False), Journal(database), Random(seed)
    match = Match(rules, rng, journal.save)
    if match.round.start.facts.get("day"):
        # Leaving the puzzle of the day does not buy a second try at it.
        with suppress(StorageError):
            if saved := journal.reopen_last(game.name, match.round.start):
                return _carry_on(lambda: Match(rules, rng, journal.save, saved), database)
    return match


def resume_match(game: TerminalGame, database: Database, seed: int | None = None) -> Match[Any]:
    journal = Journal(database)
    if not (saved := journal.reopen_last(game.name)):
        raise NothingToPlay(f"Nothing to resume: there is no unfinished {game.title.lower()} game.")

    def replay() -> Match[Any]:
        rules = game.open(game.options.from_form(saved.options), database, True)
        return Match(rules, Random(seed), journal.save, saved)

    return _carry_on(replay, database)


def _carry_on(replay: Callable[[], Match[Any]], database: Database) -> Match[Any]:
    try:
        match = replay()
    except (ValueError, LookupError, TypeError):
        raise database.error("the last game in it is damaged") from None
    match.notes.insert(0, "Picked up where you left off, with that game's options.")
    return match


def launch(
    game: TerminalGame,
    options: Options,
    seed: int | None,
    plain: bool,
    theme_name: str,
    no_animation: bool,
    resume: bool,
) -> None:
    theme = find_theme(theme_name)
    with closing(Database()) as database:
        if not resume:
            match = new_match(game, options, database, seed)
        else:
            try:
                match = resume_match(game, database, seed)
            except StorageError as error:
                match = Match(game.open(options, database, False), Random(seed))
                match.warning = f"{error} This is a new game, and it is not saved."
        if plain or not can_go_full_screen():
            LineMode(game, match, theme).play()
        else:
            from games.terminal.fullscreen.app import run_game

            run_game(game, match, database, theme, animation=not no_animation)
