import errno
import re
import signal
import socket
import subprocess
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno

from games.core.errors import GamesError
from games.site.build import OwnList, build_site, static_files
from games.site.export import export
from games.site.network import lan_addresses
from games.web import qr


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


def test_the_styles_use_nothing_newer_than_the_oldest_browsers():
    newer = rb"\b(sqrt|pow|hypot|exp|log|abs|sign|round|mod|rem|light-dark)\(|:has\(|&|subgrid"
    styles = {name: text for name, text in static_files().items() if name.endswith(".css")}
    assert styles and not [name for name, text in styles.items() if re.search(newer, text)]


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
    assert any(b"newword" in text for text in texts) and b"mine" in texts
    assert not any(b"oldword" in text for text in texts)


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
    assert "needs a folder" in games("web", "--export", "", status=2).stderr
    assert not Path("site").exists() and not Path("index.html").exists()


def test_an_export_to_the_home_folder(games, tmp_path):
    games("web", "--export=~/site", HOME=str(tmp_path / "me"), USERPROFILE=str(tmp_path / "me"))
    assert (tmp_path / "me/site/index.html").exists() and not Path("~").exists()


@pytest.fixture(scope="module")
def weeks():
    """Three exports, of which the later two also differ from the first in their code."""
    sites = [build_site(OwnList("week.txt", word, "auto")) for word in ("one", "two", "three")]
    for number, site in enumerate(sites[1:]):
        site["index.html"] += b"<!-- %d -->" % number
    return sites


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("failing", ["words.txt", "site.json", "index.html"])
def test_an_export_that_fails_half_way(weeks, monkeypatch, step, failing):
    folder, real = Path("site"), getattr(Path, step)

    def full_disk(path, argument):
        if f"{failing}." in path.name and not path.name.startswith("."):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, argument)

    export(weeks[0], folder)
    with monkeypatch.context() as patch, pytest.raises(GamesError, match="No space left"):
        patch.setattr(Path, step, full_disk)
        export(weeks[1], folder)
    index = (folder / "site.json").read_bytes()
    whole = next(site for site in weeks if site["site.json"] == index)
    assert whole is weeks[0] or (step, failing) == ("replace", "index.html")
    assert all((folder / name).read_bytes() == whole[name] for name in whole if "/" in name)

    export(weeks[2], folder)
    assert {path.relative_to(folder).as_posix() for path in contents(folder)} == {
        *weeks[2],
        ".games-site.json",
    }


def test_the_address_for_a_classroom_and_its_qr_code(monkeypatch):
    def adapter(name, *addresses):
        return ifaddr.Adapter(name, name, [ifaddr.IP(each, 24, name) for each in addresses])

    found = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    found += [adapter("wlan0", "169.254.3.4", "192.168.1.20")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]

    url = "http://192.168.1.20:8000/"
    lines = re.sub(r"\x1b\[[\d;]*m", "", qr.as_text(url)).splitlines()
    rows = [[char in dark for char in line] for line in lines for dark in ("▀█", "▄█")]
    squares = [[bool(each) for each in row] for row in segno.make_qr(url, error="l").matrix]
    assert [row[2:-2] for row in rows[2:-3]] == squares
