"""The games by link that a browser keeps, and what a link that arrives does to them."""

from contextlib import suppress
from copy import copy
from functools import partial
from random import Random
from typing import NamedTuple
from zlib import crc32

from games.app.game import AnyGame, Preset
from games.app.machine import Machine
from games.app.pages import Link, Page, Question, Step, Visit
from games.app.profile import Profile
from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report
from games.core.match import AnyMatch, Match
from games.core.names import parse_name
from games.core.options import Options
from games.core.rules import AnyRules
from games.core.text import shorten
from games.core.wording import labelled, listed, tr, trc
from games.registry import game_named
from games.store.preferences import recall, remember
from games.web.browser import BY_LINK, YOUR_TURN
from games.web.packing import DAMAGED
from games.web.postcard import TOO_NEW, Postcard

FINISHED, THEIR_TURN = "finished", "their turn"  # English, as stored
_STANDINGS = {
    YOUR_TURN: trc("how a game by link stands", "your turn"),
    THEIR_TURN: trc("how a game by link stands", "their turn"),
    FINISHED: trc("how a game by link stands", "finished"),
}
_OWN_NAME = "page name in links"
_FINISHED_SHOWN = 10


class Kept(NamedTuple):
    """One game, as it is stored."""

    game: str
    # Its names are as they arrived, and its sender is whoever plays here.
    code: str
    # How many of its moves came in a link.
    heard: int = 0
    # For the list of games, in which one with no `standing` has no place.
    title: str = ""
    standing: str = ""
    day: str = ""
    # The word, if it was set here.
    secret: str = ""
    # Where the store counts it, once it is over.
    row: int = 0

    @property
    def address(self) -> str:
        return f"#/{self.game}?play={self.code}"


def kept_games(machine: Machine, key: str = BY_LINK) -> dict[str, Kept]:
    return {name: Kept(**each) for name, each in recall(machine.database, "", key).items()}


def keep(machine: Machine, key: str, kept: Kept) -> None:
    remember(machine.database, key, kept._asdict())


def own_name(profile: Profile) -> str:
    return profile.player or str(profile.recall(_OWN_NAME, "", is_own=False))


def ask_name(profile: Profile, then: Step | None = None) -> Question:
    """For someone who is no named player. It makes no player of them."""

    def answer(typed: str) -> Step | None:
        profile.remember(_OWN_NAME, parse_name(typed), is_own=False)
        return then

    return Question(tr("Your name"), answer, tr("Your friend will see it."), own_name(profile))


def begin(machine: Machine, game: AnyGame, card: Postcard) -> Visit:
    """One that has begun already is left as it is."""
    kept = kept_games(machine, key := _key(game, card)).get(key) or Kept(game.name, card.code())
    keep(machine, key, kept)
    return Visit(kept.address)


def new_id() -> int:
    return Random().getrandbits(40)


def title_of(kept: Kept, profile: Profile) -> str:
    """It is stored in English, and made anew to be shown."""
    with suppress(GamesError):
        game, card = game_named(kept.game), Postcard.read(kept.code)
        rules = _rules(game, card)
        what = game.summary(rules.options, profile) if rules.first_seat_opens else game.title
        friend = card.names[1 - card.sender] or trc("in place of a name", "A friend")
        return labelled(friend, shorten(kept.secret) or what)
    return kept.title


def _rules(game: AnyGame, card: Postcard) -> AnyRules:
    if card.options.keys() - _carried(game):
        raise GamesError(TOO_NEW)
    try:
        options = game.options.from_form({**card.options, **game.by_link[0].fixed})
    except InvalidOption:
        raise GamesError(DAMAGED) from None
    return game.hosted(game.on_screen(options), ())


def replayed(game: AnyGame, card: Postcard, names: tuple[str, ...] = ()) -> AnyMatch:
    """With no command that would help one side, or change what the other has seen."""
    rules = copy(_rules(game, card))
    rules.commands = {
        name: does
        for name, does in rules.commands.items()
        if name not in ("/undo", "/redo", "/restart") and not rules.wants_advice(name)
    }
    match = Match(rules, Random(), names=names)
    for number, line in enumerate(card.lines, 1):
        if not match.send(line) or len(match.round.moves) != number:
            raise GamesError(
                tr("That link is damaged: its move {number} breaks the rules.", number=number)
            )
    return match


