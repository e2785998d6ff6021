"""Building the package also builds its catalogues. Everything else is in pyproject.toml."""

import json
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from setuptools import setup
from setuptools.command.build_py import build_py

LOCALES = Path("games", "locales")


def build_catalogues(folder: Path) -> None:
    """For each language, one for Python and one with just what the pages' own scripts say."""
    folder.mkdir(parents=True, exist_ok=True)
    for source in LOCALES.glob("*.po"):
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        page = {
            m.id: m.string for m in catalogue if m.context == "page" and m.string and not m.fuzzy
        }
        (folder / f"{source.stem}.json").write_text(json.dumps(page, ensure_ascii=False), "utf-8")
        with (folder / f"{source.stem}.mo").open("wb") as file:
            write_mo(file, catalogue)


class Build(build_py):
    def run(self) -> None:
        super().run()
        build_catalogues(LOCALES if self.editable_mode else self.build_lib / LOCALES)


if __name__ == "__main__":
    setup(cmdclass={"build_py": Build})
