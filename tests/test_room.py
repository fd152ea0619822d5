"""Room to solve in, hints, the length of the key, and the pages at either end."""

import re
from collections import Counter
from ctypes import c_float

import pypdfium2
import pytest
from pypdfium2 import raw

from conftest import ROOT
from pdfs import pages_of, pieces_of
from test_book import PDF, assert_reads_back, parts_of


def blanks_on(page_number):
    """For each length's number on the page, the widths of the blanks that follow it."""
    pieces = pieces_of(PDF)[page_number - 1]
    marks = [(-round(piece.y), piece.x, piece.text) for piece in pieces if piece.text.isdigit()]
    margin = min(piece.x for piece in pieces)
    with pypdfium2.PdfDocument(PDF) as document:
        for path in document[page_number - 1].get_objects([raw.FPDF_PAGEOBJ_PATH]):
            points, (x, y) = [], (c_float(), c_float())
            for at in range(raw.FPDFPath_CountSegments(path.raw)):
                raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path.raw, at), x, y)
                points.append((x.value, y.value))
            # Blanks are level strokes, indented past their numbers. The ruled lines under them begin at the margin.
            strokes = list(zip(points[::2], points[1::2], strict=False))
            if all(start[1] == end[1] and start[0] > margin + 5 for start, end in strokes):
                marks += [(-round(y + 0.25), left, right - left) for (left, y), (right, _) in strokes]
    levels = sorted({level for level, _, _ in marks})
    line_of = {level: next(other for other in levels if abs(other - level) <= 2) for level in levels}
    groups, label, labelled_line = {}, None, None
    for line, _, mark in sorted((line_of[level], x, mark) for level, x, mark in marks):
        if isinstance(mark, str):
            label, labelled_line = int(mark), line
        elif line == labelled_line and mark < 200:
            groups[label] = [*groups.get(label, []), mark]
        elif label in groups and mark < 200:
            groups[label].append(mark)
    return groups


def test_every_word_has_its_own_blank(mill):
    assert "Warning" not in mill.run("puzzles: [{count: 2, difficulty: easy}]\nbook: {writing: full}").err
    assert_reads_back(mill)
    for record in mill.records():
        (page, _), _ = parts_of(PDF)[record["number"]]
        counts, blanks = Counter(map(len, record["common"])), blanks_on(page)
        assert {length: len(blanks[length]) for length in counts} == counts
        assert all(min(blanks[length]) >= 0.15 * 72 * length for length in counts)


def test_a_facing_page_has_all_the_blanks(mill):
    (record,) = mill.puzzles(
        "puzzles: [{size: 5x5, common_words: 110-130}]\nbook: {writing: full, trim: 6x9, per_page: 2}"
    )
    (page, _), _ = parts_of(PDF)[1]
    counts, blanks = Counter(map(len, record["common"])), blanks_on(page + 1)
    assert (page % 2, {length: len(blanks[length]) for length in counts}) == (0, counts)
    assert f"Expert {record['targets'][2]} points" in pages_of(PDF)[page]


def test_blanks_that_begin_under_the_grid_have_their_length_again_on_the_facing_page(mill):
    (record,) = mill.puzzles("puzzles: [{size: 5x5, common_words: 145-150}]\nbook: {writing: full, trim: 6x9}")
    (page, _), _ = parts_of(PDF)[1]
    left, right = blanks_on(page), blanks_on(page + 1)
    assert left[3] and right[3]
    assert len(left[3]) + len(right[3]) == sum(len(word) == 3 for word in record["common"])


def test_spare_lines_are_dotted_and_run_right_across(mill):
    mill.run("puzzles: [{size: 3x3, common_words: 10-14}]\nbook: {writing: full}")
    (page, _), _ = parts_of(PDF)[1]
    assert "Bonus words" in pages_of(PDF)[page - 1]
    with pypdfium2.PdfDocument(PDF) as document:
        drawn = document[page - 1]
        paths = drawn.get_objects([raw.FPDF_PAGEOBJ_PATH])
        (dotted,) = [path.raw for path in paths if raw.FPDFPageObj_GetDashCount(path.raw) > 0]
        x, y, ends = c_float(), c_float(), set()
        for at in range(raw.FPDFPath_CountSegments(dotted)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(dotted, at), x, y)
            ends.add(x.value)
    assert len(ends) == 2 and max(ends) - min(ends) > 6 * 72


@pytest.mark.parametrize("book", ["trim: letter", "trim: 6x9, large_print: true"])
def test_a_hunts_own_words_come_first_with_their_first_letters(mill, book):
    (record,) = mill.puzzles(f"puzzles: [{{theme: birds}}]\nbook: {{{book}, writing: full}}")
    pages, hidden = pages_of(PDF), sorted(record["hidden"], key=lambda word: (len(word), word))
    at = next(at for at, page in enumerate(pages) if page.startswith("Puzzle 1 "))
    text = "".join(f"{pages[at]} {pages[at + 1]}".split())
    asked = f"Find{len(hidden)}birds" + "".join(word[0] for word in hidden)
    assert asked + record["grid"][0][0][0] in text
    assert text.index(asked) < text.index(f"Wantmore?Thereare{len(record['common'])}wordsinall.")
    assert "find those first" in " ".join(pages[:at])


