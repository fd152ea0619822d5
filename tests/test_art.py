from unittest.mock import Mock

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from conftest import fingerprint_of
from puzzlemill import bundled
from puzzlemill.config.load import parse_config
from puzzlemill.edition.plan import plan_for
from puzzlemill.errors import InputError
from puzzlemill.printing.marks import marks_on
from puzzlemill.products.book.section_art import BookArt
from puzzlemill.render.art import MOST_PIXELS, art_block, neutral_art, open_picture, own_picture, theme_art
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.pdf_pen import PdfPen


def drawn(path, arts):
    """Each on a page of its own, in a square from 10 to 50."""
    pen = PdfPen(60, 60, Fonts())
    for art in arts:
        art_block(art, 40).draw(pen, 10, 10)
        pen.end_page()
    path.write_bytes(pen.document())
    return path


def test_every_theme_has_six_drawings_that_fill_their_square_and_no_more(tmp_path):
    lists = [neutral_art(), *map(theme_art, bundled.themes())]
    assert min(len(set(drawings)) for drawings in lists) >= 6
    drawings = list(dict.fromkeys(drawing for drawings in lists for drawing in drawings))
    with pypdfium2.PdfDocument(drawn(tmp_path / "art.pdf", drawings)) as document:
        for drawing, page in zip(drawings, document, strict=True):
            marks = marks_on(page)
            left, bottom, right, top = marks.ink_box
            assert min(left, bottom) >= 9.9 and max(right, top) <= 50.1, drawing
            assert max(right - left, top - bottom) > 34 and marks.thinnest_line >= 0.75, drawing


def test_a_pdf_holds_repeated_art_once(tmp_path):
    Image.new("RGB", (40, 20), "red").save(tmp_path / "own.png")
    path = drawn(tmp_path / "art.pdf", [neutral_art()[0], own_picture(tmp_path / "own.png", "key")] * 3)
    forms = [form for page in pypdf.PdfReader(path).pages for form in page["/Resources"]["/XObject"].values()]
    assert len(forms) == 6 and len({form.idnum for form in forms}) == 2


@pytest.mark.parametrize("name", ["deep.png", "deep.tiff"])
def test_sixteen_bit_greys_keep_their_shade(tmp_path, name):
    Image.fromarray(np.full((4, 4), 0x4000, np.uint16)).save(tmp_path / name)
    assert open_picture(tmp_path / name, "key").getpixel((0, 0)) == 0x40


def test_a_picture_is_put_on_white_and_kept_to_a_printable_size(tmp_path):
    Image.new("RGBA", (MOST_PIXELS * 2, 8), (0, 0, 0, 0)).save(tmp_path / "clear.webp")
    assert open_picture(tmp_path / "clear.webp", "key").getpixel((0, 0)) == (255, 255, 255)
    assert own_picture(tmp_path / "clear.webp", "key").width == MOST_PIXELS
    (tmp_path / "text.png").write_text("not a picture")
    with pytest.raises(InputError, match=r"book\.pictures: text\.png is not a JPEG"):
        own_picture(tmp_path / "text.png", "book.pictures")


def test_pictures_shape_no_grid(mill):
    config = "puzzles: {count: 2%s}"
    before = mill.puzzles(config % "")
    assert mill.puzzles(config % ", pictures: Christmas") == before
    plain, pictured = (
        plan_for(parse_config((config % more).encode(), mill.folder / "c.yaml"), print)
        for more in ("", ", pictures: cats")
    )
    assert plain.sections[0].recipe == pictured.sections[0].recipe
    assert fingerprint_of(plain) == fingerprint_of(pictured)
    assert not (mill.folder / "out/earlier").exists()
    assert "did you mean 'christmas'" in mill.run(config % ", pictures: chrismas", status=2).err


def test_a_section_takes_its_own_pictures_then_the_books_then_its_themes(tmp_path):
    def art(book):
        text = f"puzzles: [{{theme: cats, pictures: dogs}}, {{theme: cats}}, {{count: 1}}]\nbook: {{{book}}}"
        plan = plan_for(parse_config(text.encode(), tmp_path / "c.yaml"), print)
        return [tuple(BookArt(plan.config).of_section(section.section(Mock(hide=()), 1))) for section in plan.sections]

    assert art("title: A") == [theme_art("dogs"), theme_art("cats"), ()]
    assert art("pictures: neutral") == [theme_art("dogs"), neutral_art(), neutral_art()]
