"""The small pictures, in ASCII: for line mode and for small screens."""

from functools import cache

from games.terminal.render import Block, span
from games.terminal.themes import Theme

_WIDTH = 11
# The gallows; the pane (1 to 9, then A) at which each character appears; and the figure set free.
_GALLOWS = r"""
  +-----+  :  2333334  :  +-----+  :
  |     |  :  2     4  :  |        :
  |     O  :  2     5  :  |        :
  |    /|\ :  2    768 :  |    \O/ :
  |     |  :  2     6  :  |     |  :
  |    / \ :  2    9 A :  |    / \ :
==+======= :1111111111 :==+======= :
"""
_LAST_SCENERY_STAGE = 4
# The snowman at each pane, from whole to gone.
_SNOWMAN = r"""
    _H_    :    _H_   o:    _H_   O:     _H_  O:          O:          O:
   (o,o)   :   (o,o)   :   (o,o)   :   (o,o)   :    _H_    :     _H_   :
 \(  :  )/ : \(  :  )/ : -(  :  )/ : -(  :  )- :   (o,o)   :   (o,o)   :
 (   :   ) : (   :   ) : (   :   ) : (   :   )': -(  :  )- : /(  :  )\ :
 (   :   ) : (   :   )': (   :   )':'(   :   ) : (   :   )':'(   :   )':
  `-----'  :  `-----'  :  `-----'. : .`-----'. : .`-----'. :..`-----'..:
___________:_____~_____:____~~~____:____~~~____:___~~~~~___:___~~~~~___:

          O:          O:          O:          O:          O:
           :           :           :           :           :
    _H_    :           :           :           :           :
   (o,o)   :     _H_   :           :           :           :
 /(  :  )\ :   (o,o)   :    _H_    :           :           :
..`-----'..: _(__:__)_ : _ (o,o) _ : _ .o,o._H_: _ o , o_H_:
__~~~~~~~__:__~~~~~~~__:_~~~~~~~~~_:_~~~~~~~~~_:~~~~~~~~~~~:
"""


@cache
def sketch(picture: str, pane: int, cheering: bool, theme: Theme) -> Block:
    """While `cheering` the figure is free, and the snowman whole again."""
    figure = f"bold {theme.text}"
    if picture == "snowman":
        *snowman, ground = _frames(_SNOWMAN)[0 if cheering else pane]
        return [*([span(line, figure)] for line in snowman), [span(ground, theme.muted)]]
    gallows, stages, freed = _frames(_GALLOWS)
    block: Block = []
    for art, digits in zip(freed if cheering else gallows, stages, strict=True):
        parts = [0 if digit == " " else int(digit, 16) for digit in digits]
        block.append(
            [
                span(
                    char if cheering or part <= pane else " ",
                    theme.muted if part <= _LAST_SCENERY_STAGE else figure,
                )
                for char, part in zip(art, parts, strict=True)
            ]
        )
    return block


def _frames(sheet: str) -> list[list[str]]:
    """The drawings of a sheet, in reading order. A colon ends each."""
    bands = (band.splitlines() for band in sheet.strip("\n").split("\n\n"))
    return [
        [line[left : left + _WIDTH] for line in lines]
        for lines in bands
        for left in range(0, len(lines[0]), _WIDTH + 1)
    ]
