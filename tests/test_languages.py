"""The catalogues are complete, and the source has no sentence that goes round them."""

import ast
import re
import runpy
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "games").rglob("*.py"))
CATALOGUES = sorted((ROOT / "games" / "locales").glob("*.po"))

# What stays English: commands for scripts and programs, and the checks of the Python API.
ENGLISH = re.compile(
    r"arena[/.]|/solve\.py|/brain\.py|migrations/|games/site/|games/cli\.py|core/(checks|plain)\.py"
    r"|terminal/(arguments|wordlist|flags)\.py"
)
# The calls and names whose strings are for --help, for a developer, or for SQLite.
UNSEEN = {"tr", "trc", "trn", "takes", "switch", "examples", "Option", "Argument", "add", "command"}
UNSEEN |= {"callback", "execute", "executemany", "TypeError", "ValueError", "compile", "TypeVar"}
UNSEEN |= {"summary", "host_summary", "host_examples", "metavar", "help", "epilog", "__all__"}
PROSE = re.compile(r"[A-Za-z]{2}[,.:]? [A-Za-z]|^[A-Z][a-z]+[.:!?]?$|\{\} [a-z]{2}|[a-z]{2}:? \{\}")
NOT_PROSE = re.compile(
    r"\b(SELECT|INSERT|UPDATE|DELETE|REPLACE|CREATE|PRAGMA|WHERE|AND|ORDER|BEGIN)\b|^games |^page "
    r"|\\[sdwbS]|^ ?(bold|italic|reverse|on|underline|dim|strike|not bold) |\{\} on \{"
    r"|^/[a-z]+( [A-Za-z{}]+)?$|^(slot|letter|key) \{\}$|^(GROUP|IS) "
)


def unworded(node, lines):
    """Each string that reads like English and is no phrase. A comment "# English" excuses one."""
    names = [getattr(node, "func", None), *getattr(node, "targets", ())]
    names = {getattr(each, "id", getattr(each, "attr", None)) for each in names}
    if isinstance(node, ast.Call) and names & {"tr", "trc", "trn"}:
        for value in node.keywords:
            yield from unworded(value.value, lines)
    if "Preset" in names:
        node = ast.Tuple([*node.args[1:], *node.keywords])  # The first is a key.
    if names & UNSEEN or (getattr(node, "arg", None) in UNSEEN and isinstance(node, ast.keyword)):
        return
    if (
        isinstance(node, ast.stmt)
        and "# English" in lines[node.lineno - 1] + lines[node.lineno - 2]
    ):
        return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(
            str(each.value) if isinstance(each, ast.Constant) else "{}" for each in parts
        )
        is_text = (
            isinstance(getattr(node, "value", ""), str)
            and "# English" not in lines[node.lineno - 1]
        )
        if is_text and PROSE.search(text) and not NOT_PROSE.search(text):
            yield f"{node.lineno}: {text}"
        return
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_doc = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if isinstance(child, ast.AST) and not is_doc and field not in ("annotation", "returns"):
                yield from unworded(child, lines)


def test_every_sentence_in_the_source_is_a_phrase():
    found = [
        f"{path.relative_to(ROOT).as_posix()}:{text}"
        for path in SOURCES
        if not ENGLISH.search(path.as_posix()) and (source := path.read_text("utf-8"))
        for text in unworded(ast.parse(source), source.splitlines())
    ]
    assert not found, "\n".join(found)


@pytest.fixture(scope="module")
def wanted():
    return runpy.run_path(str(ROOT / "scripts" / "messages.py"))["template"]()


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}|[{}]", text))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_complete_and_current(path, wanted):
    """If not, run scripts/messages.py, and fill in what it adds."""
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    messages = [message for message in catalogue if message.id]
    assert {(m.id, m.context) for m in messages} == {(m.id, m.context) for m in wanted if m.id}
    assert not catalogue.obsolete
    for message in messages:
        texts, count = forms(message.string), {"{count}"} if message.pluralizable else set()
        assert all(texts) and not message.fuzzy, message.id
        assert len(texts) == (catalogue.num_plurals if count else 1), message.id
        due = placeholders(forms(message.id)[-1])
        assert all(placeholders(text) | count == due | count for text in texts), message.id
        assert due <= placeholders(texts[-1]), message.id