def test_a_plain_hunt_speaks_of_no_other_words(mill):
    mill.run("book: {}")
    assert not re.search("find those first|Want more", " ".join(pages_of(PDF)))


def test_a_users_own_line_about_all_the_words_is_still_printed(mill):
    (record,) = mill.puzzles("puzzles: [{theme: birds}]\nbook: {labels: {among_all: '{ask}, out of {count}'}}")
    assert f"Find {len(record['hidden'])} birds, out of {len(record['common'])}" in " ".join(pages_of(PDF))


def test_too_few_lines_are_reported_and_there_is_a_box_for_the_score(mill):
    said = mill.run("puzzles: [{size: 5x5, difficulty: hard}, {size: 3x3, difficulty: easy}]\nbook: {trim: 6x9}").err
    words = len(mill.records()[0]["common"])
    assert re.search(
        rf"1 of 2 puzzles have more words .* puzzle 1 has \d\d lines for {words} words. `writing: full`", said
    )
    assert " ".join(pages_of(PDF)).count("Your score ") == 2


@pytest.mark.parametrize("look", ["trim: letter, large_print: true", "trim: 5x8, per_page: 4", "trim: 6x9"])
def test_a_long_star_words_blanks_stay_on_one_line(mill, look):
    mill.run(f"puzzles: [{{size: 5x5, featured: [frankincense]}}]\nbook: {{{look}}}")
    assert "F" + " _" * 11 in [piece.text[-23:] for pieces in pieces_of(PDF) for piece in pieces]


@pytest.mark.parametrize("front", ["", "dedication: For you"])
@pytest.mark.parametrize("sections", ["{count: 2}", "{count: 1}, {count: 1}"])
def test_no_notes_page_comes_before_the_first_puzzle(mill, front, sections):
    mill.run(f"puzzles: [{sections}]\nbook: {{{front}}}")
    (first, _), _ = parts_of(PDF)[1]
    assert not [page for page in pages_of(PDF)[:first] if page.startswith("Notes")]
    assert "}, {" not in sections or first % 2 == 0  # after its opener, on the right


def test_large_print_takes_two_a_page(mill):
    mill.run("puzzles: [{count: 4, difficulty: easy}]\nbook: {large_print: true, per_page: 2, writing: full}")
    assert_reads_back(mill)
    pages = [parts_of(PDF)[number][0][0] for number in (1, 2, 3, 4)]
    assert pages[0] == pages[1] < pages[2] == pages[3]


def test_hints_help_and_give_nothing_away(mill):
    records = mill.puzzles(
        "puzzles: [{count: 2}, {hide: [otter: It swims, badger: It digs], size: 5x5}]\nbook: {hint_pages: true}"
    )
    pages = pages_of(PDF)
    ((number, hints),) = [(number, page) for number, page in enumerate(pages, 1) if page.startswith("Hints")]
    assert " ".join(pages).count(f"Hint on page {number}") == 3
    for record, lead in zip(records, ("1 The star word", "2 The star word", "3 A word of 6 letters"), strict=True):
        row, column = next(item["path"][0] for item in record["planted"] if item["word"] == record["featured"])
        assert f"{lead} starts in row {row + 1}, column {column + 1}." in hints
    assert re.findall("[A-Z]{3,}", hints) == []
    start, length = re.search(r"([A-Z]{2})…\s\((\d+)\)", hints).groups()
    assert [word for word in records[0]["common"] if word.startswith(start) and len(word) == int(length)]


def test_the_large_print_key_is_a_third_shorter_than_the_first_releases(mill):
    mill("run", ROOT / "configs/large-print.yaml", "--out", "out")
    pages = pages_of(PDF)
    first = next(at for at, page in enumerate(pages) if page.startswith("Answers"))
    assert len(pages) - first <= 74 * 2 // 3


def test_pages_at_the_back(mill):
    keys = "about_author: 'I <3 words', other_volumes: ['One, the first', Two]"
    mill.run(f"book: {{{keys}, back_pages: [{{title: Thanks, text: To all}}]}}")
    pages = pages_of(PDF)
    assert re.search("Thanks To all About the author I <3 words More books to enjoy One, the first Two", pages[-1])
    assert f"About the author {len(pages)}" in " ".join(pages)


@pytest.mark.parametrize(
    ("section", "book"),
    [
        ("count: 4", "trim: 6x9, per_page: 2, large_print: true"),
        ("size: 5x5, theme: birds", "trim: 5x8, large_print: true"),
        ("size: 8x8", "per_page: 2, large_print: true"),
        ("size: 8x8", "trim: 6x9, per_page: 4, style: worksheet"),
    ],
)
def test_a_crowded_page_that_the_first_release_printed_still_prints(mill, section, book):
    said = mill.run(f"puzzles: [{{{section}}}]\nbook: {{{book}}}").err
    clue = mill.records()[0]["featured_clue"]
    assert (clue in " ".join(pages_of(PDF))) != ("clue is left out" in said)


def test_puzzles_whose_blanks_overflow_a_facing_page_get_one_each(mill):
    said = mill.run(
        "puzzles: [{count: 2, common_words: 85-90}]\nbook: {large_print: true, per_page: 2, writing: full}"
    ).err
    (first, _), (second, _) = parts_of(PDF)[1][0], parts_of(PDF)[2][0]
    assert (second - first, "has 1 to a page" in said) == (2, True)
