"""Hangman's statistics and progress, in rows and columns."""

import re
from collections import Counter
from typing import Any

from games.core.grid import Bar, Grid, Report, percent
from games.hangman.learning.progress import (
    MARKS,
    MOST_ROWS,
    STATE_WORDING,
    UNNAMED,
    Sheet,
    misspellings,
)


def statistics(own: dict[str, Any]) -> Report:
    helped = own["helped"]
    if not own["played"] + helped["played"]:
        return ["Hangman: no finished games yet."]
    totals = [
        ("Played", own["played"], helped["played"]),
        ("Won", own["won"], helped["won"]),
        ("Win rate", percent(own["win_rate"]), percent(helped["win_rate"])),
        ("Misses a game", own["misses_per_game"], helped["misses_per_game"]),
        ("Current streak", own["current_streak"], ""),
        ("Best streak", own["best_streak"], ""),
        ("Daily streak", own["daily_streak"], ""),
    ]
    report: Report = [Grid(("Hangman", "Unaided", "With help"), totals)]
    for heading, lists in (("List", own["by_list"]), ("List, with help", helped["by_list"])):
        if lists:
            rows = [_list_row(row, own["by_list"] + helped["by_list"]) for row in lists]
            report.append(Grid((heading, "Played", "Won", "Rate", ""), rows))
    if missed := own["most_missed"]:
        most = missed[0]["times"]
        words = [(row["word"], row["times"], Bar(row["times"] / most, "bad")) for row in missed]
        report.append(Grid(("Missed most", "Times", ""), words))
    return report


def progress(title: str, sheet: Sheet) -> Report:
    rows = list(zip(*sheet.values(), strict=True))
    met = rows if len(rows) <= MOST_ROWS else [r for r in rows if any(c.played for c in r)]
    names = [name or UNNAMED for name in sheet]
    totals = [Counter(cell.state for cell in column) for column in sheet.values()]
    sums = [
        (f"{MARKS[state]} {wording}", *(total[state] for total in totals))
        for state, wording in STATE_WORDING.items()
    ]
    marks = [(row[0].word, *(MARKS[cell.state] for cell in row)) for row in met]
    report: Report = [Grid((title, *names), sums), Grid(("Word", *names), marks)]
    if len(met) < len(rows):
        report.append(f"Nobody has met the other {len(rows) - len(met):,} words.")
    return [*report, *misspellings(sheet)]


def _list_row(row: dict[str, Any], rows: list[dict[str, Any]]) -> tuple[object, ...]:
    name = _list_label(row, rows) + ("" if row["mode"] == "classic" else f" ({row['mode']})")
    return name, row["played"], row["won"], percent(row["win_rate"]), Bar(row["win_rate"])


def _list_label(row: dict[str, Any], rows: list[dict[str, Any]]) -> str:
    """Its name, with as many of its folders as tell it from the other lists of that name."""
    parts = _path_parts(row)
    others = set(map(_path_parts, rows)) - {parts}
    depth = 1
    while depth < len(parts) and any(other[-depth:] == parts[-depth:] for other in others):
        depth += 1
    return "".join(parts[-depth:])


def _path_parts(row: dict[str, Any]) -> tuple[str, ...]:
    return tuple(re.split(r"(?<=[/\\])", row["path"] or row["list"]))
