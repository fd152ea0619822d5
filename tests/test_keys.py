"""Looking a word up in the answers, and what a rebuild's page gives its solver."""

import math
import re
from itertools import groupby

import pypdf
import pypdfium2
import pytest

from pdfs import pages_of, pieces_of

PDF = "out/book.pdf"
TOPIC = "{title: Dig, name: garden tools, words: [spade, rake, hoe, fork, seed tray, shears, twine, hose, pot, can]}"


def test_a_trails_key_has_no_grey_and_says_where_each_word_starts(mill):
    (record,) = mill.puzzles(f"puzzles: [{{kind: trails, topics: [{TOPIC}]}}]\nbook: {{large_print: true}}")
    at, key = next((at, page) for at, page in enumerate(pages_of(PDF)) if page.startswith("Answers"))
    listed = re.findall(r"([A-Z]{3,}(?: [A-Z]{3,})?) row (\d), column (\d)", key)
    starts = {word.replace(" ", ""): [int(row) - 1, int(column) - 1] for word, row, column in listed}
    assert starts == {planted["word"]: planted["path"][0] for planted in record["planted"]}
    assert list(starts) == sorted(starts)
    assert "GARDEN TOOLS row" in key
    operations = pypdf.PdfReader(PDF).pages[at].get_contents().operations
    greys = {float(operands[0]) for operands, operator in operations if operator in (b"g", b"G")}
    assert not [grey for grey in greys if 0.4 < grey < 1]
    # Just beside a letter, the page is black if a word starts there.
    with pypdfium2.PdfDocument(PDF) as document:
        picture, height = document[at].render(scale=4, grayscale=True).to_pil(), document[at].get_height()
    letters = [piece for piece in pieces_of(PDF)[at] if re.fullmatch("[A-Z]", piece.text)]
    dark = [picture.getpixel(((one.x + 5) * 4, (height - one.y + 2.5) * 4)) == 0 for one in letters]
    black = [list(divmod(cell, len(record["grid"][0]))) for cell, is_dark in enumerate(dark) if is_dark]
    assert black == sorted(starts.values())


def test_a_large_print_key_has_small_letters_and_begins_a_line_for_each_length(mill, small_list):
    (record,) = mill.puzzles(small_list + "\nbook: {large_print: true, bonus_words: false}")
    at = next(at for at, page in enumerate(pages_of(PDF)) if page.startswith("Answers"))
    pieces = pieces_of(PDF)[at]
    for length, words in groupby(sorted(record["common"], key=len), len):
        shown = [word if word == record["featured"] else word.lower() for word in words]
        (number,) = (piece for piece in pieces if piece.text == str(length) and piece.y > 60)
        line = sorted((piece for piece in pieces if math.isclose(piece.y, number.y, abs_tol=0.1)), key=lambda at: at.x)
        assert line[line.index(number) + 1].text.split()[0] == shown[0]
        assert " ".join([str(length), *shown]) in pages_of(PDF)[at]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "shown"), [("es", " casa "), ("de", " HAUS ")])
def test_no_german_noun_is_put_in_small_letters(mill, language, shown):
    mill.run(f"language: {language}\npuzzles: [{{grids: [CASA/HAUS/NETR/EILO]}}]\nbook: {{large_print: true}}")
    assert shown in " ".join(pages_of(PDF))


@pytest.mark.parametrize(
    ("book", "has_reminder", "has_notes"),
    [
        ("trim: 6x9", True, True),
        ("large_print: true", True, True),
        ("trim: 6x9, per_page: 4", True, False),
        ("style: worksheet", False, True),
    ],
)
def test_a_rebuild_has_its_rule_and_room_for_notes_where_they_fit(mill, book, has_reminder, has_notes):
    mill.run(f"puzzles: [{{kind: rebuild, count: 4}}]\nbook: {{{book}}}")
    page = next(page for page in pages_of(PDF) if "Words to trace" in page)
    assert ("must touch on the grid" in page, "Note which letters" in page) == (has_reminder, has_notes)
    assert page.count("Words to trace") == (4 if "per_page" in book else 1)
