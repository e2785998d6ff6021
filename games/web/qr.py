"""QR codes, for a terminal and for a page."""

import segno

# The most that any QR code holds.
MAX_BYTES = 2953
# Cameras need a light margin, and dark squares on a light ground whatever the theme.
_MARGIN = 4
_TERMINAL_MARGIN = 2
_BLACK_ON_WHITE, _PLAIN = "\x1b[38;5;16;48;5;231m", "\x1b[0m"


def as_svg(text: str) -> str:
    """A drawing with no size of its own, which serves as a file or inside a page."""
    code = segno.make_qr(text, error="l")
    drawing = code.svg_inline(border=_MARGIN, light="#fff", omitsize=True)
    # English: markup
    return str(drawing).replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def as_text(text: str) -> str:
    """Two rows of squares to a line, with colour escapes. For a screen that has Unicode."""
    rows = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(1, _TERMINAL_MARGIN)]
    rows.append([0] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return "\n".join(f"{_BLACK_ON_WHITE}{line}{_PLAIN}" for line in lines)
