"""Hangman as the terminal opens it."""

import os.path
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import typer

from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.narration import Narrator
from games.core.rules import Rules
from games.core.text import either
from games.core.view import View
from games.core.wording import Aside, Mention, Sentence
from games.hangman.learning.progress import Progress, progress_in, words_to_practise
from games.hangman.options import HangmanOptions
from games.hangman.view import TITLE, Board
from games.store.database import Database, StorageError
from games.store.ledger import StoredLedger
from games.terminal.game import Course, Game, Sitting, Wanted
from games.terminal.pane import Pane
from games.terminal.render import Block
from games.terminal.themes import Theme
from games.words import files
from games.words.model import WordList

if TYPE_CHECKING:
    from games.terminal.presets import GameMenu


class Hangman(Game[HangmanOptions, Board]):
    name = "hangman"
    title = TITLE
    summary = "Find the word before the picture is finished."
    options = HangmanOptions
    examples = (
        "games hangman",
        "games hangman -g words.txt --lives 8 --picture snowman",
        "games hangman -g animals.txt --difficulty hard --clues",
        "games hangman -g words.txt --teams Red,Blue",
        "games hangman --mode evil",
    )

    board = Board
    host_summary = "A race through the same words for everyone, or with --mode two-player a duel."
    host_examples = (
        "games host hangman -g spelling.txt --lan",
        "games host hangman --mode two-player --lan",
    )

    def open(
        self, options: HangmanOptions, sitting: Sitting, resuming: bool
    ) -> Rules[Any, Any, Board]:
        if options.teams and sitting.names:
            raise InvalidOption("Choose one of ", Mention("teams"), " and ", Mention("player"), ".")
        if not resuming:
            return self._rules(options, sitting)
        # The saved round needs no list. The next one does, and it is not the daily word again.
        try:
            return self._rules(replace(options, daily=False), sitting)
        except GamesError:
            rules = self._rules(usual := options.without_list(), sitting)
            rules.notes = (f"Its list is gone, so the next word comes from {usual.list_name}.",)
            return rules

    def _rules(self, options: HangmanOptions, sitting: Sitting) -> Rules[Any, Any, Board]:
        from games.hangman.deck import LookUp
        from games.hangman.modes import rules_for

        if options.word_list is not None:
            options = replace(options, word_list=os.path.normpath(files.locate(options.word_list)))

        def read_list() -> WordList:
            if options.practice and options.word_list is None:
                with sitting.database.reading() as connection:
                    return words_to_practise(StoredLedger(connection, self.name, sitting.player))
            return files.load(options.list_name, options.encoding, options.layout, options.language)

        def look_up(words: Sequence[str]) -> Progress:
            try:
                with sitting.database.reading() as connection:
                    return progress_in(StoredLedger(connection, self.name, sitting.player), words)
            except StorageError:
                if options.practice:
                    raise
                return {}  # The first move will say so.

        is_repeatable = sitting.seed is not None
        return rules_for(
            options, read_list, date.today().isoformat(), LookUp(look_up, is_repeatable)
        )

    def course(self, options: HangmanOptions, sitting: Sitting) -> Course:
        if options.mode == "two-player":
            return Course(options)
        if options.mode != "classic":
            raise InvalidOption("A room plays a race, or ", Mention("mode", "two-player"), ".")
        if own := [key for key in ("daily", "practice", "teams") if options.as_dict()[key]]:
            raise InvalidOption("A race takes no ", Mention(own[0]), ".")
        from games.hangman.modes.classic import ClassicRules
        from games.hangman.modes.race import course

        rules = self._rules(options, sitting)
        assert isinstance(rules, ClassicRules)
        return Course(
            rules.options, course(rules.deck, rules.options, Random(sitting.seed)), rules.notes
        )

    def hosted(
        self, options: HangmanOptions, starts: Sequence[dict[str, Any]]
    ) -> Rules[Any, Any, Board]:
        from games.hangman.modes.race import RaceRules
        from games.hangman.modes.two_player import TwoPlayerRules

        return RaceRules(options, starts) if starts else TwoPlayerRules(options)

    def to_resume(self, options: HangmanOptions) -> Wanted:
        teams = {"teams": options.teams} if options.teams else {}
        between = f" between {either(options.team_names, 'and')}" if teams else ""
        if options.word_list is None:
            return Wanted({}, teams, between)
        try:
            source = os.path.normpath(files.locate(options.word_list))
        except GamesError:  # A game outlives its list.
            source = os.path.normpath(Path(options.word_list).absolute())
        return Wanted({"source": source}, teams, f" from {options.word_list}{between}")

    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        from games.hangman.terminal.draw import line_board

        return line_board(view, theme, width)

    def narrator(self) -> Narrator[Board]:
        from games.hangman.narration import HangmanNarrator

        return HangmanNarrator()

    def pane(self) -> Pane[Board]:
        from games.hangman.terminal.pane import HangmanPane

        return HangmanPane()

    def figures(self, ledger: Ledger) -> dict[str, Any]:
        from games.hangman.learning.stats import figures

        return figures(ledger, date.today())

    def statistics(self, figures: dict[str, Any], player: str) -> Report:
        from games.hangman.learning.grids import statistics

        whose = f" --player {files.quoted(player)}" if player else ""
        ways = Aside(f"games hangman --practice{whose}", "tick Practice in Hangman's options.")
        advice = [Sentence("To practise them: ", ways)] if figures["most_missed"] else []
        return [*statistics(figures), *advice]

    def menu(self, database: Database) -> "GameMenu":
        from games.hangman.terminal.menu import HangmanMenu

        return HangmanMenu(database)

    def solve_command(self) -> typer.Typer:
        from games.hangman.terminal.solve import app

        return app

    def arena_command(self) -> typer.Typer:
        from games.hangman.terminal.arena import app

        return app

    def commands(self) -> Mapping[str, Callable[[], typer.Typer]]:
        return {"progress": _progress_command, "wordlist": _wordlist_command}


def _wordlist_command() -> typer.Typer:
    from games.hangman.terminal.wordlist import app

    return app


def _progress_command() -> typer.Typer:
    from games.hangman.terminal.progress import app

    return app


HANGMAN = Hangman()
