import struct
from pathlib import Path

import pypdf
import pytest
from fontTools.ttLib.sfnt import calcChecksum
from PIL import Image
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlemill.printing.printers import PRINTERS
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.looks import MODERN


def make(spoil=None, pages=24, size=(432, 648), on=3, blank=()):
    """A good interior for KDP, with one page spoilt."""
    font = Fonts().main.fontName
    canvas = Canvas("drawn.pdf", size, initialFontName=font)
    for number in range(1, pages + 1):
        if number in blank:
            canvas.showPage()
            continue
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
    monkeypatch.setattr("puzzlemill.render.pages.HAIRLINE", 0.2)
    assert "line width" in mill.run("book:", status=1).err
    assert mill.files() == {}


def sharp_turn(join):
    """A thick line that turns back 25 pt from the outer edge. A mitre's spike reaches 9.5 pt further."""

    def draw(canvas):
        canvas.setLineWidth(6)
        canvas.setLineJoin(join)
        path = canvas.beginPath()
        path.moveTo(347, 100)
        path.lineTo(407, 120)
        path.lineTo(347, 140)
        canvas.drawPath(path)

    return draw


def cropped_picture(canvas):
    path = canvas.beginPath()
    path.rect(100, 100, 50, 50)
    canvas.clipPath(path, stroke=0)
    canvas.drawImage(ImageReader(Image.new("L", (2, 2))), 0, 0, 432, 648)


@pytest.mark.parametrize(
    "draw", [sharp_turn(join=1), cropped_picture, lambda canvas: canvas.bezier(300, 99, 425, 99, 425, 200, 300, 200)]
)
def test_only_real_ink_counts_against_a_margin(mill, draw):
    make(draw)
    assert "keeps the published rules" in mill("preflight", "book.pdf", "--printer", "kdp").out


@pytest.mark.parametrize(
    ("draw", "told"),
    [
        (sharp_turn(join=0), "outside margin is 0.21"),
        (lambda canvas: canvas.rect(9, 99, 50, 50, stroke=0, fill=1), "inside margin is 0.125"),
        (lambda canvas: canvas.rect(99, 9, 50, 50, stroke=0, fill=1), "bottom margin is 0.125"),
        (lambda canvas: canvas.rect(99, 594, 50, 50, stroke=0, fill=1), "top margin is 0.056"),
        (lambda canvas: canvas.drawString(99, -50, "Off the page"), "bottom margin is 0.000"),
    ],
)
def test_a_margin_is_measured_to_the_ink(mill, draw, told):
    make(draw)
    (line,) = mill("preflight", "book.pdf", "--printer", "kdp", status=1).out.splitlines()
    assert told in line


@pytest.mark.parametrize(
    ("trim", "look"),
    [("6x9", "modern"), ("5.5x8.5", "modern"), ("5.5x8.5", "playful"), ("letter", "classic"), ("a4", "modern")],
)
@pytest.mark.slow
def test_a_book_can_be_made_on_every_lulu_trim(mill, trim, look):
    book = f"printer: lulu, trim: {trim}, look: {look}, cover: true"
    mill.run(f"puzzles: [{{count: 15}}, {{count: 15}}]\nbook: {{{book}}}")
    for files in (["out/book.pdf"], ["out/cover.pdf", "--cover-of", "out/book.pdf"]):
        assert "keeps the published rules" in mill("preflight", *files, "--printer", "lulu").out


def test_lulus_gutter_widens_with_the_book():
    counts = 32, 150, 151, 400, 401, 600, 601
    assert [PRINTERS["lulu"].gutter(pages) for pages in counts] == [0.7, 0.7, 1, 1, 1.125, 1.125, 1.25]


def test_lulus_bleed_is_on_all_four_edges(mill):
    make(pages=32, size=(450, 666))
    mill("preflight", "book.pdf", "--printer", "lulu")
    make(lambda canvas: canvas.drawString(55, 99, "Gutter"), pages=32, size=(450, 666))
    assert "must be 0.825" in mill("preflight", "book.pdf", "--printer", "lulu", status=1).out
    make(pages=32, size=(441, 666))
    assert "not a trim" in mill("preflight", "book.pdf", "--printer", "lulu", status=1).out


@pytest.mark.parametrize(("grey", "advised"), [(0.89, True), (0.8, False)])
def test_advice_is_given_and_fails_nothing(mill, grey, advised):
    make(lambda canvas: (canvas.setFillGray(grey), canvas.rect(99, 99, 50, 50, stroke=0, fill=1)), pages=32)
    assert ("1 page, from page 3" in mill("preflight", "book.pdf", "--printer", "lulu").err) == advised
    assert mill("preflight", "book.pdf", "--printer", "kdp").err == ""


@pytest.mark.parametrize("printer", PRINTERS)
def test_a_file_of_empty_pages_fails(mill, printer):
    make(pages=40, blank=range(1, 41))
    assert "every page is blank" in mill("preflight", "book.pdf", "--printer", printer, status=1).out


