import pypdf
import pytest

from pdfs import pages_of
from puzzlemill.render.layout.fonts import _REGULAR, Fonts
from puzzlemill.render.layout.pen import Pen


@pytest.fixture
def path(tmp_path):
    return tmp_path / "drawn.pdf"


def finish(pen):
    pen.end_page()
    pen.save()


@pytest.mark.parametrize(("info", "kept"), [(None, {}), ({"Title": "Owls", "Author": ""}, {"/Title": "Owls"})])
def test_a_pdf_has_only_the_metadata_that_was_given(path, info, kept):
    finish(Pen(path, 200, 200, Fonts(), info))
    assert dict(pypdf.PdfReader(path).metadata or {}) == kept


def test_text_in_several_fonts_and_subsets_reads_back(path):
    text = "Owl" + "".join(map(chr, range(0x400, 0x482))) + "".join(map(chr, range(0x48A, 0x500)))
    pen = Pen(path, 2000, 200, Fonts())
    pen.text(10, 100, text, 7)
    finish(pen)
    assert pages_of(path) == [text]


def test_two_font_files_may_share_a_name(tmp_path):
    (tmp_path / "twin.ttf").write_bytes(_REGULAR.read_bytes() + bytes(4))
    fonts = Fonts(_REGULAR, tmp_path / "twin.ttf")
    assert fonts.runs("A", False)[0].font is not fonts.runs("A", True)[0].font


def test_each_bookmark_leads_to_its_own_page(path):
    pen = Pen(path, 200, 200, Fonts(), {})
    for title in ("One", "Two"):
        pen.bookmark(title)
        pen.end_page()
    pen.save()
    reader = pypdf.PdfReader(path)
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline] == [
        ("One", 0),
        ("Two", 1),
    ]
