"""Hangman as the web page opens it."""

import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from games.core.errors import GamesError
from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.match import AnyMatch
from games.core.offer import Button, Control, Form, Offer, PageGame, Panel, Reporter, TextBox, Visit
from games.core.options import numbers
from games.core.view import View
from games.hangman.deck import LookUp
from games.hangman.learning.progress import Progress, progress_in, sheet_of
from games.hangman.modes import rules_for
from games.hangman.modes.guessing import GuessingRules
from games.hangman.narration import HangmanNarrator
from games.hangman.options import HangmanOptions
from games.hangman.view import Board
from games.words.model import WordList
from games.words.parser import parse

_SHOWN = ("mode", "category", "difficulty", "lives", "teams", "picture", "accents")
_TICKED = ("clues", "daily", "practice")
# What picks among one list's words, and so must not carry over to the next list.
_FILTERS = ("category", "difficulty", "practice", "min_length", "max_length")
_ONE_OF = ("daily", "practice", "teams")
_HINTS = ("Hint (free)", "Hint (1 life)")


class Hangman(PageGame[Board]):
    name = "hangman"
    labels = HangmanOptions.labels() | {"/solve": "use the Whole word box."}
    looks = ("picture", "clues")
    helps = ("clues",)
    per_round = ("lives",)

    def revised(self, form: Form, changes: Form) -> dict[str, Any]:
        dropped: list[str] = []
        # With no list chosen, each mode has its own.
        if "game" in changes or ("mode" in changes and not form.get("game")):
            dropped += _FILTERS
        if "game" in changes and form.get("mode") == "two-player":
            dropped.append("mode")
        if any(changes.get(key) for key in _ONE_OF):
            dropped += _ONE_OF
        return {key: value for key, value in form.items() if key not in dropped} | dict(changes)

    def offer(self, form: Form, visit: Visit) -> Offer:
        options = HangmanOptions.from_form(form)
        reports: dict[str, Reporter] = {"Statistics": partial(_statistics, visit.today)}
        text, found = "", WordList("")
        if options.mode != "two-player":
            text = visit.read(options.list_name)
            found = parse(text, options.list_name.rpartition("/")[2])
            reports["Progress"] = partial(_progress, found)

        def look_up(words: Sequence[str]) -> Progress:
            with suppress(GamesError), visit.ledger() as ledger:
                return progress_in(ledger, words)
            return {}  # The store cannot be read, and the first move will say so.

        rules = rules_for(options, lambda: found, visit.today, LookUp(look_up))
        values = options.as_dict() | {"game": text and options.list_name}
        apart = {k: v for k, v in values.items() if v and k not in (*self.looks, *self.per_round)}
        # Next week's spelling.txt is another list, and tomorrow's daily word another game.
        table = [apart, zlib.crc32(text.encode()), options.daily and visit.today]
        people = 0 if options.teams else 2 if options.mode == "two-player" else 1
        controls = _controls(options, found, visit.lists)
        return Offer(rules, controls, json.dumps(table, sort_keys=True), people, reports)

    def panel(self, match: AnyMatch, view: View[Board]) -> Panel:
        rules, board, free = match.rules, view.board, view.to_move
        narrator = HangmanNarrator()
        word = narrator.recite("/word", "", board)[0]
        spoken = " ".join([word, *narrator.standing(board)]) if board.slots else ""
        if not isinstance(rules, GuessingRules):
            undo = Button("Undo", "/undo", bool(board.slots) and (free or view.over))
            entry = TextBox(view.prompt, "Yes" if board.slots else "Go", free)
            return Panel((undo, Button("No", "no", free and bool(board.asking))), entry, spoken)
        if view.typing:
            entry = TextBox(view.prompt, "Next", may_be_empty=view.typing == "text")
        else:
            entry = TextBox("Whole word", "Guess", free, "/solve ")
        guessing = free and not view.typing
        is_free = guessing and rules.clue(match.round) and not rules.shown_clue(match.round)
        label, twin = _HINTS if is_free else _HINTS[::-1]
        return Panel((Button(label, "/hint", guessing, twin),), entry, spoken)


def _controls(options: HangmanOptions, found: WordList, lists: Mapping[str, str]) -> list[Control]:
    own, values, defaults = options.settings(), options.as_dict(), options.defaults()
    teams = (*own["teams"].examples, *filter(None, [options.teams]))
    own["teams"] = own["teams"]._replace(choices=tuple(dict.fromkeys(teams)))
    own["category"] = own["category"]._replace(choices=tuple(found.categories))
    own["lives"] = own["lives"]._replace(choices=numbers(*own["lives"].limits or (0, 0)))
    controls = {
        key: Control.of(key, own[key], values[key], optional=defaults[key] is None)
        for key in ("game", *_SHOWN, *_TICKED)
        if own[key].applies(values) and (key != "category" or found.categories)
    }
    if "game" in controls:
        listed = tuple(lists.items())
        controls["game"] = Control("game", own["game"].label, "", options.list_name, listed)
    if "teams" in controls:
        controls["teams"] = controls["teams"]._replace(other="Other names…")
    return list(controls.values())


def _statistics(today: str, ledgers: Mapping[str, Ledger], player: str) -> Report:
    from games.hangman.learning import grids, stats

    return grids.statistics(stats.figures(ledgers[player], date.fromisoformat(today)))


def _progress(found: WordList, ledgers: Mapping[str, Ledger], player: str) -> Report:
    from games.hangman.learning import grids

    return grids.progress(found.name, sheet_of(found, ledgers))
