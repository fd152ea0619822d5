"""Pages with next to nothing on them: preflight finds them, and the layout avoids them."""

import pytest
from reportlab.pdfgen.canvas import Canvas

from ordinary import MADE, outcome_of, varied_book
from puzzlemill.printing.preflight import preflight
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.render import pages
from puzzlemill.render.blocks import Block

FULL, STRAY = range(720, 100, -20), [720, 700]
TITLE, DEDICATION, NOTICE, BLANK = [720, 400], [500], [90, 70], []


def write_pdf(path, *heights):
    """A page for each list of heights, with a line of text at each, and a page number."""
    canvas = Canvas(str(path), (612, 792))
    for lines in heights:
        for height in (*lines, 50):
            canvas.drawString(72, height, "Some words")
        canvas.showPage()
    canvas.save()
    return path


def test_only_a_page_that_stops_at_its_top_is_nearly_empty(tmp_path):
    warnings = []
    path = write_pdf(tmp_path / "book.pdf", TITLE, NOTICE, DEDICATION, BLANK, FULL, STRAY, FULL, STRAY)
    preflight(path, PRINTERS["home"], warn=warnings.append)
    assert [warning.split(".")[0] for warning in warnings] == ["Pages 6, 8 are nearly empty"]


def test_a_run_and_the_command_both_warn_and_pass(mill, monkeypatch):
    config = "book: {about_author: She likes words.}"
    assert "nearly empty" not in mill.run(config).err
    monkeypatch.setattr(pages, "SINK", 0)
    assert "is nearly empty" in mill.run(config.replace("likes", "loves")).err
    assert "is nearly empty" in mill("preflight", "out/book.pdf", "--printer", "home").err


@pytest.mark.parametrize(("lines", "first_page"), [(40, 40), (41, 30), (60, 40)])
def test_a_page_leaves_enough_for_the_last(lines, first_page):
    assert pages.fill_page([Block(10)] * lines, 0, 1, 400)[1] == first_page


@pytest.mark.parametrize("book", ["hint_pages: true", "trim: 8.25x6, large_print: true"])
def test_one_hint_or_a_heading_alone_does_not_hang_from_the_top_of_its_page(mill, monkeypatch, book):
    config = f"puzzles: [{{kind: search, size: 12x12, theme: birds}}]\nbook: {{{book}}}"
    assert "nearly empty" not in mill.run(config).err
    monkeypatch.setattr(pages, "SINK", 0)
    assert "nearly empty" in mill.run(config, out="hanging").err


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_varied_book_has_no_nearly_empty_page(seed, tmp_path):
    outcome = outcome_of(varied_book(seed), tmp_path / "out")
    assert (outcome.end, [warning for warning in outcome.warnings if "nearly empty" in warning]) == (MADE, [])
