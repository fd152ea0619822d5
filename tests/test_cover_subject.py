"""A cover and a shop's listing show what their own book holds."""

import io
import json

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from pdfs import inches_of, pages_of
from puzzlemill import bundled
from puzzlemill.config.book import BookSettings
from puzzlemill.config.translations import default_labels
from puzzlemill.kinds.hunt.view import rules
from puzzlemill.kinds.view import Heading, Prompt, View
from puzzlemill.products.book.interior import Book, Chapter
from puzzlemill.products.cover.design import Design
from puzzlemill.products.cover.sample import sample_of
from puzzlemill.products.cover.sheet import lay_out_cover, lay_out_front_alone
from puzzlemill.products.exports import blurb, listing
from puzzlemill.products.subject import Subject, telling_words
from puzzlemill.render.art import in_colour, theme_art
from puzzlemill.words.topics import topic_themes

PLAYS = ("collect", "cover", "fill", "lines")


def view_of(settings, number=1, hidden=(), play="collect", **more):
    heading, rows = Heading(number, "", None, None, "", title=f"Title {number}"), (("A", "B"), ("C", "D"))
    return View(heading, rules(settings.wording(), 3), rows, rows, "", hidden, hidden, play=play, **more)


def design_of(themes=(), language="en", book=None, **view):
    settings = BookSettings.model_validate({"cover": {}} | (book or {})).in_language(language, "Words")
    chapters = [Chapter("", [view_of(settings, **view)])]
    return Design(Book(settings, chapters), settings.cover, (), print, Subject(themes, language=language))


def picture_of(pages):
    with pypdfium2.PdfDocument(io.BytesIO(pages.pdf())) as document:
        return np.asarray(document[0].render().to_pil().convert("RGB"))


def test_every_theme_has_drawings_in_colour():
    for theme in {"neutral", *bundled.themes(), *topic_themes()}:
        assert all(" rg " in in_colour(drawing) for drawing in theme_art(theme)), theme


def test_a_book_with_no_pictures_shows_its_topics_theme_in_colour_in_both_pens():
    pages = lay_out_front_alone(design_of(["halloween"]))
    red, green, blue = np.moveaxis(picture_of(pages).astype(int), 2, 0)
    assert ((red == 255) & (abs(green - 0x82) < 3) & (abs(blue - 0x57) < 3)).mean() > 0.02  # the pumpkin
    assert 'fill="#ff8257"' in pages.svg(1)


@pytest.mark.parametrize("language", ["en", *bundled.OTHER_LANGUAGES])
@pytest.mark.parametrize("play", PLAYS)
def test_a_sample_is_all_words_of_its_subject_and_language(language, play):
    ((_, sample),) = design_of(["garden"], language, play=play).samples
    assert set(sample.words) <= set(telling_words("garden", language, False))
    assert sorted("".join(sample.words)) == sorted(letter for row in sample.rows for letter in row)
    ((_, plain),) = design_of([], language, play=play).samples
    spare = default_labels(language).get("cover_words") or BookSettings().labels.cover_words
    assert all(word in spare.upper().replace("É", "E") for word in plain.words)


def test_a_sample_shows_no_word_that_a_puzzle_asks_for_unless_the_page_prints_it():
    words = design_of(["garden"]).samples[0].sample.words
    assert not set(words) & set(design_of(["garden"], hidden=words).samples[0].sample.words)
    assert design_of(["garden"], hidden=words, prompts=[Prompt("", bank=words)]).samples[0].sample.words == words


def test_a_sample_traces_a_word_across_rows_and_holds_no_blocked_one():
    words = ["PLANT", "ROSES", "TULIP", "DAISY", "POSE", "LOAN", "PLOT", "TONS"]
    sample = sample_of("collect", words, [], [])
    (path,) = sample.traced
    traced = "".join(sample.rows[row][column] for row, column in path)
    assert traced in words and len({row for row, _ in path}) > 1
    assert "PLANT" in sample.words and "PLANT" not in sample_of("collect", words, [], ["ANT"]).words
    assert sample_of("collect", words[:2], [], []) is None


