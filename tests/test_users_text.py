"""What a user typed comes out as typed, and never as markup, in a book, its exports and worksheets."""

import json
import xml.etree.ElementTree as ET
from html.parser import HTMLParser

from pdfs import pages_of

ODD = "<u>&amp;{0}%s(\\"
SECTIONS = [
    {"title": ODD + "hunt", "hide": [{"garden": ODD + "clue"}, "owl"], "hints": "clues"},
    {"title": ODD + "trails", "kind": "trails", "theme": "ocean", "theme_name": ODD + "theme"},
    {"title": ODD + "rebuild", "kind": "rebuild"},
]
BOOK = {name: ODD + name for name in ("title", "subtitle", "series", "about_author", "other_volumes")} | {
    "back_pages": [{"title": ODD + "heading", "text": ODD + "text"}],
    "hint_pages": True,
    "cover": {"back_text": ODD + "back"},
}


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def printed(path):
    """Without spaces or case, as headings are set in capitals and lines break."""
    return "".join("".join(pages_of(path)).lower().split())


def test_in_a_book_of_every_kind(mill):
    mill.run(json.dumps({"puzzles": SECTIONS, "book": BOOK, "export": ["svg", "site"]}))
    inside, cover = printed("out/book.pdf"), printed("out/cover.pdf")
    names = ["title", "subtitle", "about_author", "other_volumes", "heading", "text", "clue", "theme", "rebuild"]
    assert [name for name in names if ODD + name not in inside] == []
    assert [name for name in ("title", "series", "back") if ODD + name not in cover] == []
    pages = [Page(data) for name, data in mill.files().items() if name.endswith(".html")]
    pictures = [ET.fromstring(data) for name, data in mill.files().items() if name.endswith(".svg")]
    assert (len(pages), len(pictures)) == (6, 6)
    assert all("u" not in page.tags and ODD in page.text for page in pages)
    assert all(not svg.findall(".//{*}u") and ODD in "".join(svg.itertext()) for svg in pictures)


def test_a_groups_heading_on_worksheets_and_their_key(mill):
    mill.write("term.csv", f"Week,Word\n{ODD}one,owl\n{ODD}one,hen\n../../two,fox\n../../two,cub\n")
    mill("worksheet", "term.csv", "--versions", 2, "--out", "sheets/term")
    files = sorted(mill.folder.rglob("*.pdf"))
    assert {path.parent for path in files} == {mill.folder / "sheets/term"}
    assert all(ODD + "one" in printed(path) and "../../two" in printed(path) for path in files)
