import pypdf
import pytest
from PIL import Image
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlemill.printing.printers import PRINTERS
from puzzlemill.render.layout.fonts import Fonts


def make(spoil=None, pages=24, size=(432, 648), on=3):
    """A good interior for KDP, with one page spoilt."""
    font = Fonts().main.fontName
    canvas = Canvas("drawn.pdf", size, initialFontName=font)
    for number in range(1, pages + 1):
        canvas.setFont(font, 11)
        canvas.drawString(100, 300, "Text")
        canvas.line(100, 290, 200, 290)
        if number == on and spoil:
            spoil(canvas)
        canvas.showPage()
    canvas.save()
    writer = pypdf.PdfWriter(clone_from="drawn.pdf")
    writer.metadata = None
    writer.write("book.pdf")
    return writer


def scaled_text(canvas):
    canvas.scale(0.5, 0.5)
    canvas.drawString(300, 300, "Half size")


def thin_line_in_a_form(canvas):
    canvas.beginForm("part")
    canvas.line(400, 400, 420, 500)
    canvas.endForm()
    canvas.scale(0.5, 0.5)
    canvas.doForm("part")


def test_a_good_file_passes(mill):
    make(lambda canvas: canvas.drawString(28, 100, "Just inside the gutter"))
    assert "keeps the published rules" in mill("preflight", "book.pdf", "--printer", "KDP").out


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda canvas: canvas.drawString(22, 100, "Gutter"), "margins: the inside"),
        (lambda canvas: canvas.drawRightString(420, 100, "Edge"), "margins: the outside"),
        (lambda canvas: canvas.rect(100, 630, 20, 10), "margins: the top"),
        (lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (2, 2))), 100, 5, 20, 20), "margins: the bottom"),
        (lambda canvas: (canvas.setFontSize(6.5), canvas.drawString(100, 100, "Small")), "type size: it has 6.5 pt"),
        (scaled_text, "type size: it has 5.5 pt"),
        (lambda canvas: (canvas.setLineWidth(0.3), canvas.line(100, 100, 200, 100)), "line width: it has a 0.3 pt"),
        (thin_line_in_a_form, "line width: it has a 0.5 pt"),
        (lambda canvas: canvas.rect(100, 100, 90, 0.2, stroke=0, fill=1), "line width"),
        (lambda canvas: (canvas.setFillGray(0.96), canvas.rect(100, 100, 50, 50, stroke=0, fill=1)), "grey"),
        (lambda canvas: (canvas.setFillAlpha(0.5), canvas.drawString(100, 100, "Faint")), "transparency"),
        (lambda canvas: canvas.drawImage(ImageReader(Image.new("RGBA", (2, 2))), 99, 99, mask="auto"), "transparency"),
        (lambda canvas: (canvas.setStrokeAlpha(0.5), canvas.line(100, 100, 200, 100)), "transparency"),
        (lambda canvas: canvas.setBlendMode("Multiply"), "transparency"),
        (lambda canvas: canvas.textAnnotation("A note", (100, 100, 120, 120)), "annotations"),
    ],
)
def test_each_fault_is_named_with_its_page(mill, spoil, told):
    make(spoil)
    (line,) = mill("preflight", "book.pdf", "--printer", "kdp", status=1).out.splitlines()
    assert line.startswith(f"Page 3: {told}")


@pytest.mark.parametrize("printer", ["kdp", "home"])
def test_a_font_that_is_only_named_must_be_embedded_too(mill, printer):
    make(lambda canvas: canvas.setFont("Helvetica", 11))
    assert "fonts: Helvetica is not embedded" in mill("preflight", "book.pdf", "--printer", printer, status=1).out


def entries(**values):
    """A PDF dictionary, in which a string is a name."""
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(f"/{value}") if isinstance(value, str) else value
            for key, value in values.items()
        }
    )


def make_with_font(font):
    writer = make()
    writer.pages[2]["/Resources"]["/Font"][NameObject("/Extra")] = font
    writer.write("book.pdf")


def cid_font(**descriptor):
    part = entries(Subtype="CIDFontType2", BaseFont="Mincho", FontDescriptor=entries(**descriptor))
    return entries(Subtype="Type0", BaseFont="Mincho", Encoding="Identity-H", DescendantFonts=ArrayObject([part]))


