"""Serving the site until Ctrl-C, and saying where it is."""

import asyncio
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from aiohttp import web

from games.core.wording import one_of, tr
from games.site.build import Site
from games.site.network import lan_addresses
from games.site.serving import LOOPBACK, file_handler, listening
from games.terminal.language import worded
from games.terminal.streams import is_ascii_only, is_screen, warn
from games.web import qr


def site_app(site: Site) -> web.Application:
    app = web.Application()
    app.router.add_get("/{name:.*}", file_handler(site))
    return app


async def serve(site: Site, port: int, lan: bool, opening: bool) -> None:
    async with listening(site_app(site), port, lan) as port:
        others = [f"http://{address}:{port}/" for address in lan_addresses()] if lan else []
        url = others[0] if others else f"http://{LOOPBACK}:{port}/"
        print(f"Serving at {url} until Ctrl-C.", flush=True)
        if lan:
            invite(others)
            print(
                "Anyone on this network can open it. A firewall may ask you to allow that.",
                flush=True,
            )
        if opening:
            open_in_browser(url)
        await asyncio.Event().wait()


@contextmanager
def in_background(site: Site) -> Iterator[str]:
    """Serve on loopback from another thread, for a script that drives a browser. Gives the URL."""
    loop, server = asyncio.new_event_loop(), listening(site_app(site), 0)
    Thread(target=loop.run_forever, daemon=True).start()
    port = asyncio.run_coroutine_threadsafe(server.__aenter__(), loop).result()
    try:
        yield f"http://{LOOPBACK}:{port}/"
    finally:
        asyncio.run_coroutine_threadsafe(server.__aexit__(None, None, None), loop).result()
        loop.call_soon_threadsafe(loop.stop)


def open_in_browser(url: str) -> None:
    # A text browser would hold this thread, and with it the server that it waits for.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def invite(urls: list[str]) -> None:
    """Show the first as a QR code."""
    if not urls:
        warn(
            tr("This machine is on no network, so no other can reach it. Join one and start again.")
        )
        return
    if is_screen() and not is_ascii_only():
        print(qr.as_text(urls[0]))
    if urls[1:]:
        others = one_of(urls[1:])
        print(worded(tr("If that address does not answer, try {addresses}", addresses=others)))
