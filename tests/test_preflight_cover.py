from pathlib import Path

import pypdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from puzzlemill.printing.cover import preflight_cover
from puzzlemill.printing.printers import PRINTERS, Trim
from puzzlemill.render.fonts import Fonts

FOLD = 441  # between the back and the spine


def problems(spoil=None, printer="kdp", pages=200, spine_text="", spine_size=10, paper="white"):
    """What is wrong with a 6x9 cover that was drawn for white paper."""
    spine, font = PRINTERS[printer].spine(pages, "white") * 72, Fonts().main.fontName
    canvas = Canvas("drawn.pdf", (2 * FOLD + spine, 666), initialFontName=font)
    canvas.rect(0, 0, 1000, 666, stroke=0, fill=1)
    canvas.setFillGray(1)
    canvas.drawString(50, 50, "Beside the barcode")
    canvas.drawString(300, 120, "Above the barcode")
    canvas.drawString(600, 400, "Front")
    canvas.saveState()
    canvas.translate(FOLD + spine / 2, 333)
    canvas.rotate(-90)
    canvas.setFontSize(spine_size)
    canvas.drawCentredString(0, -spine_size / 3, spine_text)
    canvas.restoreState()
    if spoil:
        spoil(canvas)
    canvas.save()
    writer = pypdf.PdfWriter(clone_from="drawn.pdf")
    writer.metadata = None
    writer.write("cover.pdf")
    return preflight_cover(Path("cover.pdf"), PRINTERS[printer], Trim(6, 9), pages, paper)


@pytest.mark.parametrize(
    "options",
    [
        {"pages": 78},
        {"spine_text": "ELAN", "spine_size": 30},
        {"spine_text": "ELAN", "spine_size": 24, "printer": "lulu"},
    ],
)
def test_a_good_cover_passes(mill, options):
    assert problems(**options) == []


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"paper": "cream"}, "need 12.750 x 9.250"),
        ({"spoil": lambda canvas: (canvas.showPage(), canvas.showPage())}, "a cover is one"),
        ({"spoil": lambda canvas: canvas.setFont("Helvetica", 11)}, "Helvetica is not embedded"),
        ({"spoil": lambda canvas: canvas.setFillAlpha(0.5)}, "transparency"),
        ({"spoil": lambda canvas: canvas.textAnnotation("Note", (9, 9, 20, 20))}, "annotations"),
        ({"spoil": lambda canvas: canvas.drawString(20, 300, "Edge")}, "back: text is 0.16"),
        ({"spoil": lambda canvas: canvas.drawString(600, 635, "High")}, "front: text is 0.1"),
        ({"spoil": lambda canvas: canvas.drawString(600, 20, "Low")}, "from its bottom edge"),
        ({"spoil": lambda canvas: canvas.drawString(870, 300, "Edge")}, "from its right edge"),
        ({"spoil": lambda canvas: canvas.drawString(270, 100, "Price")}, "barcode"),
        ({"spine_text": "ELAN", "spine_size": 6}, "6 pt type"),
        ({"spine_text": "ELAN", "pages": 78}, "needs 80 pages"),
        ({"spine_text": "ELAN", "pages": 80, "printer": "lulu"}, "needs 81 pages"),
        ({"spine_text": "ÉLAN", "spine_size": 30}, "right edge, and must keep 0.0625"),
        ({"spine_text": "ÉLAN", "spine_size": 24, "printer": "lulu"}, "right edge, and must keep 0.125"),
    ],
)
def test_each_fault_is_named(mill, options, told):
    (problem,) = problems(**options)
    assert told in problem


def test_the_command_fits_a_cover_to_its_interior(mill):
    problems(pages=200)
    for name, pages in (("book.pdf", 200), ("thin.pdf", 100)):
        writer = pypdf.PdfWriter()
        for _ in range(pages):
            writer.add_blank_page(441, 666)  # 6x9 with bleed
        writer.write(name)
    command = "preflight", "cover.pdf", "--printer", "kdp", "--cover-of"
    assert "keeps the published rules" in mill(*command, "book.pdf").out
    assert "100 white pages of 6x9" in mill(*command, "thin.pdf", status=1).out
    assert "add --cover-of" in mill(*command[:-1], status=1).err
    assert "Is it the interior?" in mill(*command, "cover.pdf", status=2).err
    assert "for the interior" in mill(*command, "book.pdf", "--large-print", status=2).err
