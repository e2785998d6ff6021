"""Check every entry of the bundled word lists against Debian's dictionaries."""

import argparse
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

LISTS = Path(__file__).resolve().parent.parent / "wordlists"
DICTIONARIES = Path("/usr/share/dict")

# The dictionary file for each list, and the Debian package that provides it.
ENGLISH = ("american-english", "wamerican")
OTHER_LANGUAGES = {
    "french.txt": ("french", "wfrench"),
    "german.txt": ("ngerman", "wngerman"),
    "spanish.txt": ("spanish", "wspanish"),
}

# Correct words that the dictionary lacks, by list.
EXCEPTIONS = {
    "animals.txt": {"Komodo", "meerkat", "orca"},
    "countries.txt": {"Costa", "Papua", "Rica", "Sri"},
    "food.txt": {"baguette", "risotto"},
    "spanish.txt": {"autobús", "bebé"},
    "sports.txt": {"luge"},
}


@cache
def read_dictionary(path: Path) -> frozenset[str]:
    """Return the words of a dictionary file."""
    return frozenset(unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).split())


def entry_words(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each word of each entry in a list with its line number. Hints are skipped."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if not line.startswith(("#", "[")):
            for word in line.partition(": ")[0].split():
                yield number, word.removesuffix(",")


def main() -> int:
    """Print each unknown word, and return 1 if there are any. Accents must match."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lists", nargs="*", type=Path, help="lists to check (default: all the bundled ones)"
    )
    args = parser.parse_args()

    checked = unknown = 0
    for path in args.lists or sorted(LISTS.glob("*.txt")):
        name, package = OTHER_LANGUAGES.get(path.name, ENGLISH)
        try:
            known = read_dictionary(DICTIONARIES / name)
        except OSError:
            sys.exit(f"Cannot read {DICTIONARIES / name}. Install Debian's {package} package.")
        try:
            words = list(entry_words(path))
        except (OSError, UnicodeDecodeError) as error:
            sys.exit(f"Cannot read {path}: {error}")
        checked += len(words)
        for number, word in words:
            # A dictionary may give only the lower-case form: "united", or "sonne" for "Sonne".
            spelled_right = word in known or word.lower() in known
            if not spelled_right and word not in EXCEPTIONS.get(path.name, ()):
                unknown += 1
                print(f"{path.name}:{number}: {word} is not in {name}")
    print(f"{checked:,} words checked, {unknown:,} unknown")
    return 1 if unknown else 0


if __name__ == "__main__":
    sys.exit(main())
