"""The pinned Pyodide runtime: its address, and a copy for sites that must work offline."""

import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from games.core.errors import GamesError

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
NOTICE = f"""These files are Pyodide {VERSION}, unchanged, by the Pyodide contributors, under the
Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). They include CPython, under the Python
Software Foundation License. The source is at https://github.com/pyodide/pyodide.
"""
_FETCH_SECONDS = 300


def cached_archive() -> Path:
    return user_cache_path("games", appauthor=False) / f"pyodide-{VERSION}.tgz"


@cache
def runtime_files() -> dict[str, bytes]:
    """The runtime by file name, from the cache, fetched first if it is not there."""
    archive = cached_archive()
    try:
        if not archive.exists():
            _fetch(archive)
        with tarfile.open(archive) as package:
            return {name: _member(package, name) for name in FILES}
    except (tarfile.TarError, KeyError, EOFError):
        raise GamesError(f"{archive} is damaged. Delete it and try again.") from None
    except OSError as error:
        raise GamesError(f"Cannot keep the runtime at {archive}: {error}.") from None


def _member(package: tarfile.TarFile, name: str) -> bytes:
    if (file := package.extractfile(f"package/{name}")) is None:
        raise KeyError(name)
    return file.read()


def _fetch(archive: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise GamesError(
            "--offline fetches the runtime with npm, which is not installed. Install Node.js "
            "(it includes npm), or leave out --offline to load the runtime from the internet."
        )
    archive.parent.mkdir(parents=True, exist_ok=True)
    # Into a folder of its own, so that half a download is never taken for the runtime.
    with TemporaryDirectory(dir=archive.parent) as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_FETCH_SECONDS, check=True
            )
        except subprocess.SubprocessError as error:
            said = (getattr(error, "stderr", None) or b"no answer").decode(errors="replace")
            raise GamesError(
                f"npm could not fetch Pyodide ({said.strip().splitlines()[0]}). "
                "Check the connection and try again."
            ) from None
        (Path(folder) / archive.name).replace(archive)
