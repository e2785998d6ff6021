"""Hangman's part in forms and pages, and what goes with its board in a browser."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import partial, reduce

from games.app.pages import Field, Link, Reading, Row, Step, Switch
from games.app.panel import Button, Panel, TextBox
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.errors import GamesError
from games.core.match import AnyMatch
from games.core.view import View
from games.core.wording import listed, sentences, tr, trc, trn
from games.hangman.learning import SPELLING
from games.hangman.narration import HangmanNarrator
from games.hangman.options import MODES, HangmanOptions
from games.hangman.view import Board, list_label
from games.store.ledger import Ledger
from games.words import WORD_LIST
from games.words.languages import names_by_code
from games.words.library import Library

# A form reads a list to offer its categories, but a dictionary has none and takes a while.
_MAX_BROWSED_BYTES = 2**18
_HINTS = (tr("Hint (free)"), tr("Hint (1 life)"))
_LISTEN = trc("a button that says the word aloud", "Listen")


def summary(options: HangmanOptions, profile: Profile) -> str:
    if options.mode == "two-player":
        return tr("each other's words")
    if options.mode == "learn":
        title = options.word_list and profile.machine.library.title(options.word_list)
        return listed((_due_text(options, profile), title or ""))
    parts = (
        MODES["spell"] if options.mode == "spell" else "",
        _daily_record(profile) if options.daily else "",
        reduce(_against, options.team_names) if options.teams else "",
        list_label("practice") if options.practice else "",
        trc("the computer does the guessing", "it guesses") if options.mode == "reverse" else "",
        profile.machine.library.title(options.list_name),
        options.category or "",
    )
    return listed(parts)


def row(field: Field, setup: Setup) -> Row | None:
    options, library = HangmanOptions.from_form(setup.values), setup.profile.machine.library
    if field.name == WORD_LIST and library.has_files:
        is_open = options.mode == "learn" and not options.word_list
        title = tr("the one last played") if is_open else library.title(options.list_name)
        return Link(field.label, field.about, partial(_list_page, setup), title)
    if field.name == WORD_LIST:
        return field._replace(value=options.list_name, choices=_titles(library))
    if field.name == "aloud":
        return field._replace(value="yes" * options.is_aloud(setup.profile.machine.is_attended))
    if field.name == "language":
        return field._replace(choices={"": field.choices[""], **names_by_code()}, other="")
    if field.name == "category":
        names = _categories(options, library)
        return field._replace(choices={**field.choices, **names}) if names or field.value else None
    return field


def links(setup: Setup) -> list[Link]:
    options, machine = HangmanOptions.from_form(setup.values), setup.profile.machine

    def progress() -> Reading:
        from games.hangman.learning.sheet import as_table, report, sheet_of

        sheet = sheet_of(options.load(machine.library), machine)
        file = f"{title} progress.csv", as_table(sheet, "stage")  # English, as the file is.
        return Reading(tr("Word progress"), report(title, sheet, machine.today()), file)

    title = machine.library.title(options.list_name)
    about = tr("How well each player knows the words of Hangman's list, and which are due.")
    own = [Link(tr("Word progress"), about, progress, title, "w")]
    if setup.place == "page":
        due = _due_text(options, setup.profile)
        own.append(
            Link(
                trc("the name of the daily spelling lesson", "Learn"),
                tr("Today's lesson."),
                lambda: Switch({"mode": "learn"}),
                due,
                "e",
            )
        )
    return own


def panel(match: AnyMatch, view: View[Board]) -> Panel:
    from games.hangman.modes.guessing import GuessingRules

    rules, board, free = match.rules, view.board, view.to_move
    if board.writing:
        return _writing_panel(view, board.writing.cue, rules.commands)
    narrator = HangmanNarrator()
    word = narrator.recite("/word", "", board)[0]
    spoken = sentences(word, *narrator.standing(board)) if board.slots else ""
    if not isinstance(rules, GuessingRules):
        undo = Button(tr("Undo"), "/undo", bool(board.slots) and (free or view.over))
        entry = TextBox(
            view.prompt,
            tr("Yes") if board.slots else trc("a button that sends what was typed", "Go"),
            free,
        )
        return Panel((undo, Button(tr("No"), "no", free and bool(board.asking))), entry, spoken)
    if view.typing:
        entry = TextBox(
            view.prompt,
            trc("a button that goes on to the next step", "Next"),
            may_be_empty=view.typing == "text",
        )
    else:
        # Some scripts have no keyboard here.
        has_keys = not board.slots or any(key.state == "free" for key in board.keys)
        entry = TextBox(
            tr("Whole word") if has_keys else tr("Letter or word"),
            trc("a button that sends a guess", "Guess"),
            free,
            "/solve ",
        )
    guessing = free and not view.typing
    is_free = guessing and rules.clue(match.round) and not rules.shown_clue(match.round)
    label, twin = _HINTS if is_free else _HINTS[::-1]
    listen = [Button(_LISTEN, "/say", bool(view.speech))] * ("/say" in rules.commands)
    return Panel((Button(label, "/hint", guessing, twin), *listen), entry, spoken)


def _writing_panel(view: View[Board], cue: str, commands: Collection[str]) -> Panel:
    buttons = (
        Button(_LISTEN, "/say", bool(view.speech)),
        Button(
            trc("a button that shows the word", "Show it"),
            "/look",
            cue in ("heard", "clue", "covered"),
        ),
        Button(trc("a button that gives the word up", "Skip"), "/skip", bool(cue)),
    )
    label, button = (
        (tr("Look, then cover"), trc("a button that hides the word", "Cover"))
        if cue == "look"
        else (view.prompt, trc("a button that sends the word that was written", "Check"))
    )
    entry = TextBox(label, button, bool(cue), may_be_empty=cue == "look")
    offered = tuple(button for button in buttons if button.line in commands)
    return Panel(offered, entry, sentences(*HangmanNarrator().opening(view.board)))


def _against(first: str, second: str) -> str:
    return trc("one team against another", "{first} v {second}", first=first, second=second)


def _due_text(options: HangmanOptions, profile: Profile) -> str:
    return trn("{count} due", "{count} due", _due(options, profile))


def _due(options: HangmanOptions, profile: Profile) -> int:
    """How many words a lesson with these options would find due."""
    machine = profile.machine
    if not machine.look_up(SPELLING, profile.player, lambda own: own.has_any(), False):
        return 0
    from games.hangman.learning.progress import keys_of
    from games.hangman.learning.stages import Learner

    dates = Learner(machine, profile.player).due_dates()
    due = {key for key in dates if dates[key] <= machine.today()}
    if options.word_list and machine.library.has_files:
        with suppress(GamesError):
            due &= set(keys_of(options.load(machine.library).words))
    return len(due)


def _daily_record(profile: Profile) -> str:
    today = profile.machine.today()

    def record(ledger: Ledger) -> tuple[bool, int]:
        from games.hangman.learning.stats import daily_streak

        won = ledger.days("won")
        return today.isoformat() in won | ledger.days("lost"), daily_streak(won, today)

    is_done, days = profile.machine.look_up("hangman", profile.player, record, (False, 0))
    if is_done:
        return tr("done today, streak {days}", days=days)
    return tr("not done, streak {days}", days=days)


def _list_page(setup: Setup) -> Step:
    from games.app.lists import ListPage

    def use(key: str) -> None:
        if key != HangmanOptions.from_form(setup.values).list_name or not setup.values[WORD_LIST]:
            setup.change(WORD_LIST, key)

    return ListPage(setup.profile, HangmanOptions.settings(), use)


def _titles(library: Library) -> dict[str, str]:
    lists = library.listed()
    times = Counter(each.title for each in lists)
    return {
        each.key: each.title
        if times[each.title] == 1
        else tr("{name} ({kind})", name=each.title, kind=each.group)
        for each in lists
    }


def _categories(options: HangmanOptions, library: Library) -> dict[str, str]:
    try:
        is_short = len(library.read(options.list_name, _MAX_BROWSED_BYTES)) < _MAX_BROWSED_BYTES
        return {name: name for name in options.load(library).categories} if is_short else {}
    except GamesError:
        return {}  # Starting the game will say what is wrong.
