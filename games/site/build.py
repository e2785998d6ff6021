"""The static site, as a table of paths and their bytes. Serving and exporting both start here.

Browsers may keep any file for as long as they like, except site.json, which the page always asks
for anew. It names the rest, and each of those names changes when its content does.
"""

import io
import json
import time
import zipfile
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from games.core.language import CATALOGUES, codes, load
from games.site import runtime
from games.site.sources import page_sources
from games.web.library import SITE
from games.words import WORD_LIST
from games.words.files import BUNDLED, DiskLibrary, bundled
from games.words.formats.own import write
from games.words.library import TYPED
from games.words.model import MAX_FILE_MB
from games.words.parser import parse

Site = dict[str, bytes]

INDEX = "site.json"
# Libraries that the page downloads when it first imports them.
_LIBRARIES = ("chardet", "segno", "fsrs", "typing_extensions")


class OwnList(NamedTuple):
    """The list that the page opens with. `games.v1` named saved games after this tuple's repr."""

    name: str
    text: str
    layout: str


def build_site(
    own: OwnList | None = None,
    offline: bool = False,
    for_class: bool = False,
    language: str | None = None,
    title: str = "",
) -> Site:
    root, files = _files_of_any_site()
    site = dict(files)
    lists = {name: f"{root}lists/{name}" for name in bundled()}
    titles = {each.key: each.title for each in DiskLibrary().given()}
    copy = ""
    opening = {"picture": "snowman"} if for_class else {}
    if own:
        text = "".join(
            write(parse(own.text, own.name, own.layout, language=language), TYPED)
        ).encode()
        opening[WORD_LIST] = SITE + own.name
        lists[SITE + own.name] = f"lists/{_digest(text)}.words.txt"
        site[lists[SITE + own.name]] = text
        titles[SITE + own.name] = title
        if own.name in bundled() and own.text == bundled()[own.name].read_text("utf-8"):
            copy = SITE + own.name
    folder = f"pyodide-{runtime.VERSION}/" if offline else runtime.CDN
    if offline:
        site |= {folder + name: data for name, data in runtime.runtime_files().items()}
        site[f"{folder}NOTICE.txt"] = runtime.NOTICE.encode()
    catalogues = {
        code: {"page": f"{root}draw/locales/{code}.json", "python": f"{root}locales/{code}.mo"}
        for code in codes(CATALOGUES)[1:]
    }
    for_all = [name for name in site if "/locales/" not in name]
    index = {
        "code": root,
        "runtime": folder,
        "lists": lists,
        "titles": titles,
        "copy_of_bundled": copy,
        "libraries": {name: f"{root}{name}.zip" for name in _LIBRARIES},
        "catalogues": catalogues,
        "opening": {"hangman": opening},
        # Every export opens on its list, even one that a browser has seen before.
        "edition": f"{time.time_ns():x}",
        "former_list": f"lists/{_digest(repr(own).encode())}.txt" if own else "",
        "max_file_bytes": MAX_FILE_MB * 2**20,
        "files": list(dict.fromkeys([*for_all, *(folder + name for name in runtime.FILES)])),
    }
    return site | {INDEX: json.dumps(index, indent=2).encode()}


def static_files(folder: str = "") -> Site:
    """The files in a folder of static/, and below it, by their paths from static/."""
    root = Path(__file__).parents[1] / "web" / "static"
    found = sorted(path for path in (root / folder).rglob("*") if path.is_file())
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in found}
    if "draw/languages.js" in files:
        names = {code: load(code, CATALOGUES).name for code in codes(CATALOGUES)}
        files["draw/languages.js"] = f"export const LANGUAGES = {json.dumps(names)};\n".encode()
        files |= {f"draw/locales/{code}.json": data for code, data in _catalogues("json").items()}
    return files


def _catalogues(ending: str) -> dict[str, bytes]:
    return {code: (CATALOGUES / f"{code}.{ending}").read_bytes() for code in codes(CATALOGUES)[1:]}


def _with_its_words(page: str) -> str:
    """index.html has to say that nothing else has arrived, so it carries its own translations."""
    words = {
        code: {english: own for english, own in json.loads(data).items() if english in page}
        for code, data in _catalogues("json").items()
    }
    written = json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return page.replace("var WORDS = {}", f"var WORDS = {written}")


@cache
def _files_of_any_site() -> tuple[str, Site]:
    """The name of the code's folder, and the files."""
    code = static_files("app") | static_files("draw")
    site = {name: data for name, data in static_files().items() if name not in code}
    site["index.html"] = _with_its_words(site["index.html"].decode()).encode()
    site["lists/NOTICE.txt"] = (BUNDLED / "NOTICE").read_bytes()
    code |= {f"lists/{name}": file.read_bytes() for name, file in bundled().items()}
    code |= {f"locales/{name}.mo": data for name, data in _catalogues("mo").items()}
    code |= {f"{name}.zip": _zipped(name) for name in _LIBRARIES}
    # As JSON, which the worker unpacks without loading `zipfile`.
    code["python.json"] = json.dumps(page_sources()).encode()
    root = f"code-{_digest(*(part for name in code for part in (name.encode(), code[name])))}/"
    site |= {root + name: data for name, data in code.items()}
    return root, site


def _digest(*parts: bytes) -> str:
    return sha256(b"".join(parts)).hexdigest()[:12]


def _zipped(library: str) -> bytes:
    """As it is installed, less any compiled speed-ups, with its licence."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in distribution(library).files or ():
            if file.suffix in (".py", ".bin") or file.name == "LICENSE":
                # A ZipInfo of our own has a fixed date, so the same input gives the same name.
                entry = zipfile.ZipInfo(file.as_posix())
                archive.writestr(entry, file.read_binary(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
