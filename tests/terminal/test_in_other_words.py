"""The terminal in another language, and from another keyboard."""

import io
import re
from gettext import NullTranslations

import pytest
from textual.widgets import Footer

from games.cli import app
from games.core.language import ENGLISH, Language, load
from games.core.wording import tr
from games.terminal import render
from games.terminal.fullscreen.canvas import Canvas
from games.terminal.language import language, speak_in
from games.terminal.machine import Computer, this_machine
from games.terminal.menu.lines import LineMenu
from games.terminal.menu.look import MenuProfile, signpost

from ..pseudo import PSEUDO, english_in, stretched

# Names, keys, endings and the words of the list.
OWN = (signpost(), "Language", "games", "Enter", "Esc", "Ctrl", "Tab", "Ann", "txt", "cat", "qps")


class _Wide(NullTranslations):
    """Like Chinese: no spaces, and two cells for every three letters."""

    def gettext(self, message):
        def word(found):
            return found[0] if found[0][0] in "{/-" else "字" * (len(found[0]) // 3 + 1)

        return re.sub(r"\{\w+\}|(?<!\w)(/|--)[a-z-]+|[A-Za-z]+ ?", word, message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


class _Answers(NullTranslations):
    def pgettext(self, context, message):
        return {"y yes": "д да", "n no": "н нет"}.get(message, message)


WIDE, RUSSIAN_ANSWERS = Language("zh", _Wide()), Language("ru", _Answers())


@pytest.fixture
def catalogues(monkeypatch):
    """German and Spanish, whichever are shipped, and someone at the keyboard."""
    known = {"en": ENGLISH, "de": Language("de", PSEUDO._catalogue), "es": Language("es", _Wide())}
    for module in ("language", "menu.look"):
        monkeypatch.setattr(f"games.terminal.{module}.codes", lambda: list(known))
        monkeypatch.setattr(f"games.terminal.{module}.load", known.get)
    monkeypatch.setattr(Computer, "is_attended", True)


def chosen(**flags):
    with this_machine(**flags) as machine:
        assert machine.interface == language().code
        return machine.interface


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=es_MX.UTF-8", "es"),
        ("LANG=es LC_MESSAGES=de_AT", "de"),
        ("LC_MESSAGES=de LC_ALL=es", "es"),
        ("LANG=es LANGUAGE=pt:de", "de"),
        ("LANG=de LANGUAGE=de LC_ALL=C", "en"),
        ("LANG=pt_BR", "en"),
    ],
)
def test_the_language_is_the_systems(catalogues, monkeypatch, variables, code):
    for each in variables.split():
        monkeypatch.setenv(*each.split("="))
    assert chosen() == code


def test_the_flag_comes_first_then_scripts_then_the_menus_choice(catalogues, monkeypatch):
    monkeypatch.setenv("LANG", "es")
    with this_machine() as machine:
        MenuProfile(machine).choose_language("de")
        assert machine.interface == "de"
    assert [chosen(interface=code, plain=True) for code in ("es-MX", "xx", None)] == [
        "es",
        "en",
        "en",
    ]
    assert chosen() == "de"
    monkeypatch.setattr(Computer, "is_attended", False)
    assert chosen() == "en"


@pytest.fixture
def run(catalogues, monkeypatch, capsys):
    def command(arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("|", "\n") + "\n"))
        app(arguments.split(), standalone_mode=False)
        return "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize("mode", ["--plain", "--spoken"])
def test_the_commands_leave_no_english(run, word_list, mode):
    word_list("cat")
    said = [
        run(f"--interface de hangman -g words.txt --player Ann {mode}", "/help|z|c|a|t|?|n"),
        run(f"tictactoe --vs human --interface de {mode}", "/help|1|1|4|2|5|3|?|n"),
        run(f"stats --interface de {mode.replace('--plain', '')}"),
        run("--interface de players"),
        run("--interface de players move Ann 4B"),
        run("stats --reset --interface de", "?|y"),
    ]
    typed = ("words", "stats", "easy", "medium", "hard", "WORD", "NAME", "ROW", "COLUMN", "SQUARE")
    assert not english_in("\n".join(said), *OWN, *typed)


