"""The language of whoever is at this terminal. There is one for the whole process."""

from games.core.language import ENGLISH, Language, Worded, best_code, codes, load

_current = [ENGLISH]


def language() -> Language:
    return _current[0]


def speak_in(chosen: Language) -> None:
    _current[0] = chosen


def best_language(*tags: str) -> Language:
    """For the first of these that has a catalogue, or else English."""
    return load(best_code(tags, codes()))


def worded(value: Worded) -> Worded:
    """Do this before measuring, cutting or joining a phrase."""
    return _current[0].word(value)
