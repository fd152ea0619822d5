"""What a solver reads off a page: its goals, its clues and the paths in its answers."""

import math
import re
from collections import Counter

import pypdf
import pytest

from pdfs import pages_of, pieces_of
from puzzlemill.kinds.hunt.view import targets
from puzzlemill.kinds.prompts import jumbled, lengths
from puzzlemill.render.pen import TRACE, WHITE
from puzzlemill.words.family import family_words

PDF = "out/book.pdf"


def drawn_on(page):
    """The points of each grey line, and the centre of each ring."""
    lines, rings = [], []
    points, corner, inks = [], (0, 0), {}
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            points, corner, inks = [], (0, 0), {}
        elif operator == b"cm":
            corner = operands[4:]
        elif operator in (b"g", b"G"):
            inks[operator] = float(operands[0])
        elif operator in (b"m", b"l"):
            points.append(operands)
        elif operator == b"S" and inks.get(b"G") == TRACE:
            lines.append(points)
        elif operator == b"B" and inks.get(b"g") == WHITE:
            radius = points[0][0]
            rings.append((corner[0] + radius, corner[1] - radius))
    return lines, rings


def traced_words(number):
    """What each grey line on a page spells, when it is followed from its ring."""
    tiles = [piece for piece in pieces_of(PDF)[number] if re.fullmatch("[A-Z]|Qu", piece.text)]

    def letter_at(point):
        nearest = min(tiles, key=lambda tile: math.dist(point, (tile.x + tile.size / 3, tile.y + tile.size / 3)))
        return nearest.text.upper()

    words = []
    for points, ring in zip(*drawn_on(pypdf.PdfReader(PDF).pages[number]), strict=True):
        if math.dist(points[0], ring) > 1:
            points.reverse()
        assert math.dist(points[0], ring) < 1
        words.append("".join(map(letter_at, points)))
    return words


def test_the_key_traces_the_star_word_from_its_ring_and_the_puzzle_does_not(mill):
    (record,) = mill.puzzles("puzzles: [{size: 4x5}]\nbook: {style: worksheet}")
    assert traced_words(0) == []
    assert traced_words(1) == [record["featured"]]


def test_the_key_traces_each_hidden_word(mill):
    mill.run("puzzles: [{hide: [garden, otter, maple], size: 5x5, count: 1}]\nbook: {style: worksheet}")
    assert traced_words(1) == ["GARDEN", "OTTER", "MAPLE"]  # in the order of the word bank


def test_a_page_gives_its_own_counts_targets_and_totals(mill):
    (record,) = mill.puzzles("book:")
    text, score, words = " ".join(pages_of(PDF)), record["common_score"], len(record["common"])
    assert "Good {} points Great {} points Expert {} points".format(*targets(score)) in text
    assert re.search(rf"\b{words} words,? {score} points", text)
    counts = [*sorted(Counter(map(len, record["common"])).items()), ("All", words)]
    as_list = "Letters Words " + " ".join(f"{length} {count}" for length, count in counts)
    as_table = "Letters {} Words {}".format(*(" ".join(map(str, row)) for row in zip(*counts, strict=True)))
    assert as_list in text or as_table in text


@pytest.mark.parametrize(("score", "expected"), [(100, [25, 50, 75]), (10, [3, 5, 8]), (3, [1, 2, 3]), (2, [1, 2, 2])])
def test_targets_rise_and_can_be_reached(score, expected):
    assert targets(score) == expected


@pytest.mark.parametrize("kind", ["blocked", "unpleasant"])
def test_words_made_of_a_rude_words_letters_jumble_into_nothing_rude(kind):
    rude = family_words(kind)
    for word in sorted(word for word in rude if len(word) <= 4)[:40]:
        # So few orders are possible that some of these would be rude by chance.
        shown = jumbled(word[1:] + word[0] + "S")
        assert not [bad for bad in rude if bad in shown or bad in shown[::-1]]


def test_a_word_with_no_other_order_gives_its_first_letter():
    assert jumbled("MMM") == "M__"


def test_a_clue_gives_the_length_of_each_part():
    assert [lengths("ICECREAM", "ice cream"), lengths("YOYO", "yo-yo"), lengths("DONT", "don't")] == ["3,5", "2,2", "4"]
