"""Getting what is typed to the screen that it was meant for, whole and in order."""

import asyncio
import codecs
import sys
import unicodedata
from functools import partial

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.app import App
from textual.keys import _character_to_key

from games.core.text import printable
from games.terminal.keys import as_keys

Typed = events.Key | events.Paste

# A widget may be between two steps of its work with nothing in its queue, but not for this long.
_QUIET_TURNS = 8
# Some terminals send these unasked. Textual would type them out, and the u would cost a life.
_SHIFT_SPACE = ("\x1b[32;2u", "\x1b[27;2;32~")


def mend_driver() -> None:
    """Textual has no setting for either of these."""
    ANSI_SEQUENCES_KEYS.update(dict.fromkeys(_SHIFT_SPACE, " "))  # type: ignore[attr-defined]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # Its own decoder ends the app at a byte that is not UTF-8.
        vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(
            codecs.getincrementaldecoder(name), errors="replace"
        )


def as_text(event: Typed, takes_lines: bool) -> Typed:
    """An Input keeps one line of a paste, controls and all, and drops joiners and wide spaces."""
    if isinstance(event, events.Paste) and takes_lines:
        rows = (line.split("\t") for line in event.text.splitlines())
        text = "\n".join("\t".join(map(printable, cells)) for cells in rows)
        return events.Paste(text + "\n" * event.text.endswith(("\r", "\n")))
    if isinstance(event, events.Paste):
        return events.Paste(printable(" ".join(event.text.expandtabs(1).splitlines())))
    character = event.character
    # English: the categories of Unicode
    if character and not event.is_printable and unicodedata.category(character) in ("Cf", "Zs"):
        return events.Paste(printable(character))
    return event


def as_shortcut(event: Typed, has_letter_keys: bool) -> Typed:
    """As from an English keyboard: a key with Ctrl, and any on a screen where nothing is typed."""
    if isinstance(event, events.Key) and (key := as_keys(name := name_of(event))) != name:
        if key.startswith("ctrl+"):
            return events.Key(key, None)
        if has_letter_keys and len(key) == 1:
            return events.Key(_character_to_key(key), key)
    return event


def name_of(event: events.Key) -> str:
    """The character typed, or a name such as "enter" or "left"."""
    is_plain = event.is_printable and "+" not in event.key
    return event.character if is_plain and event.character else event.key


def has_place(event: Typed, app: App[int]) -> bool:
    """Textual's lists fail if they are paged while they have no room, or none yet."""
    is_paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
    return not (is_paging and app.focused and not app.focused.scrollable_content_region)


async def settled(app: App[int]) -> None:
    """Wait until what the last key set off has happened, such as a change of screen or focus.

    Textual gives a burst of keys to whichever widget had the focus when the burst began.
    """
    quiet = 0
    while quiet < _QUIET_TURNS and app.is_running:
        await asyncio.sleep(0)
        nodes = app.screen.walk_children(with_self=True)
        busy = app.message_queue_size or any(
            node.message_queue_size or not getattr(node, "is_mounted", True) for node in nodes
        )
        quiet = 0 if busy else quiet + 1
