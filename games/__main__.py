"""The entry point, for both `games` and `python -m games`."""

import gc

# Imports and word lists make many objects and next to no garbage. At Python's usual threshold of
# 700, looking for it anyway slows every start, and takes a fifth of reading a dictionary.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from games.cli import dispatch
    from games.terminal.streams import run

    run(dispatch)


if __name__ == "__main__":
    main()
