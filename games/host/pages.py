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


def page_files() -> dict[str, bytes]:
    own = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
    return own | static_files("draw") | {"icon.svg": static_files()["icon.svg"]}
