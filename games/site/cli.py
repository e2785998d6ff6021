"""`games web`."""

import os.path
from pathlib import Path
from typing import Annotated, Any

from games.core.errors import InvalidOption
from games.core.text import counted, printable
from games.hangman.options import READING, HangmanOptions
from games.site import runtime
from games.site.build import OwnList, build_site
from games.site.export import export
from games.site.flags import DEFAULT_PORT, Lan, NoOpen, Port
from games.terminal.arguments import new_app, switch, takes, with_options
from games.terminal.streams import warn
from games.words import WORD_LIST
from games.words.decoding import decode
from games.words.files import DiskLibrary

app, library = new_app(), DiskLibrary()


@app.add(
    "games web",
    "games web -g spelling.txt --offline --lan",
    "games web -g spelling.txt --offline --export site",
)
@with_options(HangmanOptions, WORD_LIST, *READING)
def web(
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    no_open: NoOpen = False,
    offline: Annotated[
        bool, switch("--offline", "Put the Python runtime in the site. Needs npm, once.")
    ] = False,
    folder: Annotated[str | None, takes("--export", "DIR", "Write the site to a folder.")] = None,
    **chosen: Any,
) -> None:
    """Play in a browser, or export a site for any file host."""
    if lan and folder is not None:
        raise InvalidOption("Choose one of --lan, which serves the site, and --export.")
    if folder is not None and not folder.strip():
        raise InvalidOption("--export needs a folder's name. For this one, write --export .")
    options = HangmanOptions.from_keys(chosen)
    own, title = (None, "") if options.word_list is None else _own_list(options)
    if offline and not runtime.cached_archive().exists():
        warn(f"Fetching Pyodide {runtime.VERSION}, this once.")
    site = build_site(own, offline, lan or folder is not None, options.language, title)
    if folder is not None:
        # No shell expands the ~ in --export=~/site.
        export(site, Path(os.path.expanduser(folder)))  # noqa: PTH111 (Path raises on ~nobody)
        print(printable(f"Wrote {counted(len(site), 'file')} to {folder}."))
        print("Put the folder on any web host. It needs a server: a double click will not do.")
        return
    # These take a fifth of a second to import, which `games --help` should not wait for.
    import asyncio

    from games.site.server import serve

    asyncio.run(serve(site, port, lan, opening=not no_open))


def _own_list(options: HangmanOptions) -> tuple[OwnList, str]:
    """With its title. It is read here first, so that its faults reach the teacher."""
    found, key = options.load(library), library.locate(options.list_name)
    for note in found.notes:
        warn(note)
    text = decode(library.read(key), found.name, found.encoding)
    return OwnList(found.name, text, options.layout), library.title(key)
