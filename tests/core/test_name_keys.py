import pytest

from games.core.errors import InvalidOption
from games.core.names import name_key, parse_name


@pytest.mark.parametrize(
    "one, other",
    [
        ("O’Brien", "o'brien"),
        ("D´Arcy", "D'Arcy"),
        ("Ann‑Marie", "Ann-Marie"),
        ("\u200eAnn\u200b", "Ann"),
        ("A\u034fnn\U000e0001", "Ann"),
        ("Ann ❤\ufe0f", "Ann ❤"),
        ("I\u0307pek", "ıpek"),
    ],
)
def test_a_name_is_the_same_from_any_keyboard(one, other):
    assert name_key(parse_name(one)) == name_key(parse_name(other))


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u200b"])
def test_a_name_that_shows_as_nothing_is_empty(blank):
    with pytest.raises(InvalidOption, match="empty"):
        parse_name(blank)
