"""The screen on which a match is played. The game's pane draws the middle of it."""

from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.timer import Timer

from games.core.rules import parse_command
from games.core.view import View
from games.core.wording import reword, tr, trc
from games.terminal.fullscreen import shortcuts
from games.terminal.fullscreen.animation import Animation
from games.terminal.fullscreen.app import GamesScreen
from games.terminal.fullscreen.bars import KeyBar
from games.terminal.fullscreen.canvas import Canvas
from games.terminal.fullscreen.entry import EntryLine
from games.terminal.fullscreen.scene import Scene
from games.terminal.game import in_terminal
from games.terminal.keys import as_command, as_keys, in_latin, narrow
from games.terminal.pane import Action, Entry, Shortcut
from games.terminal.playable import INSTANT_SECONDS, Playable
from games.terminal.prompts import with_answers, yes_or_no

# Nobody reads a result sooner, so until typing has paused for this long no question is asked.
GLANCE_SECONDS = 0.3
# How often a store that is out of use is tried again.
_RETRY_SECONDS = 2.0


class PlayScreen(GamesScreen, inherit_bindings=False):
    AUTO_FOCUS = ""

    def __init__(self, match: Playable, labels: Mapping[str, str] = {}) -> None:
        """`labels` are the menu's for the settings. A game begun by a command names flags."""
        super().__init__()
        self.match = match
        self.canvas = Canvas()
        self._line = EntryLine()
        self._pane = pane = in_terminal(match.game.name).pane()
        self._labels = {**labels, **pane.command_labels}
        match.start(self._news_came)
        self._turn = match.now()
        self._view = self._turn.view.reworded(self._labels)
        self._motion = Animation(self, self._draw)
        self._fits = True
        self._hovered = self._last_key = ""
        self._glance: Timer | None = None
        self._retry: Timer | None = None
        # When the view was made, and what redraws its running clock.
        self._heard = monotonic()
        self._second: Timer | None = None
        self._footer: list[Shortcut] = []

    def compose(self) -> ComposeResult:
        self._footer = self._keys(self.app.size.width)
        yield self.canvas
        yield self._line
        yield KeyBar()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        self._refresh()
        self._catch_up()

    def on_unmount(self) -> None:
        self.match.stop()

    def on_resize(self) -> None:
        self._draw()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return shortcuts.as_bindings(self._footer, self)

    def take_key(self, key: str) -> bool:
        self._catch_up(patient=True)
        entry, view = self._line.entry, self._view
        key = narrow(key) if entry else self._meant(key)
        if key == "escape" and entry and not view.typing:
            self._line.close()
        elif key == "escape":
            self.leave()
        elif not self._fits:
            pass
        elif key in shortcuts.RULES.keys and not (key == "?" and self._line.field.value):
            self._act("/help")
        elif entry and key == "enter":
            self._submit(entry)
        elif entry and not (
            view.typing and len(key) > 1 and (own := self._shortcut(key)) and own.line
        ):
            return False
        else:
            self._press(key)
        self._last_key = key
        self._draw()
        return True

    def _meant(self, key: str) -> str:
        """The English key for this one. An answer comes first, and a guess stays as it is."""
        if (answer := yes_or_no(key)) is not None:
            letter = "y" if answer else "n"
            if self._turn.asks in ("again", "consent") or self._shortcut(letter):
                return letter
        view, key, latin = self._view, narrow(key), as_keys(key)
        may_be_guess = latin != key and key.isalpha() and not view.over
        return key if may_be_guess and self._pane.on_key(view, key) == key else latin

    def _shortcut(self, key: str) -> Shortcut | None:
        offered = shortcuts.of_game(self._pane, self._turn)
        return next((each for each in offered if key in each.keys), None)

    def _press(self, key: str) -> None:
        view = self._view
        own = self._shortcut(key)
        if key == "/":  # A habit from line mode, where "/hint" would otherwise be four guesses.
            self._act(Entry(trc("typed in a game, such as /hint", "Command"), text=key))
        elif own or not view.over:
            self._act((own and own.line) or self._pane.on_key(view, key))
        elif self._turn.asks != "again":
            pass
        elif self._glance:
            if key != self._last_key:  # Or pressing y again and again would never get through.
                self._glance.reset()
        elif key in ("enter", "y"):
            self.match.next_round()
            self._refresh()
        elif key == "n":
            self.leave()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        target = self.canvas.target_at(*event.screen_offset) if event.button == 1 else ""
        self._catch_up(patient=True)
        if self._view.typing and self._line.entry:
            self._line.field.insert_text_at_cursor(target.partition("letter ")[2])
        elif target and not self._view.over:
            self._line.close()
            self._act(self._pane.on_click(self._view, target))
            self._draw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (target := self.canvas.target_at(*event.screen_offset)) != self._hovered:
            self._hovered = target
            self._pane.on_hover(self._view, target)
            self._draw()

    def on_mouse_scroll_up(self) -> None:
        self.take_key("up")

    def on_mouse_scroll_down(self) -> None:
        self.take_key("down")

    def _submit(self, entry: Entry) -> None:
        text = self._line.field.value
        self._line.close()
        if entry.text.strip("/"):  # A key began it, so it is a square or a number.
            text = in_latin(text)
        if text.strip() or self._view.typing:
            self._act(as_command(entry.prefix + text, (*self._turn.commands, "/help", "/quit")))

    def _act(self, action: Action) -> None:
        if isinstance(action, Entry):
            self._line.open(action)
        elif action is None:
            return
        elif (command := parse_command(action)[0]) == "/help":
            self._show_rules()
            self._refresh()
        elif command == "/quit":
            self.leave()
        else:
            self.match.send(action)
            self._refresh()

    def _show_rules(self) -> None:
        from games.terminal.fullscreen.screens.reader import ReaderScreen, sections

        lasting = (reword(note, self._labels) for note in self.match.lasting_notes)
        texts: dict[str, list[str]] = {
            tr("How to play"): [reword(self._turn.how_to_play, self._labels)],
            trc("of a keyboard", "Keys"): [self._pane.key_help, shortcuts.HELP],
            trc("remarks about a game", "Notes"): list(dict.fromkeys((*self._notes(), *lasting))),
        }
        self.app.push_screen(ReaderScreen(self._view.title, sections(texts)))

    def _notes(self) -> list[str]:
        lines = (self._turn.fault, self._turn.warning, *self._turn.notes, *self._view.epilogue)
        return [reword(line, self._labels) for line in lines if line]

    def _news_came(self) -> None:
        with suppress(RuntimeError):  # The app has ended since the work began.
            self.call_later(self._catch_up)

    def _catch_up(self, patient: bool = False) -> None:
        if self.match.catch_up(INSTANT_SECONDS if patient and self._turn.thinking else 0):
            self._refresh()
            self._draw()

    def _refresh(self) -> None:
        """The move shows at once; its animation only decorates it."""
        before, self._turn, self._heard = self._turn, self.match.now(), monotonic()
        self._view = view = self._turn.view.reworded(self._labels)
        has_ended = view.over and not before.view.over
        if (
            has_ended
            or _asked(view) != _asked(before.view)
            or "consent" in {before.asks} ^ {self._turn.asks}
        ):
            self._line.close()
        if view.typing and not view.over and not self._line.entry:
            self._line.open(Entry(view.prompt, secret=view.typing == "secret"))
        if self._turn.moves != before.moves:
            moved_on = self._turn.moves > before.moves
            self._motion.tick = self._pane.ticks(view) if moved_on and self.app.animation else 0
            if view.over and moved_on and not self._glance:
                self._glance = self.set_timer(GLANCE_SECONDS, self._ask_replay)
        self._motion.is_spinning = self._turn.thinking and self.app.animation
        self._motion.keep_going()
        if self._turn.fault and not self._retry:
            self._retry = self.set_timer(_RETRY_SECONDS, self._try_the_store)

    def _try_the_store(self) -> None:
        self._retry = None
        self._refresh()
        self._draw()

    def _ask_replay(self) -> None:
        self._glance = None
        self._draw()

    def _draw(self) -> None:
        app, is_typing = self.app, self._line.entry is not None
        width, height = max(app.size.width, 4), app.size.height
        question = (
            with_answers(self._view.question)
            if self._turn.asks == "again" and not self._glance
            else ""
        )
        scene = Scene(
            self._pane,
            view := self._view.later(monotonic() - self._heard),
            app.look,
            self._notes(),
            self._motion.tick,
            self._motion.spinner,
            question,
            is_typing,
        )
        if self._second:
            self._second.stop()
        for clock in view.clocks:
            if clock.ticking and clock.seconds_left:
                self._second = self.set_timer(clock.seconds_left % 1 + 0.01, self._draw)
        block, entry_line = scene.draw(width, height)
        self._fits = entry_line is not None
        self.canvas.show(block, app.look)
        if is_typing:
            self._line.place(entry_line, width)
        if (footer := self._keys(width)) != self._footer:
            self._footer = footer
            self.refresh_bindings()

    def _keys(self, width: int) -> list[Shortcut]:
        return shortcuts.for_footer(self._pane, self._turn, self._line.entry is not None, width)


def _asked(view: View[Any]) -> str:
    return view.typing and f"{view.typing} {view.prompt}"
