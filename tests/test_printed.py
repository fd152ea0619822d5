"""Pages that are laid out and drawn in memory."""

import base64
import io
import shutil
import subprocess
import xml.etree.ElementTree as ET
from dataclasses import replace
from itertools import cycle, islice

import pypdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from browser import chromium, missing
from puzzlemill import load_config, run
from puzzlemill.edition.plan import plan_for
from puzzlemill.errors import InputError
from puzzlemill.products.files import Products
from puzzlemill.products.ghost.stage import GhostStage
from puzzlemill.products.slot.answers import Answers
from puzzlemill.products.slot.parts import Copy
from puzzlemill.products.slot.sheet import SlotSheet
from puzzlemill.render.svg_pen import SvgPen
from puzzlemill.report import Reporter
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import read_manifest

PUZZLES = [
    {"title": "Hunts", "count": 3, "difficulty": "easy"},
    {"title": "Birds", "count": 1, "kind": "trails", "theme": "birds", "size": "5x5"},
    {"title": "Rebuilds", "count": 1, "kind": "rebuild", "difficulty": "easy"},
]
BOOK = {"title": "Owls & Ωmega", "cover": True}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    run({"puzzles": PUZZLES, "book": BOOK}, folder)
    return folder


def opened(folder, **book):
    """The book's files and its contents, under other settings than it was made with."""
    products = Products(plan_for(load_config({"puzzles": PUZZLES, "book": BOOK | book}), print), Reporter(), folder)
    return products.book, products.contents_of(Edition.of(folder, read_manifest(folder)))


def printed_as(folder, **book):
    files, contents = opened(folder, **book)
    return files.printed(contents)


def said(svg):
    return ET.fromstring(svg).find("{*}desc").text


@pytest.mark.slow
def test_the_pages_in_memory_are_those_that_a_run_writes(made):
    printed = printed_as(made)
    assert {name: pages.pdf() for name, pages in printed.items()} == {
        name: (made / name).read_bytes() for name in ("book.pdf", "cover.pdf")
    }
    book, reader = printed["book.pdf"], pypdf.PdfReader(made / "book.pdf")
    assert (len(book), book.size, book.is_bound) == (len(reader.pages), (612, 792), True)
    assert not printed["cover.pdf"].is_bound
    assert [(mark.title, mark.page) for mark in book.bookmarks if mark.level == 0] == [
        (mark.title, reader.get_destination_page_number(mark) + 1) for mark in reader.outline if "/Title" in mark
    ]


def test_each_puzzle_and_answer_is_on_the_page_that_is_given(made):
    files, contents = opened(made)
    book = files.printed(contents)["book.pdf"]
    for number, (_, view) in enumerate(contents.puzzles(), 1):
        puzzle, answer = book.page_of_puzzle(number), book.anchors[f"answer {number}"]
        assert said(book.svg(puzzle)).startswith(f"Puzzle {number} ")
        assert f"Answer on page {answer}" in said(book.svg(puzzle))
        assert f"Puzzle {view.heading.number} " in said(book.svg(answer))
    assert book.page_of_puzzle(6) is None
    for number in (0, len(book) + 1):
        with pytest.raises(IndexError, match=f"no page {number}"):
            book.svg(number)


def test_a_book_too_short_for_its_printer_is_shown_but_not_written(made, tmp_path):
    files, contents = opened(made, printer="lulu")
    printed = files.printed(contents)
    assert "too short for" in str(printed.refusal)
    assert "Owls" in said(printed["cover.pdf"].svg(1))
    with pytest.raises(InputError, match="too short for"):
        files.write(tmp_path, files.config.book, contents)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_book_too_long_for_its_printer_draws_only_the_page_asked_for(made, monkeypatch):
    files, contents = opened(made, printer="kdp")
    (section, tally), hunts = contents.sections[0], list(islice(contents.records(), 3))
    records = [record | {"number": number} for number, record in enumerate(islice(cycle(hunts), 1000), 1)]
    drawn, text = [], SvgPen.text
    monkeypatch.setattr(SvgPen, "text", lambda pen, *given, **more: (drawn.append(given[2]), text(pen, *given, **more)))
    monkeypatch.delattr("puzzlemill.render.laid_out.PdfPen")
    printed = files.printed(
        replace(contents, sections=[(section, replace(tally, count=1000))], records=lambda: records)
    )
    assert "too long for" in str(printed.refusal)
    assert not drawn
    book = printed["book.pdf"]
    book.svg(book.page_of_puzzle(777))
    assert [line for line in drawn if line.startswith("Puzzle ")] == ["Puzzle 777"]


