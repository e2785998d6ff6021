"""The long word lists that unfinished games draw on, each stored once."""

import sqlite3
from collections.abc import Iterator, Sequence

# Beside the newest pool, older ones are kept up to this many characters in all. A game whose pool
# has gone carries on with the words that its list has now.
_BUDGET = 4 * 2**20
_WORDS_AT_ONCE = 2**14


def store(connection: sqlite3.Connection, pool: Sequence[str]) -> str:
    """The pool's digest. A new pool first makes room for itself."""
    from hashlib import sha256

    hashed, size = sha256(), 0
    for piece in _pieces(pool):
        hashed.update(piece)
        size += len(piece)
    digest = hashed.hexdigest()
    if not connection.execute("SELECT 1 FROM pools WHERE digest = ?", (digest,)).fetchone():
        release(connection)
        added = connection.execute("INSERT INTO pools VALUES (?, zeroblob(?))", (digest, size))
        with connection.blobopen("pools", "words", added.lastrowid or 0) as blob:
            for piece in _pieces(pool):
                blob.write(piece)
    return digest


def _pieces(pool: Sequence[str]) -> Iterator[bytes]:
    """A word a line, a little at a time. All at once, a dictionary would be copied three times."""
    for at in range(0, len(pool), _WORDS_AT_ONCE):
        yield ("\n" * bool(at) + "\n".join(pool[at : at + _WORDS_AT_ONCE])).encode()


def release(connection: sqlite3.Connection, budget: float = _BUDGET) -> None:
    """Drop the pools that no unfinished game has, and the oldest beyond the budget."""
    kept = []
    for digest, size in connection.execute(
        "SELECT digest, length(words) FROM pools JOIN (SELECT pool, max(updated) AS latest"
        " FROM games WHERE NOT finished GROUP BY pool) ON pool = digest ORDER BY latest DESC"
    ).fetchall():
        if size <= budget:
            budget -= size
            kept.append(digest)
    stored = {digest for (digest,) in connection.execute("SELECT digest FROM pools")}
    connection.executemany(
        "DELETE FROM pools WHERE digest = ?", [(digest,) for digest in stored.difference(kept)]
    )
