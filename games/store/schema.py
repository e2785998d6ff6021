"""The format of the saved data, described in docs/saved-data.md.

What a released version wrote must open for ever: to change the format, append a migration.
"""

import sqlite3

# "GAME" in ASCII. It tells this file from any other SQLite file.
APPLICATION_ID = 0x47414D45
VERSION = 4


def migrate(connection: sqlite3.Connection) -> None:
    """One transaction, so a kill leaves the file as it was or wholly up to date."""
    from games.store.migrations import version_1, version_2, version_3, version_4

    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock, since another process may just have done the work.
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        steps = (version_1.create, version_2.upgrade, version_3.upgrade, version_4.upgrade)
        for step in steps[version:]:
            step(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {max(version, VERSION)}")
