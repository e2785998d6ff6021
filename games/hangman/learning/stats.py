"""Hangman's statistics: as JSON values, and laid out."""

import re
from datetime import date, timedelta
from typing import Any

from games.core.grid import Bar, Grid, Report, percent
from games.core.ledger import Tally, grouped
from games.core.wording import tr, trc
from games.hangman.options import MODES
from games.hangman.view import REVERSE, TITLE, list_label
from games.store.ledger import Ledger

_WORDS_SHOWN = 10
_PLAYED, _WON = trc("a number of games", "Played"), trc("a number of games", "Won")
_OWN_WORDS = trc("in place of a word list: those that players set for each other", "own words")
_MODES = {
    "evil": MODES["evil"],
    "reverse": REVERSE,
    "two-player": trc("a mode of hangman", "two-player"),
    "learn": trc("a mode of hangman", "learn"),
}


def figures(ledger: Ledger, today: date) -> dict[str, Any]:
    tallies = ledger.tallies()
    current, best = ledger.streaks("won")
    return {
        **_summary([tally for tally in tallies if not tally.helped]),
        "current_streak": current,
        "best_streak": best,
        "daily_streak": daily_streak(ledger.days("won"), today),
        "most_missed": [
            {"word": word, "times": times}
            for word, times in ledger.commonest_subjects("lost", _WORDS_SHOWN)
        ],
        "helped": _summary([tally for tally in tallies if tally.helped]),
    }


def statistics(own: dict[str, Any]) -> Report:
    helped = own["helped"]
    if not own["played"] + helped["played"]:
        return [tr("Hangman: no finished games yet.")]
    totals = [
        (_PLAYED, own["played"], helped["played"]),
        (_WON, own["won"], helped["won"]),
        (tr("Win rate"), percent(own["win_rate"]), percent(helped["win_rate"])),
        (tr("Misses a game"), own["misses_per_game"], helped["misses_per_game"]),
        (tr("Current streak"), own["current_streak"], ""),
        (tr("Best streak"), own["best_streak"], ""),
        (tr("Daily streak"), own["daily_streak"], ""),
    ]
    report: Report = [Grid((TITLE, tr("Unaided"), tr("With help")), totals)]
    for heading, lists in (
        (tr("List"), own["by_list"]),
        (tr("List, with help"), helped["by_list"]),
    ):
        if lists:
            rows = [_list_row(row, own["by_list"] + helped["by_list"]) for row in lists]
            report.append(
                Grid(
                    (heading, _PLAYED, _WON, trc("the share of games that were won", "Rate"), ""),
                    rows,
                )
            )
    if missed := own["most_missed"]:
        most = missed[0]["times"]
        words = [(row["word"], row["times"], Bar(row["times"] / most, "bad")) for row in missed]
        report.append(
            Grid((tr("Missed most"), trc("how often a word was missed", "Times"), ""), words)
        )
    return report


def daily_streak(days_won: set[str], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's word is still to be won."""
    end = today if today.isoformat() in days_won else today - timedelta(1)
    streak = 0
    while (end - timedelta(streak)).isoformat() in days_won:
        streak += 1
    return streak


def _summary(tallies: list[Tally]) -> dict[str, Any]:
    counted = sum(tally.games_with_mistakes_counted for tally in tallies)
    misses = sum(tally.mistakes for tally in tallies)
    lists = [
        _list_named(played_on) | {"mode": mode} | _results(group)
        for (played_on, mode), group in grouped(tallies, "played_on", "mode")
    ]
    return {
        **_results(tallies),
        "misses_per_game": round(misses / counted, 2) if counted else None,
        "by_list": sorted(lists, key=lambda row: row["list"]),
    }


def _results(tallies: list[Tally]) -> dict[str, Any]:
    played = sum(tally.games for tally in tallies)
    won = sum(tally.games for tally in tallies if tally.result == "won")
    rate = round(won / played, 4) if played else None
    return {"played": played, "won": won, "lost": played - won, "win_rate": rate}


def _list_named(played_on: str) -> dict[str, Any]:
    """A list is kept under its path if it has one. A secret word is from no list."""
    name = re.split(r"[/\\]", played_on)[-1]
    return {"list": name or _OWN_WORDS, "path": None if name == played_on else played_on}


def _list_row(row: dict[str, Any], rows: list[dict[str, Any]]) -> tuple[object, ...]:
    name = _list_label(row, rows)
    name = _OWN_WORDS if name == _OWN_WORDS else list_label(name)
    if row["mode"] != "classic":
        name = tr("{name} ({kind})", name=name, kind=_MODES.get(row["mode"], row["mode"]))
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
