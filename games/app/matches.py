"""Opening a match that is saved as it is played: a new one, or one to carry on."""

from collections.abc import Callable, Sequence
from random import Random

from games.app.game import AnyGame
from games.app.machine import Machine
from games.core.errors import Damaged, InvalidOption, NothingToPlay
from games.core.match import AnyMatch, Match
from games.core.options import Options
from games.core.record import Record
from games.core.rules import AnyRules
from games.core.wording import all_of, listed, sentences, tr, trc
from games.store import players
from games.store.journal import Journal
from games.store.preferences import Shelf

_PICKED_UP = tr("Picked up where you left off, with that game's options.")

# Reopens a saved game in the journal, if it has the one that is looked for.
Find = Callable[[], Record | None]


def welcome(name: str) -> str:
    return tr("New player: {name}. Welcome!", name=name)


def begin(
    rules: AnyRules, journal: Journal, seed: int | None = None, saved: Record | None = None
) -> AnyMatch:
    database = journal.database
    match = Match(rules, Random(seed), journal.save, saved, journal.names, database.catch_up)
    match.shelf = Shelf(database)
    return match


def carry_on(
    journal: Journal, find: Find, rules_for: Callable[[Record], AnyRules], seed: int | None = None
) -> AnyMatch | None:
    """A game that turns out to be damaged is not found again."""
    try:
        with journal.database.forgiving():
            if saved := find():
                return begin(rules_for(saved), journal, seed, saved)
    except Damaged as damage:
        journal.set_aside()
        raise Damaged(tr("The saved game is damaged: {damage}.", damage=damage.sentence)) from None
    return None


def open_match(rules: AnyRules, journal: Journal, find: Find, seed: int | None = None) -> AnyMatch:
    """The game that is found, or else a new one."""
    return _or_new(
        lambda: carry_on(journal, find, lambda _: rules, seed), lambda: begin(rules, journal, seed)
    )


def new_match(
    game: AnyGame,
    options: Options,
    machine: Machine,
    names: Sequence[str] = (),
    seed: int | None = None,
) -> AnyMatch:
    database, stored = machine.database, {}
    with database.forgiving():
        stored = {name: players.stored_as(database, name) for name in names}
    journal = Journal(database, [stored.get(name) or name for name in names])
    rules = game.rules(options, machine, journal.names, seeded=seed is not None)
    match = begin(rules, journal, seed)
    if newcomers := [name for name, known in stored.items() if not known]:
        database.keep(lambda: players.enrol(database, newcomers))
        match.add_notes(*(welcome(name) for name in newcomers))
    elif puzzle := match.round.start.puzzle:
        # Leaving the puzzle of the day does not buy a second try at it.
        match = open_match(rules, journal, lambda: journal.reopen_last(game.name, puzzle), seed)
        match.add_notes(*[_PICKED_UP] * bool(journal.row))
    return match


def resume_match(
    game: AnyGame,
    asked: Options,
    machine: Machine,
    names: Sequence[str] = (),
    seed: int | None = None,
) -> AnyMatch:
    """The last unfinished game that suits what was `asked` for, with its own options. If that
    cannot be had for damage or a fault of the store, a new game."""
    journal = Journal(machine.database, names)
    facts, teams, which = game.to_resume(asked, machine)

    def rules_for(saved: Record) -> AnyRules:
        try:
            return game.rules_to_resume(saved.options, asked, machine, journal.names)
        except InvalidOption:
            raise Damaged(tr("its options are impossible")) from None

    def resumed() -> AnyMatch | None:
        match = carry_on(
            journal, lambda: journal.reopen_last(game.name, facts, teams), rules_for, seed
        )
        if match:
            if match.outcome:  # It was left between two rounds of a series.
                match.next_round()
            match.add_notes(_PICKED_UP)
        elif not machine.database.fault:
            raise NothingToPlay(_nothing_to_resume(game.title, which, names))
        return match

    return _or_new(resumed, lambda: new_match(game, asked, machine, names, seed))


def _nothing_to_resume(title: str, which: str, names: Sequence[str]) -> str:
    whose = trc("whose game", "for {names}", names=all_of(names)) if names else ""
    if asked := listed((which, whose)):
        return tr(
            "Nothing to resume: there is no unfinished game of {game} ({which}).",
            game=title,
            which=asked,
        )
    return tr("Nothing to resume: there is no unfinished game of {game}.", game=title)


def _or_new(saved: Callable[[], AnyMatch | None], new: Callable[[], AnyMatch]) -> AnyMatch:
    try:
        return saved() or new()
    except Damaged as damage:
        match = new()
        match.warn(sentences(damage.sentence, tr("This is a new game.")))
        return match
