"""Make docs/pictures from the real program. Needs the test extras, Chromium and npm."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright
from terminal_picture import capture

from games.site.build import OwnList, build_site
from games.site.server import in_background

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
LETTERS = "eaolrnisbtcmdugkwhpfyvzxjq"
# The arguments, and the keys to press.
TERMINAL_SCENES = {
    "menu": ([], []),
    "hangman": (["hangman", "-g", "animals.txt", "--seed", "5", "--clues"], ["eaotnsic"]),
    "tictactoe": (["tictactoe", "--vs", "medium", "--seed", "2"], ["1", "9", "7", "4"]),
}


def terminal_pictures(browser: Browser) -> None:
    page = browser.new_page(device_scale_factor=1.5)
    for name, (arguments, keys) in TERMINAL_SCENES.items():
        page.set_content(capture(arguments, keys))
        page.locator("svg").screenshot(path=PICTURES / f"{name}.png")


def web_picture(browser: Browser) -> None:
    words = OwnList("winter.txt", "[Winter]\ntoboggan: It races down a snowy hill", "auto")
    with in_background(build_site(words, offline=True, for_class=True)) as url:
        page = browser.new_page(viewport={"width": 1080, "height": 740}, reduced_motion="reduce")
        page.goto(url)
        page.click('#hangman [value="/hint"]')
        page.keyboard.type("eisrlaong")
        page.wait_for_selector(".keys [value=g].hit")
        page.screenshot(path=PICTURES / "web.png")


def host_picture(browser: Browser) -> None:
    """A race in which twelve numbered tablets have each tried some of the commonest letters."""
    command = [sys.executable, "-m", "games", "host", "hangman", "-g", "animals.txt"]
    command += ["--max-length", "4", "--lives", "16", "--seed", "1", "--port", "0", "--no-open"]
    with TemporaryDirectory() as home:
        environment = os.environ | {"GAMES_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as room:
            try:
                join, host = (room.stdout.readline().split()[1] for _ in range(2))
                for number in range(1, 13):
                    guest = browser.new_page()
                    guest.goto(join)
                    guest.fill("[name=guest]", f"Tablet {number}")
                    guest.keyboard.press("Enter")
                    for _ in range(1 + number * 5 % 7):
                        guest.wait_for_selector("#game[data-ready]:not(.over)")
                        guest.keyboard.type(LETTERS[number % 3 :] + LETTERS)
                        guest.click(".again")
                wall = browser.new_page(viewport={"width": 1080, "height": 740})
                wall.goto(host)
                wall.wait_for_selector("#guests li")
                wall.screenshot(path=PICTURES / "host.png")
            finally:
                room.kill()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        terminal_pictures(chromium)
        web_picture(chromium)
        host_picture(chromium)
