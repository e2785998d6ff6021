"""The files of the guests' page and the host's. They hold nothing about any room."""

from pathlib import Path

from games.core.language import best_code, codes
from games.site.build import static_files

# English: HTTP's own words.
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


def page_files(interface: str | None = None) -> dict[str, bytes]:
    """The host's page starts in the language `interface`, if any, and not in the browser's."""
    own = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
    if interface:
        marked = f'<html data-interface="{best_code([interface], codes())}"'  # English
        own["host.html"] = own["host.html"].replace(b"<html", marked.encode())
    everything = static_files()
    return own | static_files("draw") | {name: everything[name] for name in _SHARED}
