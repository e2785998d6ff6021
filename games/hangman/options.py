"""Everything that can be chosen about a game of hangman."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from games.core.errors import InvalidOption
from games.core.names import parse_names
from games.core.options import Options, option
from games.core.wording import Mention
from games.words import WORD_LIST, languages
from games.words.model import LAYOUTS, MAX_ENTRY_LENGTH, WordList

if TYPE_CHECKING:
    from games.words.library import Library

LEVELS = ("easy", "medium", "hard")
MAX_TEAMS = 6

_CLASSIC = ("mode", ("classic",))
WRITTEN = ("spell", "learn")
_DEALT = ("mode", ("classic", "evil", *WRITTEN))
_LISTED = ("mode", ("classic", "evil", "reverse", *WRITTEN))
_LENGTHS = (1, MAX_ENTRY_LENGTH)
# How one list was read and filtered says nothing about the next.
_FILTERS = ("category", "difficulty", "practice", "min_length", "max_length")
READING = ("language", "encoding", "layout")


@dataclass(frozen=True)
class HangmanOptions(Options):
    word_list: str | None = option(
        None,
        "Word list",
        "A .txt file of your own, or a bundled list.",
        key=WORD_LIST,
        unset="built-in",
        needs=_LISTED,
        about="One of ours, or a file of your own.",
        metavar="FILE.txt",
        aliases=("-g", "-game"),
        resets=(*_FILTERS, *READING),
    )
    mode: str = option(
        "classic",
        "Mode",
        "Spell is a test and learn is today's lesson. In evil the computer dodges your guesses; "
        "in reverse it does the guessing.",
        choices=("classic", "evil", "two-player", "reverse", *WRITTEN),
        in_room=("classic", "spell", "two-player"),
        about="Who picks the word, and whether it is guessed or written.",
        words={
            "classic": "you guess",
            "two-player": "two players",
            "reverse": "the computer guesses",
            "spell": "spelling test",
            "learn": "today's lesson",
        },
    )
    category: str | None = option(
        None, "Category", "Only the words under this heading.", needs=_LISTED
    )
    difficulty: str | None = option(
        None,
        "Difficulty",
        "A third of the list, by how hard its words are to guess.",
        choices=LEVELS,
        metavar="LEVEL",
        needs=_DEALT,
    )
    lives: int = option(
        6,
        "Lives",
        "The misses that end a game, from 1 to 26.",
        limits=(1, 26),
        live=True,
        helps=True,
        metavar="N",
    )
    picture: str = option(
        "gallows", "Picture", "What the misses draw.", choices=("gallows", "snowman"), live=True
    )
    clues: bool = option(
        False,
        "Clues",
        "Show each word's clue from the start.",
        needs=("mode", ("classic", "two-player")),
        live=True,
        helps=True,
    )
    aloud: bool | None = option(
        None,
        "Read aloud",
        "Say each word. It is on in spell and learn at a terminal; classic says it at the end.",
        kind=bool,
        about="With a voice of this machine. In hangman, a word is said once it is over.",
        needs=("mode", ("classic", *WRITTEN)),
        not_in=("room",),
        live=True,
    )
    new: int = option(
        8,
        "New words",
        "The most new words in a lesson, from 0 to 50.",
        limits=(0, 50),
        needs=("mode", ("learn",)),
        not_in=("room",),
        live=True,
        metavar="N",
    )
    daily: bool = option(
        False,
        "Daily word",
        "The same word for everyone with this list.",
        needs=_CLASSIC,
        resets=("practice", "teams"),
        not_in=("room",),
    )
    practice: bool = option(
        False,
        "Practice",
        "Deal the words that you lost, misspelt or needed help with.",
        needs=_CLASSIC,
        resets=("daily", "teams"),
        not_in=("room",),
    )
    teams: str | None = option(
        None,
        "Teams",
        "Two to six teams that take turns at each word, with commas between their names.",
        examples=("Red,Blue", "Red,Blue,Green", "Red,Blue,Green,Yellow"),
        unset="none",
        needs=_CLASSIC,
        other="other names",
        resets=("daily", "practice"),
        metavar="A,B,...",
    )
    min_length: int | None = option(
        None,
        "Shortest",
        "The fewest letters in a word.",
        kind=int,
        limits=_LENGTHS,
        needs=_DEALT,
        metavar="N",
    )
    max_length: int | None = option(
        None,
        "Longest",
        "The most letters in a word.",
        kind=int,
        limits=_LENGTHS,
        needs=_DEALT,
        metavar="N",
    )
    language: str | None = option(
        None,
        "Language",
        "A code such as es. It decides the keyboard, and which accented letters stand alone.",
        examples=("en", "es", "fr", "de", "pl", "tr"),
        unset="the list's",
        about="It decides the keyboard, and which accented letters stand alone.",
        metavar="CODE",
    )
    accents: str = option(
        "fold",
        "Accents",
        "With fold, e also reveals é; with strict they are two letters.",
        choices=("fold", "strict"),
        about="Whether a plain letter finds its accented forms too.",
        words={"fold": "e also finds é", "strict": "e and é are different"},
        metavar="HOW",
    )
    # The page settles these two when a list is added.
    layout: str = option(
        "auto",
        "File layout",
        "One entry a line, every word an entry, or a word and then its hint.",
        choices=LAYOUTS,
        words={
            "auto": "work it out",
            "lines": "one entry a line",
            "words": "every word an entry",
            "columns": "a word, then its clue",
        },
        needs=_LISTED,
        not_in=("page",),
    )
    encoding: str | None = option(
        None,
        "File encoding",
        "The file's encoding, if letters come out wrong.",
        examples=("utf-8", "cp1252", "cp1250", "cp1251", "utf-16"),
        unset="work it out",
        needs=_LISTED,
        not_in=("page",),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.language is not None:
            languages.require(self.language)
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise InvalidOption(
                Mention("min_length"),
                " is above ",
                Mention("max_length"),
                ", so no word could fit.",
            )
        values = self.as_dict()
        if len(ways := [key for key in ("daily", "practice", "teams") if values[key]]) > 1:
            raise InvalidOption("Choose one of ", Mention(ways[0]), " and ", Mention(ways[1]), ".")
        if self.teams is not None and not 2 <= len(self.team_names) <= MAX_TEAMS:
            raise InvalidOption(
                Mention("teams"), " takes two to six names with commas between, such as Red,Blue."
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
        return parse_names(self.teams) if self.teams else ()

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