def receive(machine: Machine, game: AnyGame, code: str) -> tuple[str, str]:
    """Gives the game's key, and whatever its player should be told."""
    card = Postcard.read(code)
    match = replayed(game, card)
    has_secret, seats = not match.rules.first_seat_opens, [*match.seats]
    kept, news = kept_games(machine, key := _key(game, card)).get(key), ""
    own = Postcard.read(kept.code) if kept else card._replace(sender=1 - card.sender, lines=())
    pairs = enumerate(zip(own.lines, card.lines, strict=False), 1)
    changed = next((number for number, (ours, theirs) in pairs if ours != theirs), 0)
    if own.options != card.options:
        raise GamesError(tr("That link changes the rules of this game, so it is refused."))
    if has_secret and changed > 2 and own.sender == 0:  # A word may be sent to several people.
        key += f" {crc32(repr(card.lines).encode())}"
        kept, own = kept_games(machine, key).get(key), own._replace(lines=())
        news = tr("This is another try at your word.")
    elif changed:
        raise GamesError(
            tr("That link changes move {number} of this game, so it is refused.", number=changed)
        )
    if len(card.lines) < len(own.lines):
        return key, tr("That link is an earlier one. This is the game as it now stands.")
    added = range(len(own.lines), len(card.lines))
    movers = (match.rules.to_move(match.round.rewound(at)) for at in added)
    if kept and not has_secret and seats[own.sender] in movers:
        news = tr("That link holds a move of yours that was not made in this browser.")
    if added or not kept:
        code = card._replace(sender=own.sender).code()
        keep(machine, key, (kept or Kept(game.name, ""))._replace(code=code, heard=len(card.lines)))
    return key, news


class FriendsPage(Page):
    title = tr("Play a friend")

    def __init__(self, profile: Profile, game: AnyGame, on_show: Options) -> None:
        self._profile, self._game, self._on_show = profile, game, on_show

    def rows(self) -> list[Link]:
        games = sorted(kept_games(self._profile.machine).values(), key=lambda each: each.day)[::-1]
        finished = [each for each in games if each.standing == FINISHED][:_FINISHED_SHOWN]
        playing = [each for each in games if each.standing not in ("", FINISHED)]
        presets = {str(self._form(each)): each for each in reversed(self._game.by_link)}
        return [
            *(
                Link(preset.title, preset.about, partial(self._begin, preset), preset.about)
                for preset in self._game.by_link
                if preset in presets.values()
            ),
            *(
                self._link_to(each)
                for each in (*sorted(playing, key=lambda e: e.standing != YOUR_TURN), *finished)
            ),
        ]

    def details(self) -> Report:
        return [
            tr("You each play on your own device, and send each other a link, through any chat.")
        ]

    def _link_to(self, kept: Kept) -> Link:
        standing = listed((_STANDINGS.get(kept.standing, kept.standing), kept.day))
        return Link(title_of(kept, self._profile), "", partial(Visit, kept.address), standing)

    def _form(self, preset: Preset) -> dict[str, object]:
        values, defaults = self._on_show.as_dict(), self._game.options.defaults()
        form = {key: values[key] for key in preset.usual} | dict(preset.defaults)
        return {key: form[key] for key in sorted(form) if form[key] != defaults[key]}

    def _begin(self, preset: Preset) -> Step:
        profile = self._profile
        visit = begin(profile.machine, self._game, Postcard(new_id(), self._form(preset)))
        return visit if own_name(profile) else ask_name(profile, visit)


def _carried(game: AnyGame) -> set[str]:
    """The options that a link may set."""
    return {key for preset in game.by_link for key in (*preset.usual, *preset.defaults)}


def _key(game: AnyGame, card: Postcard) -> str:
    return f"{BY_LINK}{game.name} {card.id}"
