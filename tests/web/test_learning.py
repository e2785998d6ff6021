"""A test and a lesson on the page."""

from playwright.sync_api import expect

# Only the last is on this device and speaks the list's language.
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "es-ES", localService: false },
    { name: "other", lang: "en-US", localService: true },
    { name: "near", lang: "es-MX", localService: true },
  ];
"""


def test_a_word_is_heard_missed_and_due_the_next_day(visit, host, page, assert_accessible):
    host.export("# language: es\nniño: child")
    page.add_init_script(VOICES)
    you = visit()
    you.choose(mode="spell")
    you.sees(status="Listen, and write the word.", clue="child")
    you.press("Listen")
    assert page.evaluate("said") == [["niño", "near"]] * 2
    entry = you(".drawing input")
    expect(entry).to_have_attribute("spellcheck", "false")
    entry.fill("nino")
    you.press("Check")
    you.sees(message="only an accent")
    assert_accessible(page)

    you.reload()
    you.sees(compared="▲")
    entry.fill("ni")
    you.press("ñ")
    page.keyboard.type("o\n")
    you.sees(drawing="0 of 1 word")

    page.click(".to-learn")
    you.sees(drawing="Come back tomorrow, for 1 word.")
    you.press("Word progress")
    expect(page.locator("dialog")).to_contain_text("niño as nino")
    with page.expect_download() as download:
        page.get_by_text("Download for a spreadsheet").click()
    assert "niño,seen" in download.value.path().read_text("utf-8")
