import pypdf
import pytest

from pdfs import pages_of, pieces_of
from puzzlemill.printing.printers import LETTER
from puzzlemill.render.blocks import Block, Type
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.looks import MODERN
from puzzlemill.render.pages import Document, Frame, Page, fill_columns
from puzzlemill.render.pdf_pen import PdfPen


@pytest.fixture
def path(tmp_path):
    return tmp_path / "drawn.pdf"


def finish(pen, path):
    pen.end_page()
    path.write_bytes(pen.document())


@pytest.mark.parametrize(("info", "kept"), [(None, {}), ({"Title": "Owls", "Author": ""}, {"/Title": "Owls"})])
def test_a_pdf_has_only_the_metadata_that_was_given(path, info, kept):
    finish(PdfPen(200, 200, Fonts(), info), path)
    assert dict(pypdf.PdfReader(path).metadata or {}) == kept


def test_text_in_several_fonts_and_subsets_reads_back(path):
    text = "Owl" + "".join(map(chr, range(0x400, 0x482))) + "".join(map(chr, range(0x48A, 0x500)))
    pen = PdfPen(2000, 200, Fonts())
    pen.text(10, 100, text, 7)
    finish(pen, path)
    assert pages_of(path) == [text]


def test_two_font_files_may_share_a_name(tmp_path):
    (tmp_path / "twin.ttf").write_bytes(MODERN.regular.read_bytes() + bytes(4))
    fonts = Fonts(MODERN.regular, tmp_path / "twin.ttf")
    assert fonts.runs("A", False)[0].font is not fonts.runs("A", True)[0].font


def test_each_bookmark_leads_to_its_own_page(path):
    pen = PdfPen(200, 200, Fonts(), {})
    for title in ("One", "Two"):
        pen.bookmark(title)
        pen.end_page()
    path.write_bytes(pen.document())
    reader = pypdf.PdfReader(path)
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline] == [
        ("One", 0),
        ("Two", 1),
    ]


def test_a_link_covers_the_area_that_was_given(path):
    pen = PdfPen(200, 200, Fonts(), {})
    pen.link(1, 10, 20, 30, 40)
    finish(pen, path)
    (link,) = pypdf.PdfReader(path).pages[0].annotations
    assert link.get_object()["/Rect"] == [10, 140, 40, 180]


def test_a_font_with_no_bold_file_is_thickened():
    fonts = Fonts(MODERN.regular)
    assert [fonts.runs("Owl", bold)[0].thickened for bold in (False, True)] == [False, True]


def test_a_heading_moves_to_the_next_column_with_its_text():
    text, heading = Block(10), Block(10, keep=True)
    assert fill_columns([text, heading, text], 0, 2, 20) == ([[text], [heading, text]], 3)


def test_a_paragraph_leaves_no_line_alone():
    lines = Type(Fonts(), 10).paragraph("owl " * 5, 10, 20)
    assert [line.keep for line in lines] == [True, False, False, True, False]


@pytest.mark.parametrize(("mirrored", "on_the_right"), [(True, [True, False]), (False, [True, True])])
def test_page_numbers_change_sides_only_in_a_bound_book(path, mirrored, on_the_right):
    document = Document(Frame(LETTER, 60, 40, 20), Type(Fonts(), 10), [Page(Block(0))] * 2)
    path.write_bytes(document.finished(None, is_bound=mirrored).pdf())
    assert [number.x > 300 for (number,) in pieces_of(path)] == on_the_right
