"""What every server here needs: files from memory, and a port to listen on."""

import errno
import logging
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import PurePosixPath

from aiohttp import web
from aiohttp.typedefs import Handler

from games.core.errors import GamesError
from games.core.wording import Mention, sentences, tr

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
# How long a reply that is under way may hold up Ctrl-C.
_GRACE_SECONDS = 0.5
# Not `mimetypes`, whose answers depend on the machine: a wrong one stops a module from loading.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".mo": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def file_handler(files: Mapping[str, bytes]) -> Handler:
    """Answers a route that has a `{name:.*}` part. No request can reach the disk."""
    tags = {name: f'"{sha256(content).hexdigest()[:16]}"' for name, content in files.items()}

    async def answer(request: web.Request) -> web.Response:
        name = request.match_info.get("name") or "index.html"
        if name not in files:
            raise web.HTTPNotFound
        headers = {
            "Cache-Control": "no-cache",
            "ETag": tags[name],
            "X-Content-Type-Options": "nosniff",
        }
        if request.headers.get("If-None-Match") == tags[name]:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = _TYPES[PurePosixPath(name).suffix]
        return web.Response(body=files[name], headers=headers)

    return answer


@asynccontextmanager
async def listening(app: web.Application, port: int, lan: bool = False) -> AsyncIterator[int]:
    """Serve `app` for the length of the block. Gives the port, which for 0 is any free one."""
    # Otherwise any stray request that is not HTTP puts a traceback in the terminal.
    logging.getLogger("aiohttp.server").disabled = not os.environ.get("GAMES_DEBUG")
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GRACE_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _EVERY_ADDRESS if lan else LOOPBACK, port).start()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                problem = tr("Cannot use port {port}: it is already in use.", port=port)
            else:
                cause = os.strerror(error.errno or 0).lower()
                problem = tr("Cannot use port {port}: {cause}.", port=port, cause=cause)
            remedy = tr("Pick another with {setting}.", setting=Mention("port"))
            raise GamesError(sentences(problem, remedy)) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
