"""Word files, and the documents that cannot be read."""

import pytest

from games.core.errors import GamesError
from games.words.formats import nested
from games.words.importing import preview

STYLES = """<w:styles>
<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Liste"><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Sous"><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="3"/></w:numPr></w:pPr>
</w:style></w:styles>"""
OLE = b"\xd0\xcf\x11\xe0"


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def p(text, style=""):
    return (
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{text if "<" in text else run(text)}</w:p>'
    )


def cell(text, setting=""):
    return f"<w:tc><w:tcPr>{setting}</w:tcPr>{text if '<' in text else p(text)}</w:tc>"


def table(*rows):
    cells = ("".join(c if c.startswith("<w:tc>") else cell(c) for c in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


@pytest.fixture
def read(zipped):
    def read(*blocks):
        body = f"<w:document><w:body>{''.join(blocks)}</w:body></w:document>"
        parts = {"word/document.xml": body, "word/styles.xml": STYLES}
        return list(preview(zipped(parts), "a.docx").found.entries())

    return read


FIG, PLUM = ("fig", "soft"), ("plum", "red")
FORM = table(("Name:", ""), ("Date:", ""))


@pytest.mark.parametrize(
    "blocks",
    [
        [p("Fruit", "Titre1"), p("Learn these by Friday."), table(("Word", "Clue"), FIG, PLUM)],
        [FORM, table(("1.", *FIG), ("2.", *PLUM))],
        [table(("1. fig (n.)", "soft"), ("2. plum", "red"))],
        [table(("Word", "Clue"), FIG), table(("Clue", "Word"), PLUM[::-1])],
        [table(("Word", "Clue", "Word", "Clue"), (*FIG, *PLUM))],
        [table([cell("Fruit", '<w:gridSpan w:val="2"/>')], ("Word", "Clue"), FIG, PLUM)],
        [table([table(FIG, PLUM)])],
        [table(("fig: soft", "plum: red"))],
        [FORM, p("fig – soft", "Liste"), p("plum – red", "Liste")],
        [p("<w:r><w:t>fig</w:t><w:tab/><w:t>soft</w:t><w:br/><w:t>plum\tred</w:t></w:r>")],
    ],
)
def test_words_and_hints_however_they_are_laid_out(read, blocks):
    assert read(*blocks) == [(*FIG, None), (*PLUM, None)]


def test_the_text_is_what_word_shows_with_all_changes_accepted(read):
    control = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
    box = f"<w:txbxContent>{p('pear')}</w:txbxContent>"
    copy = box.replace("pear", "copy")
    entries = read(
        p(f"{run('f')}<w:del>{run('o')}</w:del><w:ins>{run('i')}</w:ins>{run('g')}"),
        p(f"<w:moveFrom>{run('kiwi')}</w:moveFrom><w:hyperlink>{run('plum')}</w:hyperlink>"),
        control("", p("lime")),
        control("<w:showingPlcHdr/>", p("Click")),
        p(f"<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{copy}</mc:Fallback></w:r>"),
    )
    assert [word for word, _, _ in entries] == ["fig", "plum", "lime", "pear"]


def test_a_list_is_read_without_its_title_and_instructions(read):
    items = (p(word, "Liste") for word in ("Paris", "Rome", "Oslo"))
    entries = read(p("Capitals", "Titre1"), *items, p("Please practise every night."))
    assert entries == [("Paris", None, None), ("Rome", None, None), ("Oslo", None, None)]


def test_what_stands_under_an_item_is_its_hint_or_its_words(read):
    assert read(p("fig", "Liste"), p("soft fruit", "Sous")) == [("fig", "soft fruit", None)]
    topics = p("Tree", "Liste"), p("fig", "Sous"), p("Farm", "Liste"), p("hen", "Sous")
    assert read(*topics) == [("fig", None, "Tree"), ("hen", None, "Farm")]


@pytest.mark.parametrize(
    "rows",
    [
        [("fig", "plum", "lime"), ("pear", "kiwi", "date")],
        [("1", "fig", "4", "plum"), ("2", "lime", "5", "pear"), ("3", "kiwi", "6", "date")],
    ],
)
def test_a_grid_of_words_is_one_list(read, rows):
    words = ("fig", "plum", "lime", "pear", "kiwi", "date")
    assert read(table(*rows)) == [(word, None, None) for word in words]


@pytest.mark.parametrize(
    "blocks",
    [
        [p("Tree", "Titre1"), p("fig: soft"), p("plum: red"), p("Farm", "Titre1"), p("hen: lays")],
        [p("Tree", "Titre1"), table(FIG, PLUM), p("Farm", "Titre1"), table(("hen", "lays"))],
        [table(("Word", "Clue"), ["Tree"], FIG, PLUM, ["Farm"], ("hen", "lays"))],
        [
            table(
                ("Topic", "Word", "Clue"),
                (cell("Tree", '<w:vMerge w:val="restart"/>'), *FIG),
                (cell("", "<w:vMerge/>"), *PLUM),
                ("Farm", "hen", "lays"),
            )
        ],
    ],
)
def test_categories(read, blocks):
    assert read(*blocks) == [(*FIG, "Tree"), (*PLUM, "Tree"), ("hen", "lays", "Farm")]


MERGED = ("hen", cell("", "<w:vMerge/>"))


@pytest.mark.parametrize(
    "body, cause",
    [
        (lambda: "<w:p>", "damaged"),
        (lambda: "<w:sdt>" * 200 + "</w:sdt>" * 200, "100 levels"),
        (lambda: "<w:p/>" * nested.MAX_TAGS, "1,000,000 XML tags"),
        (lambda: " " * (33 * 2**20), "32 MB"),
        (lambda: table(("Word", "Clue"), ("fig", "x" * 99_000), *[MERGED] * 1400), "128 MB"),
    ],
)
def test_a_refusal_names_the_cause(read, body, cause):
    with pytest.raises(GamesError, match=cause):
        read(body())


@pytest.mark.parametrize(
    "name, content, advice",
    [
        ("a.doc", OLE, "old kind .* save it as .docx"),
        ("a.docx", OLE + "WordDocument\0".encode("utf-16-le"), "old kind"),
        ("a.docx", OLE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
        ("a.docx", b"PK\x03\x04cut short", "not a Word file"),
        ("download", b"%PDF-1.7\n\xe2\xe3", "is a PDF. Copy"),
        ("a.pages", {"Index/Document.iwa": ""}, "Pages, export it to Word"),
        ("a.txt", b"\x89PNG\r\n", "is a picture. Type"),
        ("a.heic", b"", "is a picture"),
        ("download", {"words.csv": "fig"}, "zip archive"),
        ("a.xlsx", b"PK\x03\x04", "Save it as CSV"),
    ],
)
def test_another_kind_of_file_is_named_with_what_to_do(zipped, name, content, advice):
    with pytest.raises(GamesError, match=advice):
        preview(zipped(content) if isinstance(content, dict) else content, name)