@pytest.mark.parametrize("spoken", [False, True])
def test_the_line_menu_changes_at_once_and_takes_shown_names(
    catalogues, visit, monkeypatch, capsys, spoken
):
    typed = f"д|4|3|zz|？1|1|zz|{stretched('neon')}|и|{stretched('Statistics')}|щ4|2||b|й|s"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("|", "\n") + "\n"))
    home, profile = visit()
    LineMenu(profile, spoken).run(home)
    after = capsys.readouterr().out.split("Enter keeps")[1].partition("\n")[2]
    assert (profile.theme.name, profile.machine.interface, input()) == ("neon", "de", "s")
    assert after.count("'zz'") == 2 and not english_in(after, *OWN, "English", "simple")


async def test_full_screen_changes_at_once(catalogues, menu):
    async with menu() as user:
        await user.press("l", "up", "right", "right")
        text = await user.sees(stretched("Theme"), stretched("back"), "/ Language")
        assert not english_in(text, *OWN, "English")
        assert text.index(stretched("Theme")) < text.index(stretched("Animation"))
        await user.press("escape")
        assert not english_in(await user.sees(stretched("leave")), *OWN, "simple")


# The keys that lead from the first page to each screen. Those to the lists choose the only own one.
LISTS = "right down enter"
SCREENS = [f"{LISTS} down down enter", "", "l enter", "p", "p n", "h", "h 1", "h 3", "w"]
SCREENS += [f"{'down ' * row}right up enter" for row in range(7)]
SCREENS += [f"{LISTS} {keys}" for keys in ("", "f", "t", "t к о т ctrl+s")]
SCREENS += ["5 1 4 2 5 3", "r", "g", "1 к о т", "1 enter", "1 ?", "e", "4", "4 ?", "6 h", "s"]


@pytest.mark.parametrize(("words", "step"), [(PSEUDO, 1), (WIDE, 3)], ids=["long", "wide"])
async def test_no_screen_has_english_or_is_cut(menu, word_list, words, step):
    word_list("кот", name="кот.txt")
    speak_in(words)
    async with menu() as user:
        for keys in SCREENS[::step]:
            await user.press("home", *keys.split())
            await user.pilot.pause()
            text, screen = user.text, user.app.screen
            assert not english_in(re.sub(r"\S*[/\\]\S*| \.[a-z]+", "", text), *OWN), text
            # A list's description is told in full below its row.
            assert "…" not in text or keys.startswith(LISTS), text
            assert screen.query_one(Footer).virtual_size.width <= 80, text
            for drawing in screen.query(Canvas):
                assert render.width_of(drawing.block) <= drawing.size.width, text
            while len(user.app.screen_stack) > 1:
                await user.press("escape")


def test_a_paragraph_fills_its_lines_with_chinese():
    lines = [line[0].text for line in render.paragraph("按 Enter 键，然后输入整个单词。", 10)]
    assert lines == ["按 Enter", "键，然后输", "入整个单", "词。"]


async def test_a_russian_or_chinese_keyboard_reaches_the_shortcuts(menu):
    speak_in(RUSSIAN_ANSWERS)
    async with menu() as user:
        await user.press("６", "р", "８", "enter")
        match = user.app.screen.match.match
        assert match.round.moves
        for key in ",？":
            await user.press(key)
            await user.sees("How to play")
            await user.press("й")
        await user.press(*"、йгше", "enter", "ы")
        await user.sees("Statistics")
        await user.press("escape", "5", "1", "г")
        assert not user.app.screen.match.match.round.moves
        await user.press(*"14253")
        await user.sees("Play again?")
        await user.press("н")
        await user.sees("Daily word")


async def test_a_cyrillic_letter_in_hangman_is_a_guess(playing, match_of, word_list):
    match = match_of("hangman", game=word_list("кот"))
    async with playing(match) as user:
        await user.press(*"кот")
        assert match.view().over


def test_answers_and_commands_in_line_mode(run, monkeypatch):
    monkeypatch.setattr("games.terminal.machine.best_language", lambda code: RUSSIAN_ANSWERS)
    typed = ".рудз|／help|1|4|2|5|3|да|1|4|2|5|3|y|1|4|2|5|3|н|/help"
    said = run("tictactoe --vs human --plain --interface ru", typed)
    assert said.count("show this") == 2 and said.count("Play again?") == 3


def test_a_shipped_catalogue_words_a_refusal(games):
    done = games("hangman", "--interface", "de", "--theme", "x", status=2)
    assert done.stderr.startswith(load("de").word(tr("Error: {reason}", reason="")))
    assert "Error: " not in done.stderr
