"""A seat's view, rows, reports and steps, as the JSON values that the page's modules draw."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.app import pages
from games.core.grid import Report, reworded
from games.core.match import AnyMatch
from games.core.plain import plain
from games.core.wording import reword, tr
from games.registry import game_named


def shown(match: AnyMatch, seat: str | None = None, typed: bool = False) -> dict[str, Any]:
    """It holds nothing that the seat may not know, nor a command unless `typed`."""
    game = game_named(match.rules.game)
    labels = game.page_labels
    view = match.view(seat) if typed else match.view(seat).reworded(labels)
    notes = (match.fault(), match.warning, *match.notes)
    return {
        **plain(view),
        **plain(game.panel(match, view)),
        "thinking": match.thinking,
        "again": view.question,
        "notes": [reword(note, labels) for note in notes if note],
    }


def shown_rows(rows: Sequence[pages.Row]) -> dict[str, Any]:
    controls = [
        {
            "name": row.name,
            "label": row.label,
            "help": row.about,
            "value": bool(row.value) if row.choices is pages.YES_OR_NO else row.value,
            "choices": [*{**row.choices, row.value: row.shown}.items()],
            "other": row.other and tr("{choice}…", choice=row.other),
        }
        for row in rows
        if isinstance(row, pages.Field)
    ]
    links = [
        {
            "name": name,
            "label": row.label,
            "help": row.about,
            "value": row.value,
            "options": bool(row.options),
            "key": row.key,
        }
        for name, row in by_name(rows).items()
    ]
    return {"controls": controls, "links": links}


def by_name(rows: Sequence[pages.Row]) -> dict[str, pages.Link]:
    """A browser presses a link by its English label, so one with another's gets a number."""
    links: dict[str, pages.Link] = {}
    for row in rows:
        if isinstance(row, pages.Link):
            label, number = row.label, 1
            while label in links:
                number += 1
                label = tr("{label} ({number})", label=row.label, number=number)
            links[str.__str__(label)] = row._replace(label=label)
    return links


def shown_report(report: Report, labels: Mapping[str, str]) -> list[Any]:
    return list(plain(reworded(report, labels)))


def shown_step(step: pages.Step | None, labels: Mapping[str, str]) -> dict[str, Any]:
    match step:
        case pages.Question():
            return {"kind": "question", "title": step.prompt, "help": step.about, "text": step.text}
        case pages.Reading():
            return {
                "kind": "page",
                "title": step.title,
                "report": shown_report(step.report, labels),
                "download": step.download,
                **shown_rows(()),
            }
        case pages.LookBack():
            return {"kind": "board"}
        case pages.Visit():
            return {"kind": "visit", "address": step.address}
        case pages.Page():
            report = shown_report(step.details(), labels)
            return {
                "kind": "page",
                "title": step.title,
                "report": report,
                **shown_rows(step.rows()),
            }
    return {"kind": "back", "pages": step.pages if isinstance(step, pages.Back) else 0}
