"""The report of a race: as JSON, as a table and as a spreadsheet, and the pages that show it."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from random import Random
from typing import Any

from games.app.pages import Link, Page, Reading, Step
from games.core.cells import as_csv
from games.core.errors import Damaged, GamesError
from games.core.grid import Grid, Mark, Report
from games.core.match import Match
from games.core.names import team_label
from games.core.text import counted
from games.core.wording import listed, tr, trc, trn
from games.host.plans import rules_of
from games.host.standings import Merit, hardest, places, team_rows
from games.store import races, rooms
from games.store.database import Database
from games.store.races import Listed, Result

RaceReport = dict[str, Any]

NO_RACES = tr("No race has been run here yet.")
CLASS, PUPILS = trc("of pupils in a school", "Class"), tr("Pupils")
_PLACE, _TEAM = trc("heading: the rank in a race", "Place"), tr("Team")
_FIGURES = {"place": _PLACE, "team": _TEAM, "won": trc("heading: how many words were won", "Won")}
_NOT_REACHED = "not reached"  # English: a result, as JSON and CSV have it.
_MARKS = {
    "won": Mark("✓", "good"),
    "lost": Mark("✗", "bad"),
    "unfinished": Mark("…"),
    _NOT_REACHED: Mark("·"),
}
_LEGEND = tr("✓ won, ✗ lost, … unfinished, · not reached. A number counts the mistakes.")


def heading(race: Listed) -> RaceReport:
    started = datetime.fromtimestamp(race.started).astimezone().isoformat(timespec="seconds")
    about = {"class": race.class_name or None, "list": race.list_name, "players": race.players}
    return {"id": race.id, "started": started, **about}


def day_and_time(race: RaceReport) -> str:
    return str(race["started"][:16].replace("T", " "))


def title(race: RaceReport) -> str:
    number = tr("Race {number}", number=race["id"])
    return listed([number, day_and_time(race), race["class"], race["list"]])


def report_of(database: Database, number: int) -> RaceReport:
    race = next((each for each in races.newest_first(database) if each.id == number), None)
    if not race or not (saved := rooms.numbered(database, number)):
        raise GamesError(tr("No race has the number {number}.", number=number))
    racers, rules = races.racers(database, number), rules_of(saved)
    begun: dict[tuple[int, int], Result] = {}
    for player, at, record in races.unfinished(database, number):
        with suppress(Damaged):
            misses = Match(rules, Random(), saved=record).view().board.misses
            begun[player, at] = Result("unfinished", len(misses))
    merits = {player: Merit.of(racer.results) for player, racer in racers.items()}
    place = places(merits.values())

    def words(player: int) -> list[dict[str, Any]]:
        results, absent = racers[player].results, Result(_NOT_REACHED)
        return [
            {"word": facts["word"], "result": own.result, "mistakes": own.mistakes}
            for at, facts in enumerate(saved.course, 1)
            for own in [results.get(at) or begun.get((player, at), absent)]
        ]

    pupils: list[dict[str, Any]] = [
        {"name": name, "team": team or None, "place": place[merits[player]], "words": words(player)}
        for player, (name, team, _) in racers.items()
    ]
    return heading(race) | {
        "players": sorted(pupils, key=lambda pupil: pupil["place"]),
        "teams": team_rows((racer.team, merits[player]) for player, racer in racers.items()),
        "hardest": hardest(saved.course, [racer.results for racer in racers.values()]),
    }


def laid_out(race: RaceReport) -> Report:
    pupils, teams = race["players"], race["teams"]
    columns = list(zip(*(pupil["words"] for pupil in pupils), strict=True))
    figures = ("place", "team", "won") if teams else ("place", "won")

    def row(pupil: RaceReport) -> list[object]:
        own = pupil | {"won": _won(pupil["words"]), "team": team_label(pupil["team"])}
        marks = ((_MARKS[each["result"]], each["mistakes"] or "") for each in pupil["words"])
        return [
            pupil["name"],
            *(Mark(str(own[figure])) for figure in figures),
            *(mark._replace(text=f"{mark.text}{mistakes}") for mark, mistakes in marks),
        ]

    sheet = Grid(
        (
            tr("Pupil"),
            *(_FIGURES[each] for each in figures),
            *(column[0]["word"] for column in columns),
        ),
        [*map(row, pupils)],
        totals=[(tr("Won by"), *[Mark("")] * len(figures), *(Mark(str(_won(c))) for c in columns))],
        spoken=[
            tr(
                "{name}: place {place}, {won} of {total} won.",
                name=each["name"],
                place=each["place"],
                won=_won(each["words"]),
                total=len(columns),
            )
            for each in pupils
        ],
    )
    by_team = [
        (team_label(team["name"]), team["place"], team["size"], team["won"]) for team in teams
    ]
    hard = [
        (each["word"], each["played"], each["missed"], each["mistakes"]) for each in race["hardest"]
    ]
    about_words = (
        tr("Hardest words"),
        trc("heading: how many pupils played a word", "Played"),
        trc("heading: how many pupils missed a word", "Missed"),
        tr("Average mistakes"),
    )
    return [
        sheet,
        _LEGEND,
        *[Grid((_TEAM, _PLACE, PUPILS, tr("Average won")), by_team)] * bool(teams),
        *[Grid(about_words, hard)] * bool(hard),
    ]


# English: a file for other programs.
def spreadsheet(race: RaceReport) -> str:
    """No cell looks like a date or a fraction, which a spreadsheet would convert."""
    words = [each["word"] for each in race["players"][0]["words"]]
    rows: list[list[object]] = [["name", "team", "place", "won", *words]]
    for pupil in race["players"]:
        cells = (
            f"{each['result']}, {counted(each['mistakes'], 'mistake')}"
            if each["mistakes"]
            else each["result"]
            for each in pupil["words"]
        )
        rows.append([pupil["name"], pupil["team"], pupil["place"], _won(pupil["words"]), *cells])
    if ranks := {each["word"]: rank for rank, each in enumerate(race["hardest"], 1)}:
        rows.append(["hardest words, in order", "", "", "", *map(ranks.get, words)])
    return as_csv(rows)


def _won(words: Any) -> int:
    return sum(each["result"] == "won" for each in words)


class RacesPage(Page):
    title = tr("Race reports")

    def __init__(self, database: Database) -> None:
        self._database = database

    def rows(self) -> list[Link]:
        return [
            Link(
                title(heading(race)),
                "",
                partial(self._open, race.id),
                trn("{count} pupil", "{count} pupils", race.players),
            )
            for race in self._races()
        ]

    def details(self) -> Report:
        return [] if self._races() else [self._database.catch_up() or NO_RACES]

    def _races(self) -> list[Listed]:
        with self._database.forgiving():
            return races.newest_first(self._database)
        return []

    def _open(self, number: int) -> Step:
        race = report_of(self._database, number)
        file = f"race-{number}-{race['started'][:10]}.csv", spreadsheet(race)
        return Reading(title(race), laid_out(race), file)
