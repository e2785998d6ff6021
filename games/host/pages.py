"""The files of the guests' page and the host's. They hold nothing about any room."""

from pathlib import Path

from games.site.build import static_files

PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:;"
        " style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_SHARED = ("icon.svg", "app/controls.js", "app/dialogs.js", "app/pages.js", "app/page.css")


def page_files() -> dict[str, bytes]:
    own = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
    everything = static_files()
    return own | static_files("draw") | {name: everything[name] for name in _SHARED}
