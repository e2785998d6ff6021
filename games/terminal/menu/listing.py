"""A page's rows and a field's choices as lines, each with what to type for it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from rich.cells import cell_len, set_cell_size

from games.app.pages import Field, Link, Row
from games.core.wording import full_stop, labelled, listed, one_of, tr, trc
from games.terminal.language import worded

# More choices than this are given in one line.
_FEW = 12


def keyed(rows: Sequence[Row]) -> dict[str, Row]:
    """A row with no key of its own gets a number."""
    taken = {row.key for row in rows if isinstance(row, Link)}
    free = (key for key in map(str, count(1)) if key not in taken)
    return {(isinstance(row, Link) and row.key) or next(free): row for row in rows}


def row_lines(rows: Mapping[str, Row], spoken: bool, width: int) -> Iterator[str]:
    """The values stand in a column, if the labels leave room for one."""
    edge, group = max(cell_len(worded(row.label)) for row in rows.values()) + 2, ""
    for key, row in rows.items():
        if isinstance(row, Link) and row.group != group:
            group = row.group
            if group.strip() or not spoken:
                yield worded(group).strip()
        label, value = worded((row.label, row.value if isinstance(row, Link) else row.shown))
        if spoken:
            yield worded(full_stop(labelled(key, listed((label.rstrip("…"), value.rstrip(".。"))))))
        else:
            label = set_cell_size(label, edge) if edge <= width // 2 else f"{label}  "
            yield f"{key:>3}  {label}{value}".rstrip()


def answers(field: Field) -> dict[str, str]:
    """Whatever may be typed, in lower case, with the value that it stands for."""
    return {
        **{shown.lower(): value for value, shown in field.choices.items()},
        **{worded(shown).lower(): value for value, shown in field.choices.items()},
        **{value.lower(): value for value in field.choices},
        **_numbers(field),
    }


def choice_lines(field: Field) -> list[str]:
    shown = list(field.choices.values())
    counted = [value for value in shown if value.isdecimal()]
    if numbers := _numbers(field):
        lines = [
            full_stop(labelled(number, field.choices[value])) for number, value in numbers.items()
        ]
    elif len(counted) > _FEW:
        ends = {"least": counted[0], "most": counted[-1]}
        if words := one_of(each for each in shown if each not in counted):
            lines = [tr("Type a number from {least} to {most}, or {word}.", word=words, **ends)]
        else:
            lines = [tr("Type a number from {least} to {most}.", **ends)]
    else:
        lines = [tr("Type one of: {choices}.", choices="; ".join(worded(shown)))]
    other = trc("the value is a label, as: another size", "Or type {other}.", other=field.other)
    return [*lines, other] if field.other else [*lines]


def _numbers(field: Field) -> dict[str, str]:
    """Choices are not numbered if they are many, or if any is a number itself."""
    if len(field.choices) > _FEW or any(value[:1].isdecimal() for value in field.choices):
        return {}
    return {str(number): value for number, value in enumerate(field.choices, 1)}
