"""Games that still wait for the store when the program ends. The next one to start saves them."""

import json
import os
import time
from contextlib import suppress
from functools import partial

from games.store.database import Database
from games.store.entry import Entry

# The number is the version of the format.
_PREFIX = "unsaved-1-"


def set_by(database: Database) -> bool:
    """False if there are games that are now lost."""
    database.catch_up()
    entries = [key.to_plain() for key in database.waiting if isinstance(key, Entry)]
    if not (entries and database.fault and database.fault.may_pass):
        return True
    draft = database.path.with_name(f".{_PREFIX}{os.getpid()}")
    try:
        draft.write_text(json.dumps(entries), encoding="ascii")
        draft.replace(draft.with_name(f"{_PREFIX}{time.time_ns()}-{os.getpid()}.json"))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return False
    return True


def take_in(database: Database) -> None:
    """A file is deleted only once the store takes writes, and whoever deletes it has its games."""
    with suppress(OSError):
        for name in sorted(n for n in os.listdir(database.path.parent) if n.startswith(_PREFIX)):  # noqa: PTH208
            with database.forgiving(), database.writing():
                pass
            if database.fault:
                return
            path = database.path.with_name(name)
            with suppress(OSError, ValueError, LookupError, TypeError):
                entries = [Entry.from_plain(each) for each in json.loads(path.read_bytes())]
                path.unlink()
                for entry in entries:
                    database.keep(partial(entry.write, database), key=entry)
