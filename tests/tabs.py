"""The page's Python without a browser."""

import json
from functools import cache
from pathlib import Path

from games.site.build import OwnList, build_site
from games.web.bridge import Bridge


@cache
def site(words="yak: hairy\nelk: tall"):
    return build_site(OwnList("week.txt", words, "auto"), for_class=True)


class Tab:
    def __init__(self, game="hangman", files=None, bookmark=None, opens=True, interface="en"):
        self.game, self.files, self.interface = game, files or site(), interface
        self.bridge = Bridge(self.files["site.json"].decode(), "downloads")
        self.opened = opens and self.ask("open", bookmark=bookmark)

    def ask(self, do, **request):
        always = {"game": self.game, "today": "2030-01-01", "interface": self.interface}
        text = json.dumps({"do": do, **always, **request})
        while needed := (reply := json.loads(self.bridge.call(text))).get("needs"):
            Path("downloads", needed).parent.mkdir(parents=True, exist_ok=True)
            Path("downloads", needed).write_bytes(self.files[needed])
        return reply

    def change(self, **changes):
        """One menu at a time, agreeing to any new game."""
        for name, value in changes.items():
            if "error" in (reply := self.ask("change", changes={name: value})):
                return reply
        return self.ask("start")

    def keep(self, words, name, **more):
        return self.ask("keep", content=words, file="", chosen={}, name=name, editing="", **more)

    def follow(self, *steps):
        """Press rows and answer questions. A row's name after an o opens its options."""
        step = {"at": 0, "kind": "page"}
        for each in steps:
            act = {"press": each.removeprefix("o "), "options": each.startswith("o ")}
            reply = self.ask(
                "step", at=step["at"], **(act if step["kind"] == "page" else {"text": each})
            )
            step = reply.get("step")
        return reply

    def players(self):
        links = self.follow("Players")["step"]["links"]
        return {link["label"]: link["value"] for link in links if link["options"]}

    def statistics(self):
        parts = self.follow("Statistics")["step"]["report"]
        return [row for part in parts if "rows" in part for row in part["rows"]]
