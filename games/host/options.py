"""What can be chosen about a room, whatever is played in it."""

from dataclasses import dataclass

from games.core.errors import InvalidOption
from games.core.names import USUAL_TEAMS, parse_names
from games.core.options import Options, option
from games.core.wording import Mention, tr, trc

MAX_MINUTES = 600
_MAX_TEAMS = 6


@dataclass(frozen=True)
class RoomOptions(Options):
    lobby: bool = option(
        False, tr("Lobby"), tr("Guests gather until you start, and later ones wait to be let in.")
    )
    minutes: float | None = option(
        None,
        tr("Minutes"),
        tr("A time limit, which you can pause or extend."),
        kind=float,
        examples=("2", "5", "10", "15", "20", "30"),
        limits=(0.01, MAX_MINUTES),
        unset=tr("no limit"),
        metavar="N",
    )
    teams: str | None = option(
        None,
        tr("Teams"),
        tr("Two to six teams for a race, with commas between their names."),
        examples=(*USUAL_TEAMS,),
        words=USUAL_TEAMS,
        unset=trc("no teams are chosen", "none"),
        other=tr("other names"),
        metavar="A,B,...",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.teams is not None and not 2 <= len(self.team_names) <= _MAX_TEAMS:
            raise InvalidOption(
                tr(
                    "{setting} takes two to six names with commas between, such as Red,Blue.",
                    setting=Mention("teams"),
                )
            )

    @property
    def team_names(self) -> tuple[str, ...]:
        return parse_names(self.teams) if self.teams else ()
