"""A book's site. It is staged and published with the book's other files."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from puzzlemill.config.book import BookSettings
from puzzlemill.kinds.view import Heading
from puzzlemill.products.contents import Contents
from puzzlemill.products.site.pages import ARCHIVE, INDEX, Link, Pages, Place


def _page(number: int) -> str:
    return f"puzzle-{number:03}.html"


def book_files(contents: Contents, pages: Pages) -> Iterator[tuple[str, str]]:
    yield from pages.assets.items()
    listed, last = list[tuple[Heading, Link]](), contents.count
    for record, view in contents.puzzles():
        number = view.heading.number
        earlier = _page(number - 1) if number > 1 else None
        later = _page(number + 1) if number < last else None
        name = contents.wording.label("puzzle", number=number)
        place = Place(record["id"], name, earlier=earlier, later=later, following=later)
        text = pages.puzzle(view, place)
        yield _page(number), text
        if number == 1:
            yield INDEX, text
        listed.append((view.heading, Link(_page(number), str(number), record["id"])))
    sheets = groupby(listed, lambda entry: (entry[0].section, entry[0].level))
    chapters = [(title, [link for _, link in own]) for (title, _), own in sheets]
    yield ARCHIVE, pages.contents(chapters)


def export(folder: Path, contents: Contents, book: BookSettings) -> None:
    (folder / "site/assets").mkdir(parents=True)
    for name, text in book_files(contents, Pages(book, contents.wording, contents.credit, is_feed=False)):
        (folder / "site" / name).write_bytes(text.encode())
