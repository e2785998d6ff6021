"""Put what the browser tests need into the user's cache: the Pyodide runtime and axe-core."""

import subprocess

from games.site import runtime

AXE_VERSION = "4.14.1"

if __name__ == "__main__":
    runtime.runtime_files()
    cache = runtime.cached_archive().parent
    if not (cache / f"axe-core-{AXE_VERSION}.tgz").exists():
        subprocess.run(
            ["npm", "pack", f"axe-core@{AXE_VERSION}", "--silent"], cwd=cache, check=True
        )
