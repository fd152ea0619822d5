"""Where the pages are not quite what the config asked for, or what a reader would want."""

from collections.abc import Iterator, Sequence

from puzzlemill.config.book import BookSettings
from puzzlemill.errors import clipped, counted, some
from puzzlemill.products.book.puzzle_pages import Placed, PuzzlePages


def _lacks_lines(placed: Placed) -> bool:
    return bool(placed.view.scoring) and placed.lines < len(placed.view.words) and not placed.faces_blanks


def shortcomings(book: BookSettings, chapters: Sequence[PuzzlePages], puzzles: int) -> Iterator[str]:
    cramped = [one for pages in chapters for one in pages.placed if _lacks_lines(one)]
    if cramped and book.style == "book" and book.writing == "page" and not chapters[0].placed[0].view.heading.date:
        worst = max(cramped, key=lambda one: len(one.view.words) - one.lines)
        yield (
            f"{len(cramped):,} of {counted(puzzles, 'puzzle')} have more words than lines to write "
            f"them on: puzzle {worst.view.heading.number} has {counted(worst.lines, 'line')} for "
            f"{len(worst.view.words):,} words. `writing: full`, under `book`, gives every word a blank."
        )
    full = (one for pages in chapters if pages.book.writing == "full" for one in pages.placed)
    if lined := [one for one in full if _lacks_lines(one)]:
        yield (
            f"Two pages cannot hold a blank for every word of {counted(len(lined), 'puzzle')}, from puzzle "
            f"{lined[0].view.heading.number}, so there are as many lines as fit. A larger book.trim holds more, and "
            "smaller or easier grids have fewer words."
        )
    if long := [one for pages in chapters for one in pages.placed if len(one.rest) > 1]:
        yield (
            f"Two pages cannot hold the words or clues of {counted(len(long), 'puzzle')}, from puzzle "
            f"{long[0].view.heading.number}, so they go on overleaf. Give each fewer, or choose a larger book.trim."
        )
    for pages in chapters:
        if pages.fewer_for_blanks:
            section = clipped(pages.placed[0].view.heading.section)
            yield f"'{section}' has {pages.per_page} to a page, so that each puzzle has all its blanks in view."
    if roomier := _given_more_room(book, chapters):
        where = f"{book.trim} pages in large print" if book.large_print else f"{book.trim} pages"
        yield f"To fit {where}, {roomier}. A larger book.trim holds more."
    if unclued := sum(len(pages.unclued) for pages in chapters):
        mend = "Lower book.per_page, or choose" if book.per_page > 1 else "Choose"
        yield (
            f"The star word's clue is left out of {counted(unclued, 'puzzle')}, for lack of room. "
            f"{mend} a larger book.trim."
        )


def _given_more_room(book: BookSettings, chapters: Sequence[PuzzlePages]) -> str:
    sections: dict[str, dict[str, None]] = {}
    for pages in chapters:
        for one in pages.placed:
            name = f"'{clipped(one.view.heading.section)}'"
            if one.rest and not (one.view.scoring and pages.book.writing == "full"):
                sections.setdefault("go on to a second page", {})[name] = None
            elif pages.per_page < book.per_page and not pages.fewer_for_blanks:
                sections.setdefault(f"are {pages.per_page} to a page", {})[name] = None
    return ", and ".join(f"the puzzles of {some(list(names), 3)} {how}" for how, names in sections.items())
