"""What a page asks about the visitor's own lists: adding, changing, removing and sharing them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from games.app.importing import ImportForm
from games.core.errors import GamesError
from games.core.wording import sentences, tr
from games.web.library import OWN
from games.web.options import SHARED_LIST
from games.web.shown import shown_report, shown_rows
from games.web.tab import Tab
from games.words import WORD_LIST
from games.words.model import Choices

Request = Mapping[str, Any]


def obey(tab: Tab, request: Request) -> dict[str, Any] | None:
    library = tab.browser.library
    match request:
        case {"do": "lists", "list": key}:
            return {
                "free": library.free_name(tab.browser.wording()(tr("My list"))),
                "text": key and library.read(key).decode(),
            }
        case {"do": "preview"}:
            return {"preview": _preview(_form(tab, request), request)}
        case {"do": "keep"}:
            return _keep(tab, request)
        case {"do": "forget", "list": key}:
            _play(tab, tab.setup.first.get(WORD_LIST) or "")
            library.remove(key)
            tab.reopen()
        case {"do": "share", "list": key, "address": address}:
            from games.web.sharing import share

            return share(library, key, address)
        case {"do": "receive", "code": code}:
            from games.web.sharing import NameTaken, receive

            try:
                _play(tab, key := receive(library, code, request.get("replace")), mode=None)
            except NameTaken as name:
                return {"question": sentences(_replace(str(name)), tr("Close this to keep both."))}
            if request.get("replace"):
                tab.reopen()
            tab.setup.profile.remember(
                SHARED_LIST, {tab.browser.site["edition"]: key}, is_own=False
            )
    return None


def _replace(name: str) -> str:
    return tr("You already have a list called {name}. Put this one in its place?", name=name)


def _play(tab: Tab, key: str, **more: None) -> None:
    tab.edit(partial(tab.setup.revise, {WORD_LIST: key, **more}))


def _form(tab: Tab, request: Request) -> ImportForm:
    """The page keeps the choices, and sends them with the list each time."""
    settings, choices = tab.game.options.settings(), Choices(**request["chosen"])
    return ImportForm(
        tab.browser.library, settings, request["content"], request["file"], lambda _: None, choices
    )


def _preview(form: ImportForm, request: Request) -> dict[str, Any]:
    refusal, changes = "", request.get("changes", {})
    try:
        for field in (*form.column_fields(), *form.reading_fields()):
            if field.name in changes:
                field.set(changes[field.name])
    except GamesError as error:
        refusal = form.worded(error)
    return {
        "problem": refusal or form.problem,
        "report": form.seen and shown_report(form.details(), form.labels),
        "name": form.name if request["file"] else None,
        "chosen": form.choices._asdict(),
        **shown_rows([*form.column_fields(), *form.reading_fields()]),
    }


def _keep(tab: Tab, request: Request) -> dict[str, Any] | None:
    library, text = tab.browser.library, _form(tab, request).text()
    target = library.place_for(request["name"])
    replaces = library.is_taken(target, text)
    if replaces and not (request.get("replace") or request["editing"] == OWN + target.name):
        return {"question": _replace(target.name)}
    _play(tab, library.save([text], target, force=True))
    if replaces:
        tab.reopen()  # There is no going back to a game of the words that were replaced.
    return None
