"""The three looks, and the art on a book's pages."""

from types import SimpleNamespace

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from pdfs import pages_of, pieces_of
from puzzlemill.products.book.pictures import art_by_puzzle, title_art
from puzzlemill.render.art import Picture, theme_art
from puzzlemill.render.blocks import Type
from puzzlemill.render.fonts import DISPLAY, Fonts
from puzzlemill.render.looks import CLASSIC, LOOKS, MODERN, PLAYFUL
from puzzlemill.render.pdf_pen import PdfPen

PDF = "out/book.pdf"
FAMILIES = {
    "classic": {"PTSerif", "DMSerifDisplay"},
    "modern": {"AtkinsonHyperlegible"},
    "playful": {"ABeeZee", "LilitaOne"},
}


def family(name):
    return name.split("+")[-1].split("-")[0]


def drawn(path, fonts, block):
    pen = PdfPen(400, 200, fonts)
    block.draw(pen, 0, 0)
    pen.end_page()
    path.write_bytes(pen.document())
    return path


def ink_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return np.asarray(document[0].render().to_pil().convert("L")) < 128


def art_on(page):
    return [operands[0] for operands, operator in page.get_contents().operations if operator == b"Do"]


def numbered(*numbers):
    return [SimpleNamespace(heading=SimpleNamespace(number=number)) for number in numbers]


@pytest.mark.slow
def test_each_look_has_its_own_fonts_and_art_that_costs_the_grid_nothing(mill):
    def run(look, pictures):
        mill.run(
            "puzzles: [{title: Owls, count: 2}, {title: Larks, count: 1}]\n"
            f"book: {{look: {look}, trim: 5x8, large_print: true, bonus_words: false, pictures: {pictures}}}"
        )
        return pieces_of(PDF), [art_on(page) for page in pypdf.PdfReader(PDF).pages]

    for look, families in FAMILIES.items():
        pieces, art = run(look, "birds")
        assert {family(piece.font) for page in pieces for piece in page} == families
        first = next(at for at, text in enumerate(pages_of(PDF)) if text.startswith("Puzzle 1 "))
        title, opener, one, two = art[0], *art[first - 1 : first + 2]
        assert len(title) > 1 and len(opener) > 1
        assert len(one) == len(two) == 1 and one != two
    plain, art = run("playful", "[]")
    assert not any(art)
    assert plain[first] == pieces[first]


@pytest.mark.parametrize("weight", [False, True, DISPLAY])
@pytest.mark.parametrize("look", LOOKS)
def test_a_zero_is_an_empty_ring_that_reads_back_as_a_zero(tmp_path, look, weight):
    fonts = Fonts(look=LOOKS[look])
    path = drawn(tmp_path / "zero.pdf", fonts, Type(fonts, 10).line("0", 150, weight))
    ink = ink_of(path)
    rows, columns = np.nonzero(ink)
    assert not ink[(rows.min() + rows.max()) // 2, (columns.min() + columns.max()) // 2]
    assert pages_of(path) == ["0"]


@pytest.mark.parametrize("weight", [True, DISPLAY])
def test_spaced_letters_are_as_wide_as_they_measure(tmp_path, weight):
    fonts, text = Fonts(look=PLAYFUL), "H" * 20
    ink = ink_of(drawn(tmp_path / "wide.pdf", fonts, Type(fonts, 10).line(text, 20, weight)))
    assert np.nonzero(ink)[1].max() == pytest.approx(fonts.width(text, 20, weight), abs=4)


@pytest.mark.parametrize(
    ("fonts", "text", "families"),
    [
        (Fonts(look=CLASSIC), "Owls", {"DMSerifDisplay"}),
        (Fonts(look=CLASSIC), "10 сов", {"PTSerif"}),
        (Fonts(look=PLAYFUL), "Erdő", {"ABeeZee", "NotoSans"}),
        (Fonts(MODERN.regular, look=CLASSIC), "Owls", {"AtkinsonHyperlegible"}),
    ],
)
def test_the_font_of_a_title(tmp_path, fonts, text, families):
    (pieces,) = pieces_of(drawn(tmp_path / "title.pdf", fonts, Type(fonts, 10).title(text, 20, 300, 100)))
    assert {family(piece.font) for piece in pieces} == families


def test_a_users_picture_prints_in_grey_at_400_dpi(tmp_path):
    picture = Picture.of("red.png", Image.new("RGB", (1200, 600), "red"))
    (vignette,) = art_by_puzzle([(numbered(1), [picture])])[1]
    (image,) = pypdf.PdfReader(drawn(tmp_path / "red.pdf", Fonts(), vignette(72))).pages[0].images
    assert (image.image.mode, image.image.size) == ("L", (400, 200))


def test_the_title_page_shows_every_chapter_before_a_second_picture_and_none_twice():
    birds, garden = theme_art("birds")[:2], theme_art("garden")[:1]
    art = art_by_puzzle([(numbered(1, 2), birds), (numbered(3), ()), (numbered(4), garden), (numbered(5), birds)])
    assert title_art(art, [1, 3, 4, 5]) == [art[1][0], art[4][0], art[1][1]]
