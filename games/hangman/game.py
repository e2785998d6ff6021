"""Hangman as every front end offers it."""

import json
import os.path
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from games.app.game import Game, Preset, RoomPlan, Wanted
from games.app.machine import Machine
from games.core.errors import GamesError, InvalidOption
from games.core.rules import Rules
from games.core.text import quoted
from games.core.view import View
from games.core.wording import Mention, advice, all_of, listed, tr, trc
from games.hangman.options import READING, WRITTEN, HangmanOptions, not_both
from games.hangman.view import TITLE, Board
from games.store.ledger import Ledger
from games.words import WORD_LIST, languages
from games.words.model import WordList

if TYPE_CHECKING:
    from games.app.pages import Field, Link, Row
    from games.app.panel import Panel
    from games.app.profile import Profile
    from games.app.setup import Setup
    from games.core.grid import Report
    from games.core.match import AnyMatch
    from games.core.narration import Narrator

HangmanRules = Rules[Any, Any, Board]
# The defaults that the page's first slots were named with.
_ALWAYS_IN_A_SLOT = {"mode": "classic", "accents": "fold", "layout": "auto"}


class Hangman(Game[HangmanOptions, Board]):
    name = "hangman"
    title = TITLE
    options = HangmanOptions
    board = Board
    presets = (
        Preset(
            "hangman",
            TITLE,
            tr("Find the word before your lives run out: alone, in pairs or in teams."),
            usual=(WORD_LIST, "category", "mode", "teams", "lives", "picture"),
            fixed={"daily": False},
            without={"mode": ("evil",)},
        ),
        Preset(
            "daily word",
            tr("Daily word"),
            tr("One word a day, the same for everyone with the same list."),
            usual=(WORD_LIST, "lives", "picture"),
            fixed={"mode": "classic", "daily": True, "practice": False, "teams": None},
        ),
        Preset(
            "evil hangman",
            tr("Evil hangman"),
            tr("The computer picks no word and dodges every guess, but never lies."),
            usual=(WORD_LIST, "lives", "picture"),
            fixed={"mode": "evil"},
        ),
        Preset(
            "learn",
            trc("the name of the daily spelling lesson", "Learn"),
            tr("Today's lesson: write the words that are due, and meet a few new ones."),
            usual=(WORD_LIST, "new", "aloud", "language"),
            defaults={WORD_LIST: None},  # It follows the list last played.
            fixed={"mode": "learn"},
            letter="e",
        ),
    )
    rooms = (
        Preset(
            "hangman room",
            tr("A hangman or spelling race"),
            tr("Everyone gets the same words, each on a board of their own."),
            usual=(WORD_LIST, "mode", "category"),
            without={"mode": ("two-player",)},
        ),
        Preset(
            "hangman duel",
            tr("Hangman for two"),
            tr("Two guests set words for each other."),
            usual=("lives", "picture"),
            fixed={"mode": "two-player"},
        ),
    )
    by_link = (
        Preset(
            "hangman link",
            tr("Set a word"),
            tr("Your friend guesses it."),
            usual=("lives", "picture", "accents"),
            defaults={"clues": True},
            fixed={"mode": "two-player"},
        ),
    )
    usual_on_page = (
        *(WORD_LIST, "mode", "category", "difficulty", "lives", "teams", "picture", "accents"),
        *("new", "clues", "aloud", "daily", "practice"),
    )
    command_labels = MappingProxyType(
        {"/solve": trc("after 'To guess the whole word:'", "use the Whole word box.")}
    )

    def rules(
        self,
        options: HangmanOptions,
        machine: Machine,
        names: Sequence[str] = (),
        seeded: bool = False,
    ) -> HangmanRules:
        from games.hangman.deck import Deck, LookUp
        from games.hangman.learning.progress import words_to_practise
        from games.hangman.learning.voice import Voice
        from games.hangman.modes import rules_for
        from games.hangman.modes.classic import DealtRules

        if options.teams and names:
            raise not_both("teams", "player")
        # A page always has some list chosen, so there a choice does not narrow the lesson.
        player, is_named = "".join(names[:1]), options.word_list and machine.library.has_files
        if options.word_list is not None:
            options = replace(options, word_list=machine.library.locate(options.word_list))
        elif options.mode == "learn":
            options = _on_the_last_list(options, machine, player)

        def read_list() -> WordList:
            if options.practice and options.word_list is None:
                with machine.database.reading() as connection:
                    return words_to_practise(Ledger(connection, self.name, player))
            return options.load(machine.library)

        look_up = LookUp(partial(machine.look_up, self.name, player), seeded)
        rules: HangmanRules
        if options.mode in WRITTEN:
            from games.hangman.learning.planning import Planner
            from games.hangman.modes.lesson import LearnRules, SpellRules

            machine.prepare("fsrs")
            kind = LearnRules if options.mode == "learn" else SpellRules
            deck = Deck(read_list(), options, look_up if kind is LearnRules else None)
            rules = kind(options, deck, Planner(machine, player, takes_any_list=not is_named))
        else:
            rules = rules_for(options, read_list, machine.today().isoformat(), look_up)
        if isinstance(rules, DealtRules) and options.is_aloud(machine.is_attended):
            language = languages.find(machine.language())
            code = language.code if language else "en"
            rules.use_voice(Voice(True, code, machine.has_voice, machine.voice_advice))
        return rules

    def rules_to_resume(
        self,
        saved: Mapping[str, Any],
        asked: HangmanOptions,
        machine: Machine,
        names: Sequence[str],
    ) -> HangmanRules:
        """The saved round needs no list. The next one does, and it is not the daily word again."""
        options = replace(self.options.from_form(saved), daily=False)
        try:
            return self.rules(options, machine, names)
        except GamesError:
            rules = self.rules(usual := options.without_list(), machine, names)
            rules.notes = (
                tr("Its list is gone, so the next word comes from {list}.", list=usual.list_name),
            )
            return rules

    def first_values(self, machine: Machine) -> Mapping[str, Any]:
        """A bundled list in another language is named for it, which spares a page from fetching
        every list to ask. In English each mode has a list of its own."""
        if machine.interface != "en" and (language := languages.find(machine.interface)):
            with suppress(GamesError):
                if machine.library.locate(name := f"{language.name.lower()}.txt") == name:
                    return {WORD_LIST: name}
        return {}

    def to_resume(self, options: HangmanOptions, machine: Machine) -> Wanted:
        teams = {"teams": options.teams} if options.teams else {}
        between = tr("between {teams}", teams=all_of(options.team_names)) if teams else ""
        if options.word_list is None:
            return Wanted({}, teams, between)
        try:
            source = machine.library.locate(options.word_list)
        except GamesError:  # A game outlives its list.
            source = os.path.abspath(options.word_list)  # noqa: PTH100
        origin = trc("a saved game, from a word list", "from {list}", list=options.word_list)
        return Wanted({"source": source}, teams, listed((origin, between)))

    def slot(self, options: HangmanOptions, machine: Machine) -> str:
        """Next week's spelling.txt is another list, and tomorrow's daily word another game."""
        values, checksum = _ALWAYS_IN_A_SLOT | options.distinctive(), 0
        if options.mode != "two-player":
            values[WORD_LIST] = options.list_name
            checksum = machine.library.checksum(options.list_name)
        day = options.daily and machine.today().isoformat()
        return json.dumps([values, checksum, day], sort_keys=True)

    def plan_room(self, options: HangmanOptions, machine: Machine, seed: int | None) -> RoomPlan:
        if options.mode == "two-player":
            return RoomPlan(options)
        if options.mode not in ("classic", "spell"):
            raise InvalidOption(
                tr("A room plays a race, or {setting}.", setting=Mention("mode", "two-player"))
            )
        if own := [key for key in ("daily", "practice", "teams") if options.as_dict()[key]]:
            raise InvalidOption(tr("A race takes no {setting}.", setting=Mention(own[0])))
        from games.hangman.deck import Deck
        from games.hangman.modes.race import SpellingRaceRules, draw_starts

        if options.word_list is not None:
            options = replace(options, word_list=machine.library.locate(options.word_list))
        deck = Deck(options.load(machine.library), options)
        starts, notes = draw_starts(deck, options, Random(seed)), [*deck.source.notes]
        if options.mode == "spell" and SpellingRaceRules(options, starts).is_dictation:
            notes.append(
                tr("Not every word has a clue, so this is a dictation: you read them out.")
            )
        return RoomPlan(options, starts, notes)

    def hosted(self, options: HangmanOptions, starts: Sequence[dict[str, Any]]) -> HangmanRules:
        from games.hangman.modes.race import RaceRules, SpellingRaceRules
        from games.hangman.modes.two_player import TwoPlayerRules

        if not starts:
            return TwoPlayerRules(options)
        return (SpellingRaceRules if options.mode == "spell" else RaceRules)(options, starts)

    def summary(self, options: HangmanOptions, profile: "Profile") -> str:
        from games.hangman import forms

        return forms.summary(options, profile)

    def row(self, field: "Field", setup: "Setup") -> "Row | None":
        from games.hangman import forms

        return forms.row(field, setup)

    def links(self, setup: "Setup") -> "list[Link]":
        from games.hangman import forms

        return forms.links(setup)

    def panel(self, match: "AnyMatch", view: View[Board]) -> "Panel":
        from games.hangman import forms

        return forms.panel(match, view)

    def side(self, match: "AnyMatch", seat: str) -> str:
        return (
            tr("You set the word.")
            if seat == next(iter(match.seats))
            else tr("You guess the word.")
        )

    def narrator(self) -> "Narrator[Board]":
        from games.hangman.narration import HangmanNarrator

        return HangmanNarrator()

    def figures(self, ledger: Ledger, machine: Machine) -> dict[str, Any]:
        from games.hangman.learning.stats import figures

        return figures(ledger, machine.today())

    def statistics(self, figures: dict[str, Any], player: str) -> "Report":
        from games.hangman.learning.stats import statistics

        whose = f" --player {quoted(player)}" if player else ""  # English: a flag
        how = advice(
            tr("To practise them: {command}", command=f"games hangman --practice{whose}"),
            tr("To practise them: tick Practice in Hangman's options."),
        )
        return [*statistics(figures), *[how] * bool(figures["most_missed"])]


def _on_the_last_list(options: HangmanOptions, machine: Machine, player: str) -> HangmanOptions:
    """That list is read as it was then, unless the options say otherwise."""
    from games.hangman.learning.planning import last_played

    if not (last := last_played(machine, player)):
        return options.from_keys(options.as_dict() | dict(GAME.first_values(machine)))
    own, earlier = options.distinctive(), last.as_dict()
    kept = {key: earlier[key] for key in (WORD_LIST, *READING) if key not in own}
    return options.from_keys(options.as_dict() | kept)


GAME = Hangman()
