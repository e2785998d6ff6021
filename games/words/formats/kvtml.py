"""The vocabulary files of KHangMan and Parley. A row's number is its place among the entries."""

from xml.etree.ElementTree import Element

from games.core.wording import tr, trc
from games.words import languages
from games.words.formats import markup
from games.words.model import Choices, Row, Table, WordList, WordListError

_FORMAT = trc("a kind of file, after 'read as'", "a kvtml file")
_MAX_LANGUAGES = 20


def read(content: bytes | str, choices: Choices, found: WordList) -> Table:
    root = markup.parse(content, found.name, choices.encoding)
    if root.tag != "kvtml":
        raise WordListError(tr("{name} is XML, but not a kvtml vocabulary file.", name=found.name))
    return _version_2(root) if root.find("entries") is not None else _version_1(root)


def _version_2(root: Element) -> Table:
    identifiers = root.findall("identifiers/identifier")[:_MAX_LANGUAGES]
    locales = {each.get("id"): _text(each.find("locale")) for each in identifiers} or {"0": ""}
    lessons = {
        entry.get("id"): _text(lesson.find("name"))
        for lesson in root.iterfind("lessons//container")
        for entry in lesson.iterfind("entry")
    }
    rows: list[Row] = []
    for number, entry in enumerate(root.iterfind("entries/entry"), 1):
        sides = {side.get("id"): side for side in entry.iterfind("translation")}
        cells = [
            _text(sides[key].find(part)) if key in sides else ""
            for part in ("text", "comment")
            for key in locales
        ]
        rows.append((number, cells, lessons.get(entry.get("id"), "")))
    names = [
        _language_name(locale, trc("the heading of a column", "text"))
        for locale in locales.values()
    ]
    comments = [
        trc("the heading of a column", "{language} comment", language=name) for name in names
    ]
    names += comments if len(names) > 1 else [trc("the heading of a column", "comment")]
    # Many words may share a comment, such as "Fruit", and it is a hint all the same.
    filled = [at for at in range(len(names)) if any(cells[at] for _, cells, _ in rows)]
    roles = dict(zip(("word", "hint"), filled, strict=False))
    return Table(_FORMAT, rows, names, roles, languages=dict(enumerate(locales.values())))


def _version_1(root: Element) -> Table:
    """An entry is <e>, with an original <o> and translations <t>. The first names the languages."""
    lessons = {each.get("no"): _text(each) for each in root.iterfind("lesson/desc")}
    rows = (
        (number, [_text(side) for side in _sides(entry)], lessons.get(entry.get("m"), ""))
        for number, entry in enumerate(root.iterfind("e"), 1)
    )
    first = root.find("e")
    locales = [] if first is None else [side.get("l", "") for side in _sides(first)]
    names = [
        _language_name(
            locale,
            trc("the heading of a column", "translation")
            if at
            else trc("the heading of a column", "original"),
        )
        for at, locale in enumerate(locales)
    ]
    return Table(_FORMAT, rows, names, languages=dict(enumerate(locales)))


def _sides(entry: Element) -> list[Element]:
    return [*entry.iterfind("o"), *entry.iterfind("t")]


def _language_name(locale: str, otherwise: str) -> str:
    language = languages.find(locale)
    return language.name if language else otherwise


def _text(element: Element | None) -> str:
    return "" if element is None else (element.text or "").strip()