def test_a_cid_font_is_embedded_only_if_its_descendant_is(mill):
    make_with_font(cid_font())
    assert "Page 3: fonts: Mincho is not embedded" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out
    make_with_font(cid_font(FontFile2=StreamObject()))
    mill("preflight", "book.pdf", "--printer", "kdp")


def test_a_type_3_font_needs_no_file(mill):
    make_with_font(entries(Subtype="Type3"))
    assert "keeps the published rules" in mill("preflight", "book.pdf", "--printer", "kdp").out


@pytest.mark.parametrize(
    ("options", "printer", "told"),
    [
        ({"pages": 22}, "kdp", "takes 24 to 828"),
        ({"pages": 25}, "kdp", "must be even"),
        ({"pages": 592, "size": (612, 792)}, "kdp", "takes 24 to 590"),
        ({}, "lulu", "takes 32 to 800"),
        ({"size": (400, 600)}, "kdp", "Page 1: size"),
        ({"spoil": lambda canvas: canvas.setPageSize((360, 576))}, "kdp", "size: it is 5x8"),
        ({"pages": 152, "spoil": lambda canvas: canvas.drawString(30, 99, "Gutter")}, "kdp", "must be 0.5"),
        (
            {"on": 4, "spoil": lambda canvas: canvas.drawRightString(410, 99, "Gutter")},
            "kdp",
            "Page 4: margins: the inside",
        ),
    ],
)
def test_size_and_page_count(mill, options, printer, told):
    make(**options)
    assert told in mill("preflight", "book.pdf", "--printer", printer, status=1).out


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda writer: writer.add_metadata({"/Author": "anonymous"}), "metadata: it has Author"),
        (lambda writer: writer.add_outline_item(title="Start", page_number=0), "bookmarks"),
        (lambda writer: writer.root_object.update(entries(Metadata=StreamObject())), "metadata: it has XMP"),
        (lambda writer: writer.encrypt("secret"), "encryption"),
    ],
)
def test_what_kdp_refuses_in_the_file(mill, spoil, told):
    writer = make()
    spoil(writer)
    writer.write("book.pdf")
    assert told in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_bleed_lets_pictures_but_not_text_run_off(mill):
    make(lambda canvas: canvas.rect(0, 0, 441, 50, stroke=0, fill=1), size=(441, 666))
    mill("preflight", "book.pdf", "--printer", "kdp")
    make(lambda canvas: canvas.drawString(100, 20, "Low"), size=(441, 666))
    assert "must be 0.375" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_cream_paper_allows_fewer_pages(mill):
    make(pages=2, size=(612, 792))
    assert "takes 24 to 550" in mill("preflight", "book.pdf", "--printer", "kdp", "--paper", "cream", status=1).out


def test_the_gutter_widens_only_after_150_pages():
    assert [PRINTERS["kdp"].gutter(pages) for pages in (150, 151)] == [0.375, 0.5]


def test_a_rotated_page_is_measured_as_it_is_shown(mill):
    writer = make(lambda canvas: canvas.drawString(200, 5, "Low"))
    writer.pages[2].rotate(180)
    writer.write("book.pdf")
    assert "Page 3: margins: the top" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


@pytest.mark.parametrize(("pages", "told"), [(50, "50 problems."), (52, "52 problems, the first 50 shown.")])
def test_fifty_problems_are_shown(mill, pages, told):
    make(pages=pages)
    result = mill("preflight", "book.pdf", "--printer", "kdp", "--large-print", status=1)
    assert (len(result.out.splitlines()), result.err) == (50, f"book.pdf: {told}\n")


def test_large_print_and_bad_files(mill):
    make()
    assert "smallest allowed is 16" in mill("preflight", "book.pdf", "--printer", "kdp", "--large-print", status=1).out
    mill.write("book.pdf", "no PDF")
    assert "not a PDF" in mill("preflight", "book.pdf", "--printer", "kdp", status=2).err


def test_a_run_saves_no_book_that_fails(mill, monkeypatch):
    monkeypatch.setattr("puzzlemill.render.layout.pages.HAIRLINE", 0.2)
    assert "line width" in mill.run("book:", status=1).err
    assert mill.files() == {}
