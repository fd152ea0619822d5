"""A book's site. It is staged and published with the book's other files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from puzzlemill.kinds.view import Heading
from puzzlemill.products.contents import Contents
from puzzlemill.products.site.pages import ARCHIVE, INDEX, Link, Pages, Place
from puzzlemill.products.site.sheets import places_on_sheets


def _page(number: int) -> str:
    return f"puzzle-{number:03}.html"


def book_files(contents: Contents, pages: Pages) -> Iterator[tuple[str, str]]:
    yield from pages.shared.items()
    listed, last = list[tuple[Heading, Link]](), contents.count
    on_sheets = places_on_sheets(contents) if pages.shares_sheets else {}
    for record, view in contents.puzzles():
        number = view.heading.number
        earlier = _page(number - 1) if number > 1 else None
        later = _page(number + 1) if number < last else None
        name = contents.wording.label("puzzle", number=number)
        place = Place(record["id"], _page(number), name, earlier=earlier, later=later, following=later)
        if number in on_sheets:
            letter, clue_numbers = on_sheets[number]
            grid = contents.wording.label("grid", letter=letter)
            place = replace(place, name=grid, number=name, clue_numbers=clue_numbers)
        text = pages.puzzle(view, place)
        yield _page(number), text
        if last == 1:  # one puzzle needs no front page
            yield INDEX, text
        listed.append((view.heading, Link(_page(number), str(number), record["id"], view.heading.title)))
    sheets = groupby(listed, lambda entry: (entry[0].section, entry[0].level))
    chapters = [(title, [link for _, link in own]) for (title, _), own in sheets]
    front = pages.contents(chapters)
    yield ARCHIVE, front
    if last != 1:
        yield INDEX, front


def export(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    for name, text in files:
        path = folder / "site" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
