"""Hangman's statistics, as JSON values."""

import re
from datetime import date, timedelta
from typing import Any

from games.core.ledger import Ledger, Tally, grouped

_WORDS_SHOWN = 10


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
    return {"list": name or "own words", "path": None if name == played_on else played_on}
