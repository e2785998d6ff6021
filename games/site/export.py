"""Writing the site to a folder without touching anything that is not the site's."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from games.core.errors import GamesError
from games.site.build import INDEX, Site

# What exports have written there, with the SHA-256 of each file.
MANIFEST = ".games-site.json"
# Added to a file's name until all of it is written.
_PARTIAL = ".games-partial"
# These switch visitors to the new site, so they come last.
_LAST = (INDEX, "index.html")

Digests = dict[str, str]


def export(site: Site, folder: Path) -> None:
    """A refusal changes nothing. After a failure the old site works, and so does a second try."""
    digests = {name: sha256(data).hexdigest() for name, data in site.items()}
    try:
        earlier = _read_manifest(folder)
        for name, digest in digests.items():
            if not _is_free_or_ours(folder, name, [{name: digest}, *earlier]):
                raise _in_the_way(folder / name)
        _write_manifest(folder, [*earlier, digests])
        names = [name for name in site if name not in _LAST] + list(_LAST)
        _put(folder, {name: site[name] for name in names})
        kept = _still_needed(site, *earlier[:2])
        for name in {name for files in earlier for name in files} - site.keys() - kept.keys():
            if _is_free_or_ours(folder, name, earlier):
                _remove(folder, name)
        _write_manifest(folder, [digests, kept])
    except OSError as error:
        raise GamesError(f"Cannot export to {folder}: {error.strerror}.") from None


def _still_needed(site: Site, last: Digests, kept: Digests) -> Digests:
    """The last export with other code, whose page may be open in a tab or in a browser's cache."""
    code = json.loads(site[INDEX])["code"]
    former = kept if any(name.startswith(code) for name in last) else last
    return {name: digest for name, digest in former.items() if name not in site}


def _put(folder: Path, files: Site) -> None:
    """Write them all under other names, and only then rename them, in order."""
    partial = {name: folder / (name + _PARTIAL) for name in files}
    try:
        for name, path in partial.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.write_bytes(files[name])
        for name, path in partial.items():
            path.replace(folder / name)
    finally:
        for path in partial.values():
            with suppress(OSError):
                path.unlink()


def _remove(folder: Path, name: str) -> None:
    for path in (folder / name, folder / (name + _PARTIAL)):
        path.unlink(missing_ok=True)
    with suppress(OSError):  # At the first folder that is not empty.
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _read_manifest(folder: Path) -> list[Digests]:
    """The last export that finished, what it kept of an older one, and any that did not finish."""
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes()) if path.exists() else {"files": {}}
        exports = (manifest["files"], manifest.get("kept", {}), *manifest.get("unfinished", ()))
        return [dict(files) for files in exports]
    except (ValueError, LookupError, TypeError):
        raise _in_the_way(path) from None


def _write_manifest(folder: Path, exports: list[Digests]) -> None:
    manifest = {"files": exports[0], "kept": exports[1], "unfinished": exports[2:]}
    _put(folder, {MANIFEST: json.dumps(manifest, indent=2).encode()})


def _is_free_or_ours(folder: Path, name: str, exports: list[Digests]) -> bool:
    path = folder / name
    if path.resolve() != folder.resolve() / name or folder.resolve() not in path.resolve().parents:
        return False  # A link, or a name that leads out of the folder.
    if not path.exists():
        return not path.parent.is_file() or path.parent == folder
    digest = path.is_file() and sha256(path.read_bytes()).hexdigest()
    return any(files.get(name) == digest for files in exports)


def _in_the_way(path: Path) -> GamesError:
    return GamesError(
        f"{path} was not written by an export, or has been changed since, so nothing was "
        "exported. Move it away or choose another folder."
    )
