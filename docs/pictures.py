"""Writes the manual's pictures, from the books that `make examples` leaves in output/."""

import re
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

DOCS = Path(__file__).parent
OUTPUT = DOCS.parent / "output"
HEIGHT, GAP = 560, 12  # pixels


def page_with(path: Path, pattern: str) -> Image.Image:
    """The first page whose text begins so."""
    with pypdfium2.PdfDocument(path) as document:
        page = next(page for page in document if re.match(pattern, page.get_textpage().get_text_range()))
        picture: Image.Image = page.render(scale=HEIGHT / page.get_height()).to_pil().copy()
        return picture


def front_of(folder: Path) -> Image.Image:
    sheet, inside = page_with(folder / "cover.pdf", ""), page_with(folder / "book.pdf", "")
    return sheet.crop((sheet.width - round(inside.width * 0.98), 0, sheet.width, sheet.height))


def save_row(name: str, pages: Sequence[Image.Image]) -> None:
    row = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), "#d0d4d8")
    left = GAP
    for page in pages:
        row.paste(page, (left, GAP))
        left += page.width + GAP
    row.quantize(64).save(DOCS / "pictures" / f"{name}.png", optimize=True)


def main() -> None:
    christmas, variety, children = books = [OUTPUT / name for name in ("christmas", "variety", "children")]
    pages = (christmas, 1), (variety, 21), (children, 19)
    save_row("looks", [page_with(folder / "book.pdf", rf"Puzzle {number}\b") for folder, number in pages])
    save_row("covers", [front_of(folder) for folder in books])


if __name__ == "__main__":
    main()