def test_kdp_limits_blank_pages(mill):
    make(pages=32, blank=[5, 6, *range(23, 33)])
    mill("preflight", "book.pdf", "--printer", "kdp")
    make(pages=32, blank=[5, 6, 7, *range(22, 33)])
    assert mill("preflight", "book.pdf", "--printer", "kdp", status=1).out.splitlines() == [
        "The file: blank pages: 5 to 7 are blank, and kdp takes at most 2 in a row.",
        "The file: blank pages: 22 to 32 are blank, and kdp takes at most 10 at the end.",
    ]
    mill("preflight", "book.pdf", "--printer", "lulu")


def overwrite(stream, start):
    """Damage some of a stream's bytes in the saved file."""
    data, stored = Path("book.pdf").read_bytes(), StreamObject.get_data(stream)
    at = data.index(stored) + start % len(stored)
    Path("book.pdf").write_bytes(data[:at] + b"A" * 8 + data[at + 8 :])


@pytest.mark.parametrize("start", [0, 40, -12])
def test_a_page_with_damaged_bytes_fails(mill, start):
    writer = make(lambda canvas: canvas.drawString(100, 100, "Only here"))
    overwrite(writer.pages[2]["/Contents"], start)
    (line,) = mill("preflight", "book.pdf", "--printer", "kdp", status=1).out.splitlines()
    assert "Page 3: damage" in line


@pytest.mark.parametrize("kind", ["/Font", "/XObject"])
def test_a_page_that_has_lost_its_fonts_or_pictures_fails(mill, kind):
    writer = make(lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (2, 2))), 99, 99))
    del writer.pages[2]["/Resources"][kind]
    writer.write("book.pdf")
    assert "Page 3: damage" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_text_that_reads_like_pdf_is_no_damage(mill):
    make(lambda canvas: canvas.drawString(99, 99, "Either/or Do it, /Lost 12 Tf"))
    mill("preflight", "book.pdf", "--printer", "kdp")


def test_a_damaged_picture_fails(mill):
    writer = make(lambda canvas: canvas.drawImage(ImageReader(Image.linear_gradient("L")), 99, 99))
    (picture,) = writer.pages[2]["/Resources"]["/XObject"].values()
    overwrite(picture.get_object(), 40)
    assert "Page 3: damage: a picture" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_a_damaged_embedded_font_fails(mill):
    (font,) = make().pages[0]["/Resources"]["/Font"].values()
    overwrite(font.get_object()["/FontDescriptor"]["/FontFile2"], 400)
    assert "Page 1: damage: the font" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_a_page_of_nonsense_fails(mill):
    writer = make()
    writer.pages[2]["/Contents"].pop("/Filter")
    writer.write("book.pdf")
    assert "Page 3: damage" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_a_page_whose_contents_are_lost_fails(mill):
    number = make().pages[2].raw_get("/Contents").idnum
    data = Path("book.pdf").read_bytes()
    mill.write("book.pdf", data.replace(b"\n%d 0 obj" % number, b"\n" + b" " * len(b"%d 0 obj" % number)))
    assert "Page 3: damage" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


def test_aes_256_is_named_as_encryption(mill):
    make()
    # Written out, since pypdf cannot encrypt this way without another package.
    keys = b" ".join(b"/%s <%s>" % (name, b"ab" * 48) for name in (b"O", b"U", b"OE", b"UE", b"Perms"))
    lock = b"/Encrypt << /Filter /Standard /V 5 /R 6 /Length 256 /P -4 /CF << /StdCF << /CFM /AESV3 >> >> %s >>" % keys
    mill.write("book.pdf", Path("book.pdf").read_bytes().replace(b"trailer\n<<", b"trailer\n<< " + lock))
    assert "it is encrypted" in mill("preflight", "book.pdf", "--printer", "kdp", status=1).out


@pytest.mark.parametrize(
    ("table", "byte"), [(b"glyf", 0xFF), (b"glyf", 0), (b"loca", 0), (b"hmtx", 0), (b"hmtx", 0xFF), (b"maxp", 0)]
)
def test_a_font_with_a_corrupt_table_is_refused_by_name(mill, table, byte):
    data = bytearray(MODERN.regular.read_bytes())
    start, length = struct.unpack_from(">II", data, data.index(table) + 8)
    if table == b"maxp":  # only the count of glyphs
        start, length = start + 4, 1
    data[start : start + length] = bytes([byte]) * length
    # As a faulty program would write it, with a checksum that agrees.
    start, length = struct.unpack_from(">II", data, data.index(table) + 8)
    struct.pack_into(">I", data, data.index(table) + 4, calcChecksum(bytes(data[start : start + length])))
    mill.write("mine.ttf", bytes(data))
    assert "mine.ttf is not a TrueType or OpenType font" in mill.run("book: {font: mine.ttf}", status=2).err
