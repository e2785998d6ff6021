"""One game by link in one tab, as the player at this end sees it."""

from collections.abc import Mapping
from typing import Any

from games.app.game import AnyGame
from games.app.pages import Link, Row, Step, Visit
from games.app.profile import Profile
from games.core.match import AnyMatch
from games.core.rules import parse_command
from games.core.text import printable
from games.core.wording import listed, tr, trc
from games.store.journal import Journal
from games.store.preferences import Shelf
from games.web import correspondence
from games.web.browser import YOUR_TURN, Browser
from games.web.correspondence import FINISHED, THEIR_TURN, FriendsPage, Kept, own_name, replayed
from games.web.postcard import Postcard
from games.web.shown import shown, shown_rows
from games.web.tab import GONE_ON

# In a review, these would begin a game that the friend is not in.
_PLAYING_ON = ("/retry", "/play")


class FriendTab:
    match: AnyMatch

    def __init__(
        self, game: AnyGame, browser: Browser, code: str, bookmark: Mapping[str, Any]
    ) -> None:
        self.game, self.browser = game, browser
        self.steps: list[Step] = []
        self._key, news = correspondence.receive(browser, game, code)
        self._load()
        self.match.add_notes(news)
        self._keep()
        for line in bookmark.get(self._key, ()):
            self.match.send(line)
        # Whoever set a word is shown how it was guessed, from the start.
        lines = self._card.lines if self._has_secret and self._card.sender == 0 else ()
        cards = (self._card._replace(lines=lines[:count]) for count in range(2, len(lines)))
        self._replay = [self._view(replayed(game, card, self._shown_names)) for card in cards]

    def rows(self) -> list[Row]:
        profile, naming = self._profile, []
        if not profile.player:
            naming.append(Link(tr("Your name"), "", lambda: correspondence.ask_name(profile)))
        friends = FriendsPage(profile, self.game, self.match.rules.options)
        return [
            Link(
                self._other_side,
                tr("If this browser has you on the wrong side."),
                self._change_side,
            ),
            *naming,
            Link(tr("All your games"), "", lambda: friends),
            Link(tr("Take it off the list"), tr("Its link brings it back."), self._put_away),
        ]

    def catch_up(self, for_a_move: bool) -> bool:
        """As a `Tab` does."""
        is_behind = self._stored() != self._kept
        if is_behind or own_name(self._profile) != self._name:
            self._load()
        if is_behind and for_a_move:
            self.match.tell(self._seat, GONE_ON)
        return is_behind

    def obey(self, request: Mapping[str, Any]) -> dict[str, Any] | None:
        match request:
            case {"do": "send", "line": line}:
                self._send(line)
            case {"do": "next"} if self.match.outcome:
                return {"visit": self._again().address}
            case {"do": "share", "link": link}:
                from games.web import qr

                return {"qr": qr.as_svg(link) if len(link.encode()) <= qr.MAX_BYTES else ""}
        return None

    def snapshot(self) -> dict[str, Any]:
        match, card, replay, self._replay = self.match, self._card, self._replay, []
        view = self._view(match)
        friend = card.names[1 - card.sender]
        if not (view["to_move"] or match.outcome):
            text = tr("Your friend's turn. Send them the link.")
            if friend:
                text = tr("{name}'s turn. Send them the link.", name=friend)
            view["status"] = {"text": text, "tone": "info"}
        if self._has_secret and card.lines[2:]:
            tried = (line.removeprefix("/solve ").removeprefix("/") for line in card.lines[2:])
            view["notes"] += [tr("In order: {guesses}.", guesses=listed(tried))] * bool(
                match.outcome
            )
        reviewing = ("/review", match.review.place) if match.review else ()
        is_for_them = not view["to_move"] and not match.review
        about = self.game.side(match, self._seat)
        if self._has_secret and card.sender and match.outcome:
            about = tr("Send your guesses back.")
        elif self._kept.secret and not card.sender:
            about = tr("Your word: {word}.", word=self._kept.secret)
        return {
            "view": view,
            "replay": replay,
            "job": match.job and match.job.kind,
            "rules": match.rules.how_to_play,
            **shown_rows(self.rows()),
            "waiting": "",
            "kept": "",
            "bookmark": {self._key: [*filter(None, reviewing)]},
            "about": about,
            "friend": friend,
            "address": is_for_them and self._kept._replace(code=self._signed().code()).address,
            "is_word": self._has_secret and len(card.lines) == 2 and not card.sender,
        }

    @property
    def _profile(self) -> Profile:
        return Profile.last_used(self.browser)

    @property
    def _has_secret(self) -> bool:
        return not self.match.rules.first_seat_opens

    @property
    def _seat(self) -> str:
        return [*self.match.seats][self._card.sender]

    @property
    def _other_side(self) -> str:
        name = self._card.names[1 - self._card.sender]
        return tr("I am {name}", name=name) if name else tr("Change sides")

    @property
    def _shown_names(self) -> tuple[str, ...]:
        """Hangman's sentences need a name, where X and O do without."""
        unnamed = (trc("in place of a name", "Friend"), trc("in place of a name", "Your friend"))
        names = zip(self._signed().names, unnamed[:: -1 if self._card.sender else 1], strict=True)
        return tuple(name or (other if self._has_secret else "") for name, other in names)

    def _signed(self) -> Postcard:
        first, second = self._card.names
        names = (
            (first, self._name or second) if self._card.sender else (self._name or first, second)
        )
        return self._card._replace(names=names)

    def _view(self, match: AnyMatch) -> dict[str, Any]:
        view = shown(match, self._seat)
        again = (tr("Set another word"), tr("Set a word in return"))[self._card.sender]
        return view | {
            "score": "",
            "again": again if self._has_secret else tr("Rematch"),
            "typing": view["typing"] and "text",  # The friend is not looking.
            "buttons": [
                each | {"enabled": each["enabled"] and (view["to_move"] or bool(match.outcome))}
                for each in view["buttons"]
                if each["line"] not in _PLAYING_ON
            ],
        }

    def _stored(self) -> Kept:
        return correspondence.kept_games(self.browser, self._key)[self._key]

    def _load(self) -> None:
        self._kept, self._name = self._stored(), own_name(self._profile)
        self._card = Postcard.read(self._kept.code)
        self.match = replayed(self.game, self._card)
        self.match.name_seats(self._shown_names)
        self.match.shelf = Shelf(self.browser.database)
        if self._has_secret:
            self.match.stop()  # The end of its work would cut a replay short.

    def _send(self, line: str) -> None:
        match, line = self.match, printable(" ".join(line.split()))
        before, is_secret = len(match.round.moves), match.view(self._seat).typing == "secret"
        if match.rules.wants_advice(line) or parse_command(line)[0] in _PLAYING_ON:
            match.tell(self._seat, tr("A game by link does not have that."))
        elif (
            not match.outcome
            and match.at_keyboard != self._seat
            and line not in match.rules.switches
        ):
            match.tell(self._seat, tr("It is not your turn."))
        elif match.send(line, self._seat) and len(match.round.moves) > before:
            verb, *more = match.round.moves[-1]
            lines = (*self._card.lines, more[0] if verb == "mark" else line)
            self._card = self._card._replace(lines=lines)
            self._keep(secret=line if is_secret else self._kept.secret)

    def _keep(self, recount: bool = False, **changes: Any) -> None:
        match, kept = self.match, self._kept._replace(code=self._card.code(), **changes)
        is_ours = match.at_keyboard == self._seat
        self._kept = kept._replace(
            title=correspondence.title_of(kept, self._profile),
            standing=FINISHED if match.outcome else YOUR_TURN if is_ours else THEIR_TURN,
            day=self.browser.day,
            row=self._count(kept.row) if recount or not kept.row else kept.row,
        )
        correspondence.keep(self.browser, self._key, self._kept)

    def _count(self, row: int) -> int:
        """Put a finished game among the statistics of the player at this end. Gives its row."""
        journal, outcome = Journal(self.browser.database, self._profile.names), self.match.outcome
        if not outcome or (row and not journal.reopen(self.game.name, [row])):
            return row
        credit, mode = outcome.credits[self._card.sender], outcome.mode
        own = outcome._replace(
            result=credit or "", credits=(credit,), mode=mode if self._has_secret else "friend"
        )
        record, names = self.match.record, {"names": self._signed().names}
        journal.save(record._replace(outcome=own, facts=record.facts | names))
        return journal.row or -1

    def _change_side(self) -> None:
        """A move that was made here for the wrong side is taken back. A guess cannot be unseen."""
        card, is_final = self._card, self._has_secret or self.match.outcome
        lines = card.lines if is_final else card.lines[: self._kept.heard]
        code = card._replace(sender=1 - card.sender, lines=lines).code()
        correspondence.keep(self.browser, self._key, self._kept._replace(code=code))
        self._load()
        self._keep(recount=True)

    def _put_away(self) -> Step:
        self._kept = self._kept._replace(standing="")
        correspondence.keep(self.browser, self._key, self._kept)
        return Visit(f"#/{self.game.name}")

    def _again(self) -> Visit:
        """Both players' rematch is the same game, with sides swapped. Either may set a word."""
        card, (first, second) = self._card, self._signed().names
        if self._has_secret and not card.sender:
            following = Postcard(correspondence.new_id(), card.options, (first, second))
        else:
            id = correspondence.new_id() if self._has_secret else card.id + 1
            following = Postcard(id, card.options, (second, first), 1 - card.sender)
        return correspondence.begin(self.browser, self.game, following)
