"""Hangman's part in forms and pages, and what goes with its board in a browser."""

from collections import Counter
from functools import partial

from games.app.pages import Field, Link, Reading, Row, Step
from games.app.panel import Button, Panel, TextBox
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.errors import GamesError
from games.core.match import AnyMatch
from games.core.view import View
from games.hangman.options import HangmanOptions
from games.hangman.view import Board
from games.store.ledger import Ledger
from games.words import WORD_LIST
from games.words.languages import names_by_code
from games.words.library import Library

# A form reads a list to offer its categories, but a dictionary has none and takes a while.
_MAX_BROWSED_BYTES = 2**18
_HINTS = ("Hint (free)", "Hint (1 life)")


def summary(options: HangmanOptions, profile: Profile) -> str:
    if options.mode == "two-player":
        return "each other's words"
    parts = (
        _daily_record(profile) if options.daily else "",
        " v ".join(options.team_names),
        "practice" if options.practice else "",
        "it guesses" if options.mode == "reverse" else "",
        profile.machine.library.title(options.list_name),
        options.category,
    )
    return ", ".join(filter(None, parts))


def row(field: Field, setup: Setup) -> Row | None:
    options, library = HangmanOptions.from_form(setup.values), setup.profile.machine.library
    if field.name == WORD_LIST and library.has_files:
        title = library.title(options.list_name)
        return Link(field.label, field.about, partial(_list_page, setup), title)
    if field.name == WORD_LIST:
        return field._replace(value=options.list_name, choices=_titles(library))
    if field.name == "language":
        return field._replace(choices={"": field.choices[""], **names_by_code()}, other="")
    if field.name == "category":
        names = _categories(options, library)
        return field._replace(choices={**field.choices, **names}) if names or field.value else None
    return field


def links(setup: Setup) -> list[Link]:
    options, machine = HangmanOptions.from_form(setup.values), setup.profile.machine

    def progress() -> Reading:
        from games.hangman.learning.sheet import report, sheet_of

        return Reading(
            "Word progress",
            report(title, sheet_of(options.load(machine.library), machine.database)),
        )

    title = machine.library.title(options.list_name)
    about = "Which words of Hangman's list each player knows, and which to practise."
    return [Link("Word progress", about, progress, title, "w")]


def panel(match: AnyMatch, view: View[Board]) -> Panel:
    from games.hangman.modes.guessing import GuessingRules
    from games.hangman.narration import HangmanNarrator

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


def _daily_record(profile: Profile) -> str:
    today = profile.machine.today()

    def told(ledger: Ledger) -> str:
        from games.hangman.learning.stats import daily_streak

        won = ledger.days("won")
        is_done = today.isoformat() in won | ledger.days("lost")
        return f"{'done today' if is_done else 'not done yet'}, streak {daily_streak(won, today)}"

    return profile.machine.look_up("hangman", profile.player, told, "")


def _list_page(setup: Setup) -> Step:
    from games.app.lists import ListPage

    def use(key: str) -> None:
        if key != HangmanOptions.from_form(setup.values).list_name or not setup.values[WORD_LIST]:
            setup.change(WORD_LIST, key)

    return ListPage(setup.profile, HangmanOptions.settings(), use)


def _titles(library: Library) -> dict[str, str]:
    listed = library.listed()
    times = Counter(each.title for each in listed)
    return {
        each.key: each.title if times[each.title] == 1 else f"{each.title} ({each.group.lower()})"
        for each in listed
    }


def _categories(options: HangmanOptions, library: Library) -> dict[str, str]:
    try:
        is_short = len(library.read(options.list_name, _MAX_BROWSED_BYTES)) < _MAX_BROWSED_BYTES
        return {name: name for name in options.load(library).categories} if is_short else {}
    except GamesError:
        return {}  # Starting the game will say what is wrong.