@pytest.mark.parametrize("pixels", [(300, 400), (400, 300), (300, 300)])
def test_a_photo_is_large_and_whole_and_nothing_crosses_it(tmp_path, pixels):
    Image.new("RGB", pixels, (0, 0, 250)).save(tmp_path / "photo.png")
    cover = {"layout": "photo", "badges": False, "image": str(tmp_path / "photo.png")}
    design = design_of(book={"title": "Happy Birthday, Margaret", "subtitle": "All about you", "cover": cover})
    is_photo = (abs(picture_of(lay_out_front_alone(design)).astype(int) - (0, 0, 250)) < 6).all(axis=2)
    down, across = np.nonzero(is_photo)
    assert is_photo[down.min() + 1 : down.max(), across.min() + 1 : across.max()].all()
    assert np.ptp(across) / np.ptp(down) == pytest.approx(pixels[0] / pixels[1], abs=0.01)
    assert is_photo.mean() > 0.44
    assert len(lay_out_cover(design, 40)) == 1


@pytest.mark.slow
def test_the_back_explains_each_kind_and_a_front_can_be_printed_alone(mill):
    mill.run(
        "puzzles: [{kind: search, topics: birds}, {kind: search, topics: birds}, {count: 1}]\n"
        "book: {trim: a4, cover: {front_alone: true}}\nexport: [listing]"
    )
    (back,) = pages_of("out/cover.pdf")
    assert back.index("Word search: Find each word") < back.index("Word hunt: Find as many")
    assert inches_of("out/front.pdf") == inches_of("out/book.pdf")
    assert "Fluent Emoji" in " ".join(pages_of("out/book.pdf")[:2])
    text = (mill.folder / "out/listing/description.txt").read_text(encoding="utf-8")
    assert "3 puzzles with answers" in text and "Themes: Birds" in text and "\nbirds word search\n" in text


def test_a_book_with_no_drawings_has_no_notice_for_them(mill):
    mill.run("book: {}")
    assert "Fluent Emoji" not in " ".join(pages_of("out/book.pdf"))


def test_the_shops_words_keep_within_kdps_limits():
    labels = {"listing_general": ", ".join(["long " * 11, *(f"phrase {at}" for at in range(9))])}
    book = BookSettings.model_validate({"large_print": True, "cover": {"back_text": "Hours of fun. " * 340}})
    views, subject = [view_of(book, number) for number in range(1, 200)], Subject(["cats"])
    described = blurb.description(book, views, subject)
    assert 3900 < len(described) <= 4000 and described.endswith("at every step.")
    keywords = blurb.keywords(BookSettings.model_validate({"labels": labels}), views, subject)
    assert keywords == ["cats puzzle book", "cats word hunt", *(f"phrase {at}" for at in range(5))]


def test_a_sample_page_is_the_one_most_on_the_subject():
    book = BookSettings()
    views = [view_of(book, at, hidden) for at, hidden in enumerate((["LIST"], ["SANTA", "TREE"], ["TREE"]), 1)]
    anchors = {f"{name} {at}": at for name in ("puzzle", "answer") for at in (1, 2, 3)}
    assert list(listing.sample_pages([views], anchors, ["SANTA", "TREE", "LIST"])) == ["puzzle-2", "answers"]


@pytest.mark.parametrize(
    ("puzzles", "printer", "is_told"),
    [
        ("{topics: birds, kind: search, count: 22}", "kdp", True),
        ("{count: 22}", "kdp", True),
        ("{topics: birds, kind: search}", "home", False),
        (", ".join(["{kind: search, size: 8x8, hide: [otter, badger, stoat, weasel]}"] * 11), "kdp", False),
    ],
)
def test_a_kdp_book_with_bundled_text_is_told_to_declare_it(mill, puzzles, printer, is_told):
    config = f"puzzles: [{puzzles}]\nbook: {{printer: {printer}, trim: letter}}"
    assert ("written by AI" in mill.run(config).out) == is_told
    assert bool(json.loads(mill.run(config, "--json").out)["batches"][0]["reminders"]) == is_told