def test_each_step_reports_its_progress_and_can_be_cancelled(made, tmp_path):
    class CancelledError(Exception):
        pass

    files, contents = opened(made)
    reports = []
    pages = files.write(tmp_path, files.config.book, contents, lambda *report: reports.append(report))["pages"]
    last = [(step, 5, 5) for step in ("reading puzzles", "laying out puzzles", "laying out answers")]
    last.append(("drawing pages", pages, pages))
    assert [report for report in last if report not in reports] == []
    assert all(1 <= done <= total for _, done, total in reports)
    for unwanted, _, _ in last:

        def cancel(step, done, total, unwanted=unwanted):
            if (step, done) == (unwanted, 2):
                raise CancelledError

        (folder := tmp_path / unwanted).mkdir()
        with pytest.raises(CancelledError):
            files.write(folder, files.config.book, contents, cancel)
        assert not list(folder.iterdir())


def test_a_picture_that_is_edited_is_read_again(made, tmp_path):
    path, shown = tmp_path / "front.png", []
    for colour in ("red", "blue"):
        Image.new("RGB", (40, 60), colour).save(path)
        printed = printed_as(made, pictures=[str(path)], cover={"image": str(path)})
        shown.append([pages.svg(1) for pages in printed.values()])
    assert [before != after for before, after in zip(*shown, strict=True)] == [True, True]


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


def pictures(browser, pages, number, pdf):
    """A page as Chromium shows its SVG and as Poppler shows the PDF. PDFium would space a row of dots too widely."""
    if not shutil.which("pdftocairo"):
        missing("Poppler is not installed")
    command = ["pdftocairo", "-png", "-singlefile", "-r", "144", "-f", str(number), "-", "-"]
    from_pdf = Image.open(io.BytesIO(subprocess.check_output(command, input=pdf))).convert("RGB")
    address = "data:image/svg+xml;base64," + base64.b64encode(pages.svg(number).encode()).decode()
    shot = browser.execute_async_script(
        """const [address, drawn, width, height, done] = arguments, image = new Image();
        const canvas = Object.assign(document.createElement("canvas"), {width, height});
        image.onload = () => {
            canvas.getContext("2d").drawImage(image, 0, 0, ...drawn);
            done(canvas.toDataURL());
        };
        image.src = address;""",
        address,
        [side * 2 for side in pages.size],
        *from_pdf.size,
    )
    return Image.open(io.BytesIO(base64.b64decode(shot.partition(",")[2]))).convert("RGB"), from_pdf


def assert_alike(browser, pages, numbers):
    """Blurring hides the two programs' ways of smoothing an edge, but not a missing or misplaced mark."""
    pdf = pages.pdf()
    for number in numbers:
        blurred = (one.filter(ImageFilter.GaussianBlur(2)) for one in pictures(browser, pages, number, pdf))
        assert max(most for _, most in ImageChops.difference(*blurred).getextrema()) < 60, number


@pytest.mark.slow
@pytest.mark.parametrize(("look", "layout"), [("modern", "tiles"), ("classic", "frame"), ("playful", "banner")])
def test_a_books_svg_pages_look_like_its_pdf(made, browser, tmp_path, look, layout):
    Image.radial_gradient("L").resize((900, 600)).save(photo := tmp_path / "photo.png")
    cover = {"layout": layout} if look == "classic" else {"layout": layout, "image": str(photo)}
    printed = printed_as(made, look=look, cover=cover, trim="6x9", pictures=["birds", str(photo)])
    book = printed["book.pdf"]
    assert_alike(browser, book, [1, book.page_of_puzzle(1), book.page_of_puzzle(5), book.anchors["answer 4"]])
    assert_alike(browser, printed["cover.pdf"], [1])


@pytest.mark.slow
def test_ghost_sheets_and_a_slot_look_like_their_pdfs(made, browser):
    config = load_config({"ghost": {"depth": 1}, "nightly": {"slot": "3.5x5"}, "book": {}})
    sheets = GhostStage(config.ghost, None, plan_for(config, print).choice, Reporter()).printed()
    assert_alike(browser, sheets, [1, 2])
    _, contents = opened(made)
    today, *_, earlier, _ = (view for _, view in contents.puzzles())
    copy = Copy("Owls", "No. 1", "Monday", "", today.rules.brief, today, Answers("Answers", earlier), contents.wording)
    assert_alike(browser, SlotSheet(config.nightly.slot, config.book).printed(copy, ""), [1])
