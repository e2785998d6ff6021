"""`games web`."""

import os.path
from pathlib import Path
from typing import Annotated

import typer

from games.core.errors import InvalidOption
from games.core.text import counted, printable
from games.hangman.terminal.flags import Encoding, Language, Layout, ListFile
from games.site import runtime
from games.site.build import OwnList, build_site
from games.site.export import export
from games.site.flags import DEFAULT_PORT, Lan, NoOpen, Port
from games.terminal.arguments import Command, examples, new_app, switch
from games.terminal.streams import warn
from games.words.decoding import decode
from games.words.files import DiskLibrary

app, library = new_app(), DiskLibrary()


@app.command(
    cls=Command,
    epilog=examples(
        "games web",
        "games web -g spelling.txt --offline --lan",
        "games web -g spelling.txt --offline --export site",
    ),
)
def web(
    port: Port = DEFAULT_PORT,
    lan: Lan = False,
    no_open: NoOpen = False,
    offline: Annotated[
        bool, switch("--offline", "Put the Python runtime in the site. Needs npm, once.")
    ] = False,
    folder: Annotated[
        str | None, typer.Option("--export", metavar="DIR", help="Write the site to a folder.")
    ] = None,
    game: ListFile = None,
    encoding: Encoding = None,
    layout: Layout = "auto",
    language: Language = None,
) -> None:
    """Play in a browser, or export a site for any file host."""
    if lan and folder is not None:
        raise InvalidOption("Choose one of --lan, which serves the site, and --export.")
    own = None if game is None else _own_list(game, encoding, layout, language)
    if offline and not runtime.cached_archive().exists():
        warn(f"Fetching Pyodide {runtime.VERSION}, this once.")
    site = build_site(
        own,
        offline,
        for_class=lan or folder is not None,
        language=language,
        title=library.title(library.locate(game)) if game else "",
    )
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


def _own_list(source: str, encoding: str | None, layout: str, language: str | None) -> OwnList:
    """Read it here first, so that its faults reach the teacher and not the class."""
    located = library.locate(source)
    found = library.load(located, encoding, layout, language)
    for note in found.notes:
        warn(note)
    text = decode(library.read(located), found.name, found.encoding)
    return OwnList(found.name, text, layout)
