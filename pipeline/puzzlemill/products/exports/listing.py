"""A shop's page: the front cover, a few sample pages, and a description."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pypdfium2

from puzzlemill.kinds.view import View
from puzzlemill.printing.printers import BLEED, Trim

SHORTER_SIDE = 2000  # pixels, which is enough for a shop to offer a zoom
MOST_PUZZLES = 5


def sample_pages(
    sections: Sequence[Sequence[View]], anchors: Mapping[str, int], words: Sequence[str]
) -> dict[str, int]:
    """Each picture's name, and its page's number. `words` are those of the book's subject, the most telling first."""
    weights = {word: 1 / (10 + rank) for rank, word in enumerate(words)}

    def aptest(views: Iterable[View]) -> View:
        return max(views, key=lambda view: sum(weights.get(word, 0) for word in view.hidden))

    views = [view for section in sections for view in section]
    of_sections = [aptest(section) for section in sections if section]
    kinds = dict.fromkeys(view.rules.name for view in of_sections)
    of_kinds = [aptest(view for view in of_sections if view.rules.name == kind) for kind in kinds]
    numbers = dict.fromkeys(view.heading.number for view in (*of_kinds, *of_sections))
    pages = {f"puzzle-{number}": anchors[f"puzzle {number}"] for number in sorted(list(numbers)[:MOST_PUZZLES])}
    if "how to play" in anchors:
        pages["how-to-play"] = anchors["how to play"]
    # From the middle of the key, where pages are full.
    return pages | {"answers": anchors[f"answer {views[len(views) // 2].heading.number}"]}


def _save(page: Any, trim: Trim, path: Path, bleed: float = 0) -> None:
    """The part of the page that is `trim` in size, at its right."""
    scale = SHORTER_SIDE / (min(trim) * 72)
    left = page.get_width() - trim.width * 72 - bleed
    picture = page.render(scale, crop=(max(0, left), bleed, bleed, bleed)).to_pil()
    size = round(trim.width * 72 * scale), round(trim.height * 72 * scale)
    picture.convert("RGB").resize(size).save(path, quality=90, subsampling=0)


def export(folder: Path, trim: Trim, pages: Mapping[str, int], has_cover: bool, blurb: str) -> None:
    """Write the pictures for a shop's listing, numbered in the order in which to show them, and its words."""
    (folder / "listing").mkdir(exist_ok=True)
    (folder / "listing/description.txt").write_text(blurb, encoding="utf-8", newline="\n")
    if has_cover:
        with pypdfium2.PdfDocument(folder / "cover.pdf") as cover:
            _save(cover[0], trim, folder / "listing/1-cover.jpg", BLEED * 72)
    with pypdfium2.PdfDocument(folder / "book.pdf") as book:
        for at, (name, number) in enumerate(pages.items(), 2 if has_cover else 1):
            _save(book[number - 1], trim, folder / f"listing/{at}-{name}.jpg")
