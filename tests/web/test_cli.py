import signal
import socket
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_server_offers_the_site_and_nothing_else(command, word_list):
    word_list("private")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([command, "web", "--port", "0", "--no-open"], **pipes) as server:
        try:
            address = urlsplit(server.stdout.readline().split()[2])

            def get(path):
                connection = HTTPConnection(address.netloc)
                connection.request("GET", path)
                with connection.getresponse() as response:
                    return response.status, response.getheader("Content-Type")

            assert address.hostname == "127.0.0.1"
            assert get("/?x=1") == (200, "text/html; charset=utf-8")
            assert get("/tictactoe.js") == (200, "text/javascript")
            for path in ("/words.txt", "/lists/", "/../words.txt", "/site.py"):
                assert get(path)[0] == 404
            server.send_signal(signal.SIGINT)
            assert (server.wait(60), server.stderr.read()) == (130, "")
        finally:
            server.kill()


def test_a_busy_port(games):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = games("web", "--no-open", "--port", str(taken.getsockname()[1]), status=2)
    assert "already in use" in done.stderr and "--port" in done.stderr


def test_a_missing_npm(games, tmp_path):
    empty = {name: str(tmp_path) for name in ("PATH", "XDG_CACHE_HOME", "HOME")}
    assert (
        "Install Node.js" in games("web", "--offline", "--export", "site", status=2, **empty).stderr
    )


def test_a_second_export_replaces_its_own_files_only(games, word_list):
    Path("site").mkdir()
    Path("site/notes.txt").write_text("mine")
    games("web", "--export", "site", "-g", word_list("oldword"))
    games("web", "--export", "site", "-g", word_list("newword"))
    texts = contents("site").values()
    assert b"newword\n" in texts and b"oldword\n" not in texts and b"mine" in texts


@pytest.mark.parametrize("exported_before", [False, True])
def test_an_export_never_overwrites_someone_elses_file(games, exported_before):
    Path("site").mkdir()
    if exported_before:
        games("web", "--export", "site")
    Path("site/index.html").write_text("mine")
    before = contents("site")
    assert "index.html" in games("web", "--export", "site", status=2).stderr
    assert contents("site") == before


def test_a_bad_list_or_folder_stops_the_export(games, word_list):
    assert "no usable" in games("web", "--export", "site", "-g", word_list("12"), status=2).stderr
    assert "Cannot export" in games("web", "--export", "words.txt", status=2).stderr
    assert not Path("site").exists()
