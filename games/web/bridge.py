"""What the page's worker calls, inside Pyodide. Requests and replies are JSON."""

import json
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from games.app import pages
from games.core.errors import GamesError
from games.core.jobs import Job
from games.core.match import AnyMatch, Match
from games.core.stopping import Stop
from games.core.wording import reword
from games.registry import game_named
from games.web.browser import Browser
from games.web.library import Needs
from games.web.shown import shown
from games.web.steps import take_step
from games.web.tab import Tab

if TYPE_CHECKING:
    from games.web.friend_tab import FriendTab

Request = dict[str, Any]


class Bridge:
    """One tab. A request that fails, or needs a download first, leaves everything as it was."""

    def __init__(self, site: str, downloads: str) -> None:
        self._site, self._downloads = json.loads(site), Path(downloads)
        self._tabs: dict[str, Tab | FriendTab] = {}
        self._unsaved: dict[int, AnyMatch] = {}
        self._done: tuple[Job[Any], Any] | None = None

    @cached_property
    def _browser(self) -> Browser:
        return Browser(self._site, self._downloads)

    def call(self, text: str, upload: memoryview | None = None) -> str:
        request = json.loads(text)
        browser = self._browser
        browser.day, browser.locale = request["today"], request.get("locale", "")
        browser.voices = request.get("voices", [])
        browser.interface = request.get("interface", "en")
        if upload is not None:
            request["content"] = bytes(upload)
        try:
            return json.dumps(self._reply(request))
        except Needs as needs:
            return json.dumps({"needs": str(needs)})
        except ModuleNotFoundError as missing:
            return json.dumps({"needs": self._site["libraries"][missing.name]})
        finally:
            # Before the next request, another tab's changes may replace the file.
            self._browser.database.close()

    def think(self, game: str, interrupted: Stop) -> bool:
        """The slow work, apart from "finish", which alone needs the store. False if cut short."""
        job = self._tabs[game].match.job
        self._done = (job, job.run(interrupted)) if job else None
        return self._done is None or self._done[1] is not None

    def play_unsaved(self, number: int, line: str) -> str:
        """For tictactoe.js, whose games are the page author's and are kept nowhere."""
        from games.tictactoe.options import TicTacToeOptions
        from games.tictactoe.rules import TicTacToeRules

        if number not in self._unsaved:
            self._unsaved[number] = Match(TicTacToeRules(TicTacToeOptions()), Random())
        if line:
            self._unsaved[number].send(line)
        return json.dumps(shown(self._unsaved[number]))

    def _reply(self, request: Request) -> Any:
        worded = self._browser.wording()
        try:
            return worded(self._answer(request))
        except GamesError as error:
            labels = game_named(request.get("game", "hangman")).page_labels
            return {"error": worded(reword(error.sentence, labels))}

    def _answer(self, request: Request) -> Any:
        name, do = request.get("game", ""), request["do"]
        if do == "carry":
            from games.web.carry_over import carry_over

            slot, saves = request["slot"], request["saves"]
            return {"done": carry_over(self._browser, slot, saves, request.get("content"))}
        key = request.get("tab") or name
        if do == "open" and key != name:
            from games.web.friend_tab import FriendTab

            code, bookmark = request["code"], request.get("bookmark") or {}
            self._tabs[key] = FriendTab(game_named(name), self._browser, code, bookmark)
        elif do == "open":
            self._tabs[key] = Tab(game_named(name), self._browser, request.get("bookmark"))
        # These are meant for the position that the tab shows, and no other.
        tab, is_move = self._tabs[key], do in ("send", "next")
        answer = None if tab.catch_up(is_move) and is_move else self._obey(tab, request)
        # A board is on show unasked, so its clock waits for the first move.
        tab.match.attend(not request.get("hidden") and bool(tab.match.round.moves))
        return tab.snapshot() | (answer or {})

    def _obey(self, tab: "Tab | FriendTab", request: Request) -> dict[str, Any] | None:
        match request:
            case {"do": "finish"} if self._done:
                tab.match.finish(*self._done)
            case {"do": "tick"}:
                tab.match.tick()
            case {"do": "step"}:
                step = take_step(tab.steps, tab.rows, request, tab.game.labels)
                match tab.steps[-1:]:
                    case [pages.Switch(changes)] if isinstance(tab, Tab):
                        tab.switch(changes)
                    case [pages.LookBack(row)] if isinstance(tab, Tab):
                        tab.review(row)
                return {"step": step}
        if not isinstance(tab, Tab):
            return tab.obey(request)
        match request:
            case {"do": "send", "line": line}:
                tab.match.send(line)
            case {"do": "change", "changes": changes}:
                tab.change(changes)
            case {"do": "look" | "next" | "start" | "cancel" | "back" as do}:
                acts = {"look": tab.refresh, "next": tab.next_round, "back": tab.go_back}
                (acts | {"start": tab.start, "cancel": tab.cancel})[do]()
            case {"do": "lists" | "preview" | "keep" | "forget" | "share" | "receive"}:
                from games.web.lists import obey

                return obey(tab, request)
        return None
