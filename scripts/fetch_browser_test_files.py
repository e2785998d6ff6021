"""Put what the browser tests need into the user's cache: the Pyodide runtime and axe-core.

Pyodide ships Python's library as source, and compiles it at every load of a page. The tests load
many, so it is compiled here once, by Pyodide itself.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from games.site import runtime

AXE_VERSION = "4.14.1"

RUN_IN_PYODIDE = """
import { writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.runPython(process.argv[1]);
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
"""
COMPILE = """
import py_compile, sys, zipfile
library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
with zipfile.ZipFile("/compiled.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as compiled:
    for name in library.namelist():
        path = library.extract(name, "/library")
        if name.endswith(".py"):
            path, name = py_compile.compile(path, doraise=True), name + "c"
        compiled.write(path, name)
"""


def compile_library(target: Path) -> None:
    with TemporaryDirectory(dir=target.parent) as folder:
        for name, data in runtime.runtime_files().items():
            Path(folder, name).write_bytes(data)
        node = ["node", "--input-type=module", "--eval", RUN_IN_PYODIDE, COMPILE]
        subprocess.run(node, cwd=folder, check=True)
        Path(folder, "compiled.zip").replace(target)


if __name__ == "__main__":
    runtime.runtime_files()
    if not (library := runtime.cached_archive().with_suffix(".compiled.zip")).exists():
        compile_library(library)
    cache = runtime.cached_archive().parent
    if not (cache / f"axe-core-{AXE_VERSION}.tgz").exists():
        subprocess.run(
            ["npm", "pack", f"axe-core@{AXE_VERSION}", "--silent"], cwd=cache, check=True
        )
