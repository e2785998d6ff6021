"""Writing the site to a folder without touching anything that is not the site's."""

import json
from hashlib import sha256
from pathlib import Path

from games.core.errors import GamesError
from games.web.site import Site

# What the last export wrote, with the SHA-256 of each file.
MANIFEST = ".games-site.json"


def export(site: Site, folder: Path) -> None:
    """Check every file first, so that a refusal changes nothing."""
    try:
        earlier = _read_manifest(folder)
        digests = {name: sha256(data).hexdigest() for name, data in site.items()}
        for name, digest in digests.items():
            if not _is_free_or_ours(folder, name, {digest, earlier.get(name)}):
                raise _in_the_way(folder / name)
        for name, data in site.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in earlier.keys() - site.keys():
            if _is_free_or_ours(folder, name, {earlier[name]}):
                (folder / name).unlink(missing_ok=True)
        (folder / MANIFEST).write_text(json.dumps({"files": digests}, indent=2), encoding="utf-8")
    except OSError as error:
        raise GamesError(f"Cannot export to {folder}: {error.strerror}.") from None


def _read_manifest(folder: Path) -> dict[str, str]:
    path = folder / MANIFEST
    try:
        return dict(json.loads(path.read_bytes())["files"]) if path.exists() else {}
    except (ValueError, LookupError, TypeError):
        raise _in_the_way(path) from None


def _is_free_or_ours(folder: Path, name: str, digests: set[str | None]) -> bool:
    path = folder / name
    if path.resolve() != folder.resolve() / name or folder.resolve() not in path.resolve().parents:
        return False  # A link, or a name that leads out of the folder.
    if not path.exists():
        return not path.parent.is_file() or path.parent == folder
    return path.is_file() and sha256(path.read_bytes()).hexdigest() in digests


def _in_the_way(path: Path) -> GamesError:
    return GamesError(
        f"{path} was not written by an export, or has been changed since, so nothing was "
        "exported. Move it away or choose another folder."
    )
