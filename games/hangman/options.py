"""Everything that can be chosen about a game of hangman."""

from dataclasses import dataclass

from games.core.errors import InvalidOption
from games.core.options import Options, Setting, option
from games.hangman.wordlist.model import LAYOUTS, MAX_ENTRY_LENGTH

LEVELS = ("easy", "medium", "hard")

_CLASSIC = ("mode", ("classic",))
_DEALT = ("mode", ("classic", "evil"))
_LISTED = ("mode", ("classic", "evil", "reverse"))
_LENGTHS = (1, MAX_ENTRY_LENGTH)


@dataclass(frozen=True)
class HangmanOptions(Options):
    game: str | None = option(
        None,
        Setting(
            "Word list",
            "A .txt file of your own, or a bundled list.",
            unset="built-in",
            needs=_LISTED,
        ),
    )
    mode: str = option(
        "classic",
        Setting(
            "Mode",
            "In evil the computer dodges your guesses; in reverse it does the guessing.",
            choices=("classic", "evil", "two-player", "reverse"),
        ),
    )
    category: str | None = option(
        None, Setting("Category", "Only the words under this heading.", needs=_LISTED)
    )
    difficulty: str | None = option(
        None,
        Setting(
            "Difficulty",
            "A third of the list, by how hard its words are to guess.",
            choices=LEVELS,
            needs=_DEALT,
        ),
    )
    lives: int = option(
        6, Setting("Lives", "The misses that end a game, from 1 to 26.", int, limits=(1, 26))
    )
    picture: str = option(
        "gallows", Setting("Picture", "What the misses draw.", choices=("gallows", "snowman"))
    )
    clues: bool = option(
        False,
        Setting(
            "Clues",
            "Show each word's clue from the start.",
            bool,
            needs=("mode", ("classic", "two-player")),
        ),
    )
    daily: bool = option(
        False,
        Setting("Daily word", "The same word for everyone with this list.", bool, needs=_CLASSIC),
    )
    practice: bool = option(
        False, Setting("Practice", "Deal the words that you last missed.", bool, needs=_CLASSIC)
    )
    min_length: int | None = option(
        None,
        Setting("Shortest", "The fewest letters in a word.", int, limits=_LENGTHS, needs=_DEALT),
    )
    max_length: int | None = option(
        None, Setting("Longest", "The most letters in a word.", int, limits=_LENGTHS, needs=_DEALT)
    )
    accents: str = option(
        "fold",
        Setting(
            "Accents",
            "With fold, e also reveals é; with strict they are two letters.",
            choices=("fold", "strict"),
        ),
    )
    layout: str = option(
        "auto",
        Setting(
            "File layout",
            "One entry a line, every word an entry, or a word and then its hint.",
            choices=LAYOUTS,
            needs=_LISTED,
        ),
    )
    encoding: str | None = option(
        None,
        Setting(
            "File encoding",
            "The file's encoding, if letters come out wrong.",
            examples=("utf-8", "cp1252", "cp1250", "cp1251", "utf-16"),
            unset="detect",
            needs=_LISTED,
        ),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise InvalidOption("--min-length is above --max-length, so no word could fit.")
        if self.daily and self.practice:
            raise InvalidOption("Choose one of --daily and --practice.")

    @property
    def list_name(self) -> str:
        """Dodging and guessing both need a large vocabulary to be any good."""
        if self.game is not None:
            return self.game
        return "english.txt" if self.mode in ("evil", "reverse") else "simple.txt"
