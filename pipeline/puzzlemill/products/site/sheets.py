"""What a printed worksheet calls each grid and each clue, so that the site can call them the same."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlemill.kinds.view import View
from puzzlemill.products.contents import Contents

WORDS_ON_A_SHEET = 20  # a longer list may go on to another sheet, whose letters and numbers start again


class OnSheet(NamedTuple):
    letter: str
    clue_numbers: Sequence[int]  # which run through all the sheet's grids, in the list's order


def places_on_sheets(contents: Contents) -> dict[int, OnSheet]:
    """By puzzle number, for each grid that shares a sheet with others."""
    puzzles = zip(contents.with_sections(), contents.puzzles(), strict=True)
    chapters = [((section.chapter, section.title), view) for (_, section), (_, view) in puzzles]
    sheets = ([view for _, view in own] for _, own in groupby(chapters, lambda pair: pair[0]))
    return {number: place for views in sheets for number, place in _places(views)}


def _places(chapter: Sequence[View]) -> Iterator[tuple[int, OnSheet]]:
    from puzzlemill.products.book.sheet import suits_sheet  # only a worksheet waits for reportlab
    from puzzlemill.products.book.sheet_list import grid_letters, items_of

    views = [view for view in chapter if suits_sheet(view) and not view.in_lines]
    if len(views) < 2 or sum(len(view.asked) for view in views) > WORDS_ON_A_SHEET:
        return
    numbers = {item.asked.word: number for number, item in enumerate(items_of(views), 1)}
    for letter, view in zip(grid_letters(views), views, strict=True):
        yield view.heading.number, OnSheet(letter, [numbers[one.word] for one in view.asked])
