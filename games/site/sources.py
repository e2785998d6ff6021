"""The project's Python that the page runs: the bridge, the games, and whatever they can import."""

import ast
from collections.abc import Iterator
from pathlib import Path

from games.registry import GAMES

_ROOT = Path(__file__).parents[2]


def page_sources() -> dict[str, str]:
    """Each file's text, by its path from the package's folder."""
    found: dict[str, str] = {}
    waiting = ["games.web.bridge", *(f"games.{name}.game" for name in GAMES)]
    while waiting:
        name = waiting.pop()
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path not in found and (_ROOT / path).is_file():
                nodes = list(ast.walk(ast.parse((_ROOT / path).read_bytes())))
                waiting += [name.rpartition(".")[0] or name, *_imported(nodes)]
                found[path] = _lightened(nodes)
    return dict(sorted(found.items()))


def _lightened(nodes: list[ast.AST]) -> str:
    """Without docstrings and functions' annotations, which every visit would spend time on."""
    for node in nodes:
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(nodes[0])


def _imported(nodes: list[ast.AST]) -> Iterator[str]:
    """The project writes only `from games.x import y`, where y may be a module itself."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith("games."):
            yield str(node.module)
            yield from (f"{node.module}.{each.name}" for each in node.names if each.name.islower())
