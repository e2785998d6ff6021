"""The folder that holds the store, and what it allows: writing, and a write-ahead log."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from games.core.errors import InvalidOption
from games.core.text import shorten

_SIDECARS = ("-wal", "-shm", "-journal")
_NETWORK_SYSTEMS = (
    "nfs",
    "cifs",
    "smb",
    "afp",
    "afs",
    "webdav",
    "9p",
    "ceph",
    "fuse.ssh",
    "lustre",
)
_JOURNALS = {"wal": "wal", "safe": "delete"}


def home() -> Path:
    if chosen := os.environ.get("GAMES_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("games", appauthor=False)


def is_read_only(path: Path) -> bool:
    """Whether SQLite could not change this file, or make its journal beside it."""
    return path.exists() and not (_may_write(path) and _may_write(path.parent))


def copy_with_journal(path: Path, folder: Path) -> Path:
    """A copy to read in place of a read-only store, which SQLite would leave files beside."""
    for ending in ("", "-wal", "-journal"):
        with suppress(FileNotFoundError):
            (folder / f"{path.name}{ending}").write_bytes(Path(f"{path}{ending}").read_bytes())
    return folder / path.name


def free_sidecars(path: Path) -> None:
    """A look at the store while it was read-only may have left read-only files beside it."""
    for sidecar in (Path(f"{path}{ending}") for ending in _SIDECARS):
        with suppress(OSError):
            if not (mode := sidecar.stat().st_mode) & stat.S_IWUSR:
                sidecar.chmod(mode | stat.S_IWUSR)


def chosen_journal() -> str | None:
    """SQLite's name for the journal that GAMES_JOURNAL asks for, if it is set."""
    chosen = os.environ.get("GAMES_JOURNAL", "").strip().lower()
    if chosen and chosen not in _JOURNALS:
        # English, like the variable and a flag.
        raise InvalidOption(f"GAMES_JOURNAL is wal or safe, not '{shorten(chosen)}'.")
    return _JOURNALS.get(chosen)


def suitable_journal(folder: Path) -> str:
    """A write-ahead log needs shared memory, which two machines on one folder do not have."""
    import psutil

    folder = folder.resolve()
    above = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    mount = max(reversed(above), key=lambda each: len(each.mountpoint), default=None)
    remote = mount and (mount.fstype.startswith(_NETWORK_SYSTEMS) or "remote" in mount.opts)
    return "delete" if remote or folder.drive.startswith("\\\\") else "wal"


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
