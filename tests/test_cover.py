import itertools

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from pdfs import inches_of, pages_of
from puzzlemill.config.book import BookSettings
from puzzlemill.kinds.hunt.view import rules
from puzzlemill.kinds.view import Heading, Scoring, View
from puzzlemill.printing import palette
from puzzlemill.printing.cover import preflight_cover
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.products.book.interior import Book, Chapter
from puzzlemill.products.cover.design import Design
from puzzlemill.products.cover.sheet import lay_out_cover
from puzzlemill.render.art import theme_art

PDF = "out/book.pdf"


@pytest.mark.parametrize(("count", "printer"), [(30, "kdp"), (120, "kdp"), (120, "lulu")])
@pytest.mark.slow
def test_the_cover(mill, count, printer):
    back = "Plenty of words to read. " * 60
    mill.run(
        f"puzzles: [{{count: {count}}}]\n"
        f"book: {{printer: {printer}, trim: 6x9, cover: {{colour: sunshine, back_text: {back}}}}}"
    )
    pages = len(pages_of(PDF))
    width = pages * 0.002252 if printer == "kdp" else pages / 444 + 0.06
    assert inches_of("out/cover.pdf") == pytest.approx((12.25 + width, 9.25), abs=1e-3)
    with pypdfium2.PdfDocument("out/cover.pdf") as document:
        picture = document[0].render(scale=200 / 72).to_pil()

    def colours(left, top, right, bottom):
        return len(picture.crop([round(200 * inches) for inches in (left, top, right, bottom)]).getcolors(1 << 20))

    assert colours(6.125 - 2.25, 9.125 - 1.45, 6.125 - 0.25, 9.125 - 0.25) == 1
    assert colours(6.125, 0, 6.125 + 0.06, 9.25) == colours(6.125 + width - 0.06, 0, 6.125 + width, 9.25) == 1
    assert (
        (colours(6.125, 0, 6.125 + width, 9.25) > 1) == (pages >= PRINTERS[printer].spine_text_from) == (count == 120)
    )


@pytest.mark.parametrize(("pixels", "warns"), [((600, 900), True), ((1900, 2800), False)])
def test_a_cover_picture(mill, pixels, warns):
    Image.new("RGBA", pixels, (200, 30, 30, 128)).save("front.png")
    assert ("dpi" in mill.run("book: {trim: 6x9, cover: {image: front.png}}").err) == warns
    (image,) = pypdf.PdfReader("out/cover.pdf").pages[0].images
    assert image.image.mode == "RGB"


def cover_of(path, pages=200, words=(), **keys):
    """Without making puzzles. Returns what preflight finds, and the warnings."""
    settings, warnings = BookSettings.model_validate({"trim": "6x9", "printer": "kdp", "cover": {}} | keys), []
    rows = tuple(map(tuple, ("PERS", "LATG", "SINE", "TERS")))
    how = rules(settings.wording(), 3)
    view = View(
        Heading(1, "", None, None, "Cats"),
        how,
        rows,
        rows,
        "",
        words,
        words,
        scoring=Scoring((), 1, (), ()),
        play="collect",
    )
    book = Book(settings, [Chapter("", [view] * 100, theme_art("cats"))])
    path.write_bytes(lay_out_cover(Design(book, settings.cover, [], warnings.append), pages).pdf())
    return preflight_cover(path, book.printer, settings.trim, pages, settings.paper), warnings


def front_of(path):
    with pypdfium2.PdfDocument(path) as document:
        page = document[0]
        return np.asarray(page.render(160 / 648, crop=(page.get_width() - 439, 9, 9, 9)).to_pil().convert("RGB"))


@pytest.mark.parametrize("layout", ["tiles", "banner", "frame", "photo"])
@pytest.mark.parametrize(("look", "trim"), [("classic", "5x8"), ("modern", "8.25x6"), ("playful", "letter")])
def test_every_layout_holds_all_its_words_within_the_rules(tmp_path, layout, look, trim):
    words = {"title": "The Big Book of Word Puzzles", "subtitle": "Hours of fun", "author": "Émilie Smythe"}
    keys = words | {"look": look, "trim": trim, "series": "Sundays", "volume": 12, "large_print": True}
    assert cover_of(tmp_path / "cover.pdf", cover={"layout": layout}, **keys) == ([], [])
    (text,) = pages_of(tmp_path / "cover.pdf")
    assert [said for said in (*words.values(), "Large print", "puzzles with answers") if said not in text] == []
    assert text.count("Sundays") == text.count("Volume 12") == 2  # the front and the spine


@pytest.mark.parametrize(("printer", "look"), [("kdp", "modern"), ("lulu", "playful"), ("kdp", "classic")])
def test_spine_type_keeps_its_size_and_its_accents_clear(tmp_path, printer, look):
    found = [
        cover_of(tmp_path / "cover.pdf", pages, title="ÅÉÎ Ẫ jigsaw", printer=printer, look=look)
        for pages in (96, 130, 200)
    ]
    assert [problems for problems, _ in found] == [[], [], []]
    assert "left plain" in found[0][1][0] and not found[-1][1]


