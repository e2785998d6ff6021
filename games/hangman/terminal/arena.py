"""`games arena hangman`."""

from random import Random
from typing import Annotated, Any

import typer

from games.arena import command
from games.arena.bot import NOT_SANDBOXED, joined
from games.core.cells import as_csv
from games.core.errors import InvalidOption
from games.core.grid import Bar, Grid, percent
from games.core.text import counted, printable, shorten
from games.hangman.arena.contest import Played, contest, entrants
from games.hangman.arena.guessers import BUILT_IN
from games.hangman.deck import Deck
from games.hangman.modes.classic import ClassicRules
from games.hangman.modes.evil import EvilRules
from games.hangman.options import READING, HangmanOptions
from games.terminal.arguments import (
    Csv,
    Json,
    Seed,
    check_format,
    new_app,
    print_csv,
    print_json,
    takes,
    with_options,
)
from games.terminal.charts import print_report
from games.terminal.streams import warn
from games.words import WORD_LIST
from games.words.files import DiskLibrary

_USUAL_GAMES = 100
_MODES = ("classic", "evil")

app = new_app()


@app.add(
    "games arena hangman bot.py",
    "games arena hangman ada.py bob.py -g english.txt --games 500",
    "games arena hangman bot.py --mode evil --lives 10",
    help=f"Give bots the same words as the built-in guessers, usual and best. {NOT_SANDBOXED}",
)
@with_options(HangmanOptions, WORD_LIST, "lives", *READING)
def arena_hangman(
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOT", help="FILE.py, a folder of them, usual or best."),
    ] = None,
    games: Annotated[
        int | None,
        takes("--games", "N", f"{_USUAL_GAMES} words, or all of a shorter list."),
    ] = None,
    mode: Annotated[str, takes("--mode", "NAME", "classic or evil.")] = "classic",
    think: Annotated[float, takes("--think", "SECONDS", "A bot's time for a guess.")] = 2.0,
    seed: Seed = None,
    jobs: command.Jobs = None,
    as_json: Json = False,
    to_csv: Csv = False,
    **chosen: Any,
) -> None:
    command.check_counts(games, jobs)
    check_format(as_json, to_csv)
    if mode not in _MODES:
        raise InvalidOption(f"--mode must be classic or evil here, not '{shorten(mode)}'.")
    if not 0.01 <= think <= 600:
        raise InvalidOption(f"--think must be from 0.01 to 600, not '{think:g}'.")
    options = HangmanOptions.from_keys({**chosen, "mode": mode})
    deck = Deck(options.load(DiskLibrary()), options)
    for note in deck.source.notes:
        warn(note)
    names = list(dict.fromkeys((*command.with_folders(bots or (), BUILT_IN), *BUILT_IN)))
    games = games or min(_USUAL_GAMES, len(deck.words))
    rules = EvilRules(options, deck) if mode == "evil" else ClassicRules(options, deck, today="")
    results = command.watch(
        contest(entrants(names, deck, think), rules, games, Random(seed), jobs), games
    )
    played = dict(zip(names, zip(*results, strict=True), strict=True))
    players = [_figures(name, own) for name, own in played.items()]
    if as_json:
        print_json({"games": len(results), "players": players})
    elif to_csv:
        keys = ("name", "won", "lost", "forfeited", "misses_per_game")
        print_csv(as_csv([keys, *(map(each.get, keys) for each in players)]))
    else:
        words = counted(len(results), "word")
        print(
            printable(
                f"{words} from {deck.name}, {mode}, {counted(options.lives, 'life', 'lives')}"
            )
        )
        _print_table(players)
        command.print_mishaps(players)
    command.finish(len(results), games)


def _figures(name: str, games: tuple[Played, ...]) -> dict[str, Any]:
    won = sum(game.won for game in games)
    return {
        "name": name,
        "won": won,
        "lost": len(games) - won,
        "misses_per_game": round(sum(game.misses for game in games) / len(games), 3),
        **command.mishaps((game.forfeit for game in games), joined(game.printed for game in games)),
    }


def _print_table(players: list[dict[str, Any]]) -> None:
    rows = []
    for each in sorted(players, key=lambda each: (each["lost"], each["misses_per_game"])):
        share = each["won"] / (each["won"] + each["lost"])
        counts = (each[key] for key in ("name", "won", "lost", "forfeited"))
        misses = f"{each['misses_per_game']:.2f}"
        rows.append((*counts, misses, percent(share), Bar(share)))
    headings = ("Player", "Won", "Lost", "Forfeited", "Misses a game", "Wins", "")
    print_report([Grid(headings, rows)])
