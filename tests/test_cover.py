import pypdf
import pypdfium2
import pytest
from PIL import Image

from pdfs import inches_of, pages_of
from puzzlemill.printing.printers import PRINTERS

PDF = "out/book.pdf"


@pytest.mark.parametrize(("count", "printer"), [(30, "kdp"), (80, "kdp"), (80, "lulu")])
def test_the_cover(mill, count, printer):
    back = "Plenty of words to read. " * 60
    mill.run(
        f"puzzles: [{{count: {count}}}]\n"
        f"book: {{printer: {printer}, trim: 6x9, cover: {{colour: sunshine, back_text: {back}}}}}"
    )
    pages = len(pages_of(PDF))
    spine = pages * 0.002252 if printer == "kdp" else pages / 444 + 0.06
    assert inches_of("out/cover.pdf") == pytest.approx((12.25 + spine, 9.25), abs=1e-3)
    with pypdfium2.PdfDocument("out/cover.pdf") as document:
        picture = document[0].render(scale=200 / 72).to_pil()

    def colours(left, top, right, bottom):
        return len(picture.crop([round(200 * inches) for inches in (left, top, right, bottom)]).getcolors(1 << 20))

    assert colours(6.125 - 2.25, 9.125 - 1.45, 6.125 - 0.25, 9.125 - 0.25) == 1
    assert colours(6.125, 0, 6.125 + 0.06, 9.25) == colours(6.125 + spine - 0.06, 0, 6.125 + spine, 9.25) == 1
    assert (colours(6.125, 0, 6.125 + spine, 9.25) > 1) == (pages >= PRINTERS[printer].spine_text_from) == (count == 80)


@pytest.mark.parametrize(("pixels", "warns"), [((600, 900), True), ((1900, 2800), False)])
def test_a_cover_picture(mill, pixels, warns):
    Image.new("RGBA", pixels, (200, 30, 30, 128)).save("front.png")
    assert ("dpi" in mill.run("book: {trim: 6x9, cover: {image: front.png}}").err) == warns
    (image,) = pypdf.PdfReader("out/cover.pdf").pages[0].images
    assert image.image.mode == "RGB"