@pytest.mark.parametrize(
    ("printer", "pages", "lettered"), [("kdp", 120, True), ("lulu", 120, False), ("lulu", 130, True)]
)
def test_lulus_clearance_needs_a_thicker_book_for_spine_text(tmp_path, printer, pages, lettered):
    # At Lulu, 120 pages leave 5.8 pt between the clearances: too little for 7 pt type with descenders.
    problems, warnings = cover_of(tmp_path / "cover.pdf", pages, title="Happy Days", printer=printer)
    assert problems == []
    assert any("left plain" in warning for warning in warnings) != lettered
    assert pages_of(tmp_path / "cover.pdf")[0].count("Happy Days") == (3 if lettered else 2)  # with the back and front


def test_text_reads_on_any_colour():
    for parts in itertools.product("0369cf", repeat=3):
        colours = palette.palette_for("#" + "".join(parts))
        assert palette.contrast(colours.text, colours.back) >= 4.5
        assert min(palette.contrast(colours.text, under) for under in (colours.ground, colours.pattern)) >= 3
        assert min(palette.contrast(colours.deep, under) for under in (colours.accent, *palette.HIGHLIGHTS)) >= 4.5


def test_a_colour_is_a_scheme_a_name_or_a_code(tmp_path):
    for colour, rgb in (("#C00000", (192, 0, 0)), ("Dark Green", (0, 100, 0)), ("navy", (0x1B, 0x2F, 0x5B))):
        cover_of(tmp_path / "cover.pdf", cover={"colour": colour, "layout": "banner"})
        assert tuple(front_of(tmp_path / "cover.pdf")[2, 2]) == pytest.approx(rgb, abs=1)
    with pytest.raises(ValueError, match="did you mean 'crimson'"):
        BookSettings(cover={"colour": "crimsen"})


def test_volumes_differ_as_thumbnails(tmp_path):
    def changed(**cover):
        for volume in (1, 2):
            cover_of(tmp_path / f"{volume}.pdf", volume=volume, cover=cover)
        return (front_of(tmp_path / "1.pdf") != front_of(tmp_path / "2.pdf")).any(axis=2).mean()

    assert changed() > 0.5
    assert 0.03 < changed(colour="teal") < 0.5


def test_a_cover_is_the_same_whatever_the_answers(tmp_path):
    cover_of(tmp_path / "1.pdf", words=["PLATE"])
    cover_of(tmp_path / "2.pdf", words=["STING"])
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()


@pytest.mark.parametrize("title_on_image", [True, False])
def test_a_picture_shows_and_keeps_the_badge(tmp_path, title_on_image):
    Image.fromarray(np.full((90, 60), 0x6400, np.uint16)).save(tmp_path / "grey.png")
    cover = {"image": str(tmp_path / "grey.png"), "title_on_image": title_on_image}
    assert cover_of(tmp_path / "cover.pdf", author="Ann Example", large_print=True, cover=cover)[0] == []
    assert (abs(front_of(tmp_path / "cover.pdf") - 100.0) < 4).all(axis=2).mean() > 0.8
    assert "Large print" in pages_of(tmp_path / "cover.pdf")[0]


def test_a_cover_that_fails_preflight_saves_nothing(mill, monkeypatch):
    monkeypatch.setattr("puzzlemill.products.cover.back.SAFE", 2)
    assert "cover.pdf failed preflight" in mill.run("book: {cover: true}", status=1).err
    assert mill.files() == {}


@pytest.mark.parametrize(
    ("book", "names"),
    [
        ("cover: {colour: black}", ["1-cover", "2-puzzle-1", "3-puzzle-3", "4-how-to-play", "5-answers"]),
        ("cover: false", ["1-title", "2-puzzle-1", "3-puzzle-3", "4-how-to-play", "5-answers"]),
        ("style: worksheet", ["1-puzzle-1", "2-puzzle-3", "3-answers"]),
    ],
)
def test_pictures_for_a_shop(mill, book, names):
    mill.run(f"puzzles: [{{count: 2}}, {{shape: heart}}]\nbook: {{trim: 6x9, {book}}}\nexport: [listing]")
    *paths, words = sorted((mill.folder / "out/listing").iterdir())
    assert words.name == "description.txt"
    assert [path.name for path in paths] == [f"{name}.jpg" for name in names]
    assert len({path.read_bytes() for path in paths}) == len(paths)
    for path in paths:
        with Image.open(path) as picture:
            assert picture.size == (2000, 3000)
            assert (max(picture.getpixel((5, 5))) < 40) == ("cover" in path.name)


@pytest.mark.parametrize(("config", "said"), [("seed: 1", "add `book:"), ("book:\nnightly:", "nightly page")])
def test_a_listing_needs_a_book(mill, config, said):
    assert said in mill.run(f"{config}\nexport: [listing]", status=2).err
