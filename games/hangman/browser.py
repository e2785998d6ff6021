"""Hangman as the web page opens it."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from games.core.rules import Rules
from games.hangman.modes import rules_for
from games.hangman.options import HangmanOptions
from games.hangman.wordlist.decoding import check_name, check_size, parse_bytes
from games.hangman.wordlist.model import WordList
from games.hangman.wordlist.parser import parse

OPTIONS = HangmanOptions


def open_rules(form: Mapping[str, Any], upload: str | bytes = "") -> Rules[Any]:
    """`upload` is the list that the form names: text, or the bytes of a picked file."""
    options = HangmanOptions.from_form(form)
    name = options.list_name

    def read_list() -> WordList:
        if isinstance(upload, str):
            check_size(name, len(upload))
            return parse(upload, name, options.layout)
        check_name(name)
        return parse_bytes(upload, name, options.encoding, options.layout)

    return rules_for(options, read_list, date.today().isoformat())
