"""The menu line by line: drawn plainly, or in short sentences for a screen reader."""

from collections.abc import Callable

from games.app import pages
from games.app.pages import Field, Link, Page, Play, Row, Step
from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report, reworded
from games.core.text import shorten
from games.core.wording import full_stop, labelled, sentences, tr
from games.terminal.charts import print_report
from games.terminal.keys import as_keys, in_latin
from games.terminal.language import worded
from games.terminal.lines import LineMode
from games.terminal.menu import listing
from games.terminal.menu.look import MenuProfile, Outside
from games.terminal.paths import typed_path
from games.terminal.playable import LocalMatch
from games.terminal.prompts import ask
from games.terminal.streams import new_console, say

_BACK = ("b", "back", "q", "quit", "/quit")
_AGAIN = ("", "?", "/help", "help")
_LONGEST_PATH, _LONGEST_LINE = 4096, 2**20
_HOW_TO_END = tr("When you have finished, type a full stop on a line of its own.")
_HOW_TO_LEAVE = tr("Type a row's number or letter; ?1 explains row 1, and q leaves.")
_HOW_TO_GO_BACK = tr("Type a row's number or letter; ?1 explains row 1, and b goes back.")


class _Ended(Exception):
    """The input has ended."""


class LineMenu:
    def __init__(self, profile: MenuProfile, spoken: bool) -> None:
        self._profile = profile
        self._remembered = profile.spoken
        self._began_spoken = spoken
        self._details: Report = []
        self._console = new_console()

    @property
    def _spoken(self) -> bool:
        """As it began, until that is changed in the menu."""
        if self._profile.spoken != self._remembered:
            self._began_spoken = self._remembered = self._profile.spoken
        return self._began_spoken

    def run(self, home: Page) -> None:
        try:
            self._page(home, _HOW_TO_LEAVE)
        except _Ended:
            return

    def _page(self, page: Page, how_to: str = _HOW_TO_GO_BACK) -> int:
        """How many more pages to go back by."""
        said: list[str] = []
        step: Step | None = None
        while True:
            rows = listing.keyed(page.rows())
            lines = list(listing.row_lines(rows, self._spoken, self._console.width))
            was_away = isinstance(step, Page | Play | Outside | pages.FileQuestion)
            is_changed = lines != said or page.details() != self._details
            if not said or (not self._spoken and (was_away or is_changed)):
                self._show(page, rows, lines, how_to)
            else:
                self._tell_news(page, [line for line in lines if line not in said], was_away)
            rows = _by_name(rows)
            typed, step = self._ask(tr("Choose:")).lower(), None
            keys = typed if typed in rows else as_keys(typed)
            said = [] if keys in _AGAIN else lines
            if keys in _BACK:
                return 0
            try:
                step = self._choose(typed, rows, page) if said else None
                if back := self._follow(step, page):
                    return back - 1
            except GamesError as error:
                say(page.worded(error))

    def _show(self, page: Page, rows: dict[str, Row], lines: list[str], how_to: str) -> None:
        title, who = worded((page.title, self._profile.who))
        if self._spoken:
            say(title if title.endswith(("?", "\uff1f")) else full_stop(title))
        else:
            say("", f"{title}   {who}".strip())
        self._read_details(page)
        own = next((k for k, row in rows.items() if isinstance(row, Link) and row.options), "")
        say(*lines, how_to)
        if own:
            say(tr("For a row's options put o first, as in o{key}.", key=own))

    def _tell_news(self, page: Page, changed: list[str], was_away: bool) -> None:
        if was_away:
            say(tr("Back at {page}. Enter reads the rows again.", page=page.title))
        if page.details() != self._details:
            self._read_details(page)
        say(*changed)

    def _read_details(self, page: Page) -> None:
        self._details = page.details()
        self._read(self._details, page)

    def _choose(self, typed: str, rows: dict[str, Row], page: Page) -> Step | None:
        row, named = (rows.get(t) or rows.get(in_latin(t)) for t in (typed, typed[1:].strip()))
        if isinstance(row, Link):
            return row.go()
        if row:
            return self._fill(row, page)
        if named and as_keys(typed[0]) == "?":
            say(labelled(named.label, named.about))
            return None
        if isinstance(named, Link) and named.options and as_keys(typed[0]) == "o":
            return named.options()
        raise InvalidOption(
            tr("There is no '{typed}' here. Enter shows the rows again.", typed=shorten(typed))
        )

    def _fill(self, field: Field, page: Page) -> Step | None:
        if field.choices is pages.YES_OR_NO:
            return field.set("" if field.value else "yes")
        say(field.about, *listing.choice_lines(field))
        known = listing.answers(field)

        def answer(typed: str) -> Step | None:
            name = typed.lower()
            if name not in known and (name.isdecimal() or not field.other):
                name = in_latin(name)
            if name not in known and not field.other:
                raise InvalidOption(tr("'{typed}' is not one of those.", typed=shorten(typed)))
            return field.set(known.get(name, typed))

        prompt = tr("{setting} (Enter keeps {value}):", setting=field.label, value=field.shown)
        return self._insist(prompt, answer, page)

    def _follow(self, step: Step | None, page: Page) -> int:
        """How many pages to go back by."""
        match step:
            case pages.Back():
                return step.pages
            case Page():
                return self._page(step)
            case Play():
                match = LocalMatch(step.game, step.match)
                LineMode(match, self._profile.theme, self._spoken, step.game.labels).play()
            case Outside():
                step.run(True, self._spoken)
            case pages.Reading():
                self._read(step.report, page)
            case pages.Question(is_long=True):
                say(sentences(full_stop(step.prompt), step.about), _HOW_TO_END)
                if text := "\n".join(iter(self._next_line, None)).strip("\n"):
                    return self._follow(step.answer(text), page)
            case pages.Question():
                say(*filter(None, [step.about]))
                prompt = tr("{prompt} (Enter cancels):", prompt=step.prompt)
                if step.text:
                    values = {"prompt": step.prompt, "example": step.text}
                    prompt = tr("{prompt}, such as {example} (Enter cancels):", **values)
                return self._follow(self._insist(prompt, step.answer, page), page)
            case pages.FileQuestion(answer=answer, folder=folder):
                prompt = tr(
                    "{prompt}. Type its path, or drag it here (Enter cancels):", prompt=step.prompt
                )
                chosen = self._insist(prompt, lambda text: answer(typed_path(text, folder)), page)
                return self._follow(chosen, page)
        return 0

    def _insist(self, prompt: str, answer: Callable[[str], Step | None], page: Page) -> Step | None:
        while typed := self._ask(prompt):
            try:
                return answer(typed)
            except GamesError as error:
                say(page.worded(error))
        return None

    def _read(self, report: Report, page: Page) -> None:
        if report:
            say(*[""] * (not self._spoken))
            print_report(reworded(report, page.labels), self._spoken, self._profile.theme)
            say(*[""] * (not self._spoken))

    def _next_line(self) -> str | None:
        """An empty line does not end a long answer, since a list that is pasted may hold one."""
        line = ask("", longest=_LONGEST_LINE)
        return None if line is None or line.strip() in (".", "。", "/done") else line

    def _ask(self, prompt: str) -> str:
        if (line := ask(prompt, longest=_LONGEST_PATH)) is None:
            raise _Ended
        return line.strip()


def _by_name(rows: dict[str, Row]) -> dict[str, Row]:
    """A row is also chosen by its label, as it is shown or in English."""
    names = {name.lower(): row for row in rows.values() for name in (row.label, worded(row.label))}
    return names | rows
