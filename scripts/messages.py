"""Bring every catalogue in games/locales up to date with the source, or start a new one.

python scripts/messages.py [CODE]
"""

import ast
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "games" / "locales"
# The context of what the pages' scripts and markup say, which is all that a browser's JSON holds.
PAGE = "page"
LIST_TITLE = "the title of a bundled word list"

_HEADER = {"project": "games", "version": "1", "msgid_bugs_address": "-", "language_team": "-"}

# A message, or its singular and its plural; its context; and the file that it is in.
Found = tuple[str | tuple[str, str], str | None, Path]
_STRING = r"""(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')"""


def _in_python(path: Path) -> Iterator[Found]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(ast.Name("tr"), [ast.Constant(str(text))]):
                yield text, None, path
            case ast.Call(ast.Name("trc"), [ast.Constant(str(context)), ast.Constant(str(text))]):
                yield text, context, path
            case ast.Call(ast.Name("trn"), [ast.Constant(str(one)), ast.Constant(str(many)), _]):
                yield from [((one, many), None, path)] * (one != "{count}")
            case ast.Call(ast.Name("tr" | "trc" | "trn")) if path.name != "wording.py":
                is_title = node.args and getattr(node.args[0], "value", "") == LIST_TITLE
                assert is_title, f"{path}:{node.lineno}: a message has to be written out"


class _Markup(HTMLParser):
    """The texts and labels that `translate` in words.js looks up."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.feed(re.sub(r"(?s)<(script|style|noscript)\b.*?</\1>|\$\{[^}]*\}", "<br>", markup))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name in ("aria-label", "placeholder", "title", "alt"):
                self.handle_data(value or "")

    def handle_data(self, data: str) -> None:
        if re.search("[A-Za-z]{2}", data) and "<" not in data and data.strip() != "games":
            self.texts.append(" ".join(data.split()))


def _on_page(path: Path) -> Iterator[Found]:
    text = path.read_text("utf-8")
    markup = [text] if path.suffix == ".html" else re.findall(r"`\s*(<[a-z][^`]*)`", text)
    called = (re.sub(r"\\(.)", r"\1", a or b) for a, b in re.findall(rf"\btr\(\s*{_STRING}", text))
    for message in (*called, *(each for part in markup for each in _Markup(part).texts)):
        yield message, PAGE, path


def template() -> Catalog:
    catalogue = Catalog(project="games", fuzzy=False)
    found: list[Found] = []
    for path in sorted((ROOT / "games").rglob("*")):
        reader = {".py": _in_python, ".js": _on_page, ".html": _on_page}.get(path.suffix)
        found += reader(path) if reader else ()
    for path in sorted((ROOT / "wordlists").glob("*.txt")):
        titles = re.findall(
            r"(?:\A|^(?=# title: ))# (?:title: )?(.*)", path.read_text("utf-8"), re.MULTILINE
        )
        found += [(title, LIST_TITLE, path) for title in titles]
    for message, context, path in found:
        place = path.relative_to(ROOT).as_posix().removeprefix("games/")
        catalogue.add(message, locations=[(place, None)], context=context)
    return catalogue


def update(path: Path, wanted: Catalog) -> None:
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(path.stem, header_comment="", fuzzy=False, **_HEADER)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=None, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    source = template()
    for each in {*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in sys.argv[1:])}:
        update(each, source)
