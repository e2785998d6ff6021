"""How a race stands: each pupil's place, the teams', and the hardest words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from games.store.races import Results

_HARDEST_SHOWN = 10


class Merit(NamedTuple):
    """The most found goes first, and of equals who have played, whoever missed least."""

    won: float
    has_played: bool
    less_mistakes: float

    @classmethod
    def of(cls, results: Results) -> "Merit":
        won = sum(each.result == "won" for each in results.values())
        return cls(won, bool(results), -sum(each.mistakes for each in results.values()))


def places(merits: Iterable[Merit]) -> dict[Merit, int]:
    """Equals share a place."""
    found: dict[Merit, int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), 1):
        found.setdefault(merit, place)
    return found


def team_rows(members: Iterable[tuple[str, Merit]]) -> list[dict[str, Any]]:
    """Best first. A team's merit is its members' average, so its size does not decide."""
    teams: dict[str, list[Merit]] = {}
    for team, merit in members:
        if team:
            teams.setdefault(team, []).append(merit)
    means = {
        team: Merit(
            sum(each.won for each in own) / len(own),
            any(each.has_played for each in own),
            sum(each.less_mistakes for each in own) / len(own),
        )
        for team, own in sorted(teams.items())
    }
    place = places(means.values())
    rows: list[dict[str, Any]] = [
        {"name": team, "place": place[mean], "size": len(teams[team]), "won": round(mean.won, 2)}
        for team, mean in means.items()
    ]
    return sorted(rows, key=lambda row: row["place"])


def hardest(
    course: Sequence[Mapping[str, Any]], everyones: Sequence[Results]
) -> list[dict[str, Any]]:
    """By the share of those who finished a word that need practice on it, then by misses."""
    rows: list[dict[str, Any]] = [
        {
            "word": facts["word"],
            "played": len(results),
            "missed": sum(not each.flawless for each in results),
            "mistakes": round(sum(each.mistakes for each in results) / len(results), 1),
        }
        for number, facts in enumerate(course, 1)
        if (results := [own[number] for own in everyones if number in own])
    ]
    rows.sort(key=lambda row: (row["missed"] / row["played"], row["mistakes"]), reverse=True)
    return [row for row in rows[:_HARDEST_SHOWN] if row["missed"] or row["mistakes"]]
