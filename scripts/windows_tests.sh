#!/usr/bin/env bash
# Run the line-mode, word list and storage tests on Windows Python, under Wine on x86-64 Linux.
#
#   scripts/windows_tests.sh [pytest's arguments, in place of those tests]
#
# Needs micromamba, uv, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -euo pipefail
cd "$(dirname "$0")/.."

# From 3.12 on, Python asks Windows for its version in a way that Wine 8 lacks.
version=3.11
cache=${XDG_CACHE_HOME:-$HOME/.cache}/games-windows
python=$cache/python
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
mkdir -p "$cache"

if [[ ! -e $python/python.exe ]]; then
  micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge "python=$version"
fi

# Wheels built with Rust import this one function, which Wine 8 has only under its older name.
x86_64-w64-mingw32-gcc -shared -o "$python/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID bytes, ULONG count);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}
C

uv pip install --quiet --target "$python/Lib/site-packages" --python-version "$version" \
  --python-platform x86_64-pc-windows-msvc --requirements pyproject.toml --extra test pip
rm -rf build "$cache/wheel"
uv build --quiet --wheel --out-dir "$cache/wheel"
rm -rf build

winecfg -v win10 >/dev/null 2>&1
WINEPATH=$(winepath --windows "$python/Library/bin" 2>/dev/null)
export WINEPATH

# Python cannot start under Wine with a file for a standard stream, so all three are pipes.
windows_python() { true | wine "$python/python.exe" "$@" 2>&1 | cat; }

# Windows' own pip installs the wheel, so that the tests run the games.exe that users get.
windows_python -m pip install --quiet --no-index --no-deps --force-reinstall \
  --no-warn-script-location "$(winepath --windows "$cache"/wheel/*.whl 2>/dev/null)"

(($#)) || set -- tests/test_cli.py tests/test_bundled_lists.py tests/core tests/store \
  tests/terminal/test_spoken.py tests/arena tests/hangman/arena tests/tictactoe/arena \
  tests/hangman/modes tests/hangman/terminal tests/words tests/tictactoe/terminal
windows_python -P -m pytest -p no:cacheprovider "$@"
