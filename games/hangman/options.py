"""Everything that can be chosen about a game of hangman."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from games.core.errors import InvalidOption
from games.core.names import USUAL_TEAMS, parse_names, team_label
from games.core.options import Options, option
from games.core.wording import Mention, tr, trc
from games.words import WORD_LIST, languages
from games.words.model import LAYOUTS, MAX_ENTRY_LENGTH, WordList

if TYPE_CHECKING:
    from games.words.library import Library

LEVELS = ("easy", "medium", "hard")
MAX_TEAMS = 6
MODES = {
    "classic": tr("you guess"),
    "evil": trc("the mode of hangman in which the computer dodges guesses", "evil"),
    "two-player": tr("two players"),
    "reverse": tr("the computer guesses"),
    "spell": tr("spelling test"),
    "learn": tr("today's lesson"),
}
_CLASSIC = ("mode", ("classic",))
WRITTEN = ("spell", "learn")
_DEALT = ("mode", ("classic", "evil", *WRITTEN))
_LISTED = ("mode", ("classic", "evil", "reverse", *WRITTEN))
_LENGTHS = (1, MAX_ENTRY_LENGTH)
# How one list was read and filtered says nothing about the next.
_FILTERS = ("category", "difficulty", "practice", "min_length", "max_length")
READING = ("language", "encoding", "layout")


def not_both(first: str, second: str) -> InvalidOption:
    return InvalidOption(
        tr("Choose one of {first} and {second}.", first=Mention(first), second=Mention(second))
    )


@dataclass(frozen=True)
class HangmanOptions(Options):
    word_list: str | None = option(
        None,
        tr("Word list"),
        help="A .txt file of your own, or a bundled list.",
        key=WORD_LIST,
        unset=trc("the word list, if none is chosen", "built-in"),
        needs=_LISTED,
        about=tr("One of ours, or a file of your own."),
        metavar="FILE.txt",
        aliases=("-g", "-game"),
        resets=(*_FILTERS, *READING),
    )
    mode: str = option(
        "classic",
        tr("Mode"),
        help="Spell is a test and learn is today's lesson. In evil the computer dodges your "
        "guesses; in reverse it does the guessing.",
        choices=("classic", "evil", "two-player", "reverse", *WRITTEN),
        in_room=("classic", "spell", "two-player"),
        about=tr("Who picks the word, and whether it is guessed or written."),
        words=MODES,
    )
    category: str | None = option(
        None, tr("Category"), tr("Only the words under this heading."), needs=_LISTED
    )
    difficulty: str | None = option(
        None,
        tr("Difficulty"),
        tr("A third of the list, by how hard its words are to guess."),
        choices=LEVELS,
        words={
            "easy": trc("how hard the words are", "easy"),
            "medium": trc("how hard the words are", "medium"),
            "hard": trc("how hard the words are", "hard"),
        },
        metavar="LEVEL",
        needs=_DEALT,
    )
    lives: int = option(
        6,
        tr("Lives"),
        tr("The misses that end a game, from 1 to 26."),
        limits=(1, 26),
        live=True,
        helps=True,
        metavar="N",
    )
    picture: str = option(
        "gallows",
        tr("Picture"),
        tr("What the misses draw."),
        choices=("gallows", "snowman"),
        words={"gallows": tr("gallows"), "snowman": tr("snowman")},
        live=True,
    )
    clues: bool = option(
        False,
        tr("Clues"),
        tr("Show each word's clue from the start."),
        needs=("mode", ("classic", "two-player")),
        live=True,
        helps=True,
    )
    aloud: bool | None = option(
        None,
        tr("Read aloud"),
        help="Say each word. It is on in spell and learn at a terminal; "
        "classic says it at the end.",
        kind=bool,
        about=tr("With a voice of this machine. In hangman, a word is said once it is over."),
        needs=("mode", ("classic", *WRITTEN)),
        not_in=("room",),
        live=True,
    )
    new: int = option(
        8,
        tr("New words"),
        tr("The most new words in a lesson, from 0 to 50."),
        limits=(0, 50),
        needs=("mode", ("learn",)),
        not_in=("room",),
        live=True,
        metavar="N",
    )
    daily: bool = option(
        False,
        tr("Daily word"),
        tr("The same word for everyone with this list."),
        needs=_CLASSIC,
        resets=("practice", "teams"),
        not_in=("room",),
    )
    practice: bool = option(
        False,
        trc("a setting: play the words that were missed", "Practice"),
        tr("Deal the words that you lost, misspelt or needed help with."),
        needs=_CLASSIC,
        resets=("daily", "teams"),
        not_in=("room",),
    )
    teams: str | None = option(
        None,
        tr("Teams"),
        tr("Two to six teams that take turns at each word, with commas between their names."),
        examples=(*USUAL_TEAMS,),
        unset=trc("no teams are chosen", "none"),
        words=USUAL_TEAMS,
        needs=_CLASSIC,
        other=tr("other names"),
        resets=("daily", "practice"),
        metavar="A,B,...",
    )
    min_length: int | None = option(
        None,
        trc("the shortest word allowed", "Shortest"),
        tr("The fewest letters in a word."),
        kind=int,
        limits=_LENGTHS,
        needs=_DEALT,
        metavar="N",
    )
    max_length: int | None = option(
        None,
        trc("the longest word allowed", "Longest"),
        tr("The most letters in a word."),
        kind=int,
        limits=_LENGTHS,
        needs=_DEALT,
        metavar="N",
    )
    language: str | None = option(
        None,
        trc("of a word list", "Language"),
        help="A code such as es. It decides the keyboard, and which accented letters stand alone.",
        examples=("en", "es", "fr", "de", "pl", "tr"),
        unset=trc("the language that the word list names", "the list's"),
        about=tr("It decides the keyboard, and which accented letters stand alone."),
        metavar="CODE",
    )
    accents: str = option(
        "fold",
        tr("Accents"),
        help="With fold, e also reveals é; with strict they are two letters.",
        choices=("fold", "strict"),
        about=tr("Whether a plain letter finds its accented forms too."),
        words={"fold": tr("e also finds é"), "strict": tr("e and é are different")},
        metavar="HOW",
    )
    # The page settles these two when a list is added.
    layout: str = option(
        "auto",
        tr("File layout"),
        tr("One entry a line, every word an entry, or a word and then its hint."),
        choices=LAYOUTS,
        words={
            "auto": trc("a setting is left to the program", "work it out"),
            "lines": tr("one entry a line"),
            "words": tr("every word an entry"),
            "columns": tr("a word, then its clue"),
        },
        needs=_LISTED,
        not_in=("page",),
    )
    encoding: str | None = option(
        None,
        tr("File encoding"),
        tr("The file's encoding, if letters come out wrong."),
        examples=("utf-8", "cp1252", "cp1250", "cp1251", "utf-16"),
        unset=trc("a setting is left to the program", "work it out"),
        needs=_LISTED,
        not_in=("page",),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.language is not None:
            languages.require(self.language)
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise InvalidOption(
                tr(
                    "{shortest} is above {longest}, so no word could fit.",
                    shortest=Mention("min_length"),
                    longest=Mention("max_length"),
                )
            )
        values = self.as_dict()
        if len(ways := [key for key in ("daily", "practice", "teams") if values[key]]) > 1:
            raise not_both(ways[0], ways[1])
        if self.teams is not None and not 2 <= len(self.team_names) <= MAX_TEAMS:
            raise InvalidOption(
                tr(
                    "{setting} takes two to six names with commas between, such as Red,Blue.",
                    setting=Mention("teams"),
                )
            )

    @classmethod
    def revised(cls, form: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        if "mode" in changes and not form.get(WORD_LIST):  # Each mode has its own list, then.
            changes = {**dict.fromkeys(_FILTERS), **changes}
        if changes.get(WORD_LIST) and form.get("mode") == "two-player":
            changes = {"mode": None, **changes}
        return super().revised(form, changes)

    @property
    def people(self) -> int:
        return 0 if self.teams else 2 if self.mode == "two-player" else 1

    def is_aloud(self, is_attended: bool) -> bool:
        return self.mode in WRITTEN and is_attended if self.aloud is None else self.aloud

    @property
    def team_names(self) -> tuple[str, ...]:
        names = parse_names(self.teams) if self.teams else ()
        return tuple(map(team_label, names))

    def load(self, library: "Library") -> WordList:
        """The built-in list is not one of that name in the current folder."""
        key = self.list_name if self.word_list is None else library.locate(self.word_list)
        return library.load(key, self.encoding, self.layout, self.language)

    def without_list(self) -> Self:
        """The same way of playing, on the built-in list."""
        kept = ("mode", "lives", "picture", "clues", "accents", "teams", "aloud", "new")
        return self.from_form({key: value for key, value in self.as_dict().items() if key in kept})

    @property
    def list_name(self) -> str:
        """Dodging and guessing both need a large vocabulary to be any good."""
        if self.word_list is not None:
            return self.word_list
        return "english.txt" if self.mode in ("evil", "reverse") else "simple.txt"
