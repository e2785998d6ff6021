"""Following a browser through the application's pages. The page and the host's page both do."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games.app import pages
from games.core.errors import GamesError
from games.core.wording import tr
from games.web.shown import by_name, shown_step


def take_step(
    steps: list[pages.Step],
    first_rows: Callable[[], Sequence[pages.Row]],
    request: Mapping[str, Any],
    labels: Mapping[str, str],
) -> dict[str, Any]:
    """Act on the first rows, or on the step that is `at` this depth above them, and say what
    follows. With no link to `press` and no `text` to answer, that step is shown again."""
    if not 0 <= (depth := request.get("at", 0)) <= len(steps):
        raise GamesError(tr("This page is out of date. Close it, and open it again."))
    del steps[depth:]
    here = steps[-1] if depth else None
    rows = here.rows() if isinstance(here, pages.Page) else [] if here else first_rows()
    step: pages.Step | None = None
    if isinstance(here, pages.Question | pages.FileQuestion):
        step = here.answer(request["text"])
    elif "press" in request:
        if link := by_name(rows).get(request["press"]):
            step = link.options() if link.options and request.get("options") else link.go()
    else:
        for row in rows:
            if isinstance(row, pages.Field) and row.name in (changes := request.get("changes", {})):
                value = changes[row.name]
                row.set(value if isinstance(value, str) else "yes" * bool(value))
        return shown_step(here, labels) | {"at": depth}
    steps += [step] if step else []
    return shown_step(step, labels) | {"at": depth + 1}
