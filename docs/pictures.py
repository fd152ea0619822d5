"""Writes the manual's pictures, from the books that `make examples` leaves in output/."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

import puzzlemill

DOCS = Path(__file__).parent
OUTPUT = DOCS.parent / "output"
HEIGHT, GAP = 560, 12  # pixels
SIX_YEAR_OLDS = "cat, ship, frog, bed, jump, sock, fish, duck, hand, rain, tree, milk"
TEN_YEAR_OLDS = """
island - Land with water all round it
knife - You cut with it
castle - Where a king lives
rhythm - The beat of a song
vegetable - A carrot is one
language - French or Welsh
muscle - It moves a bone
soldier - A member of an army
queue - A line of people waiting
yacht - A sailing boat
ancient - Very old
foreign - From another country
"""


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


def worksheets(folder: Path) -> list[Image.Image]:
    pages = []
    for age, words in ((6, SIX_YEAR_OLDS), (10, TEN_YEAR_OLDS)):
        (folder / f"{age}.txt").write_text(words, encoding="utf-8")
        command = [sys.executable, "-m", "puzzlemill", "worksheet", f"{age}.txt", "--age", str(age)]
        subprocess.run(command, cwd=folder, check=True)
        pages.append(page_with(folder / f"output/{age}/book.pdf", "Name"))
    return [*pages, page_with(folder / "output/10/book.pdf", "Teacher")]


def gift(folder: Path) -> list[Image.Image]:
    puzzlemill.run(DOCS.parent / "configs/gift.yaml", folder)
    pages = [page_with(folder / "book.pdf", pattern) for pattern in (r"Puzzle 1\b", r"3\. Wish")]
    return [page_with(folder / "front.pdf", ""), *pages]


def slots(folder: Path) -> list[Image.Image]:
    sections = [
        {"weekdays": ["mon", "tue"], "difficulty": "medium"},
        {"weekdays": "wed", "kind": "trails", "theme": "garden", "size": "6x6"},
        {"weekdays": "thu", "kind": "rebuild"},
    ]
    config = {"nightly": {"slot": "3.5x5", "first_date": "2030-01-01"}, "book": {"title": "Daily Words"}}
    days = puzzlemill.run(config | {"puzzles": sections}, folder, date="2030-01-07", days=4)
    return [page_with(day.folder / "slot.pdf", "") for day in days[1:]]


def ghost(folder: Path) -> list[Image.Image]:
    puzzlemill.run(DOCS.parent / "configs/ghost.yaml", folder)
    with pypdfium2.PdfDocument(folder / "ghost.pdf") as document:
        page = document[1]
        below = page.get_height() * 0.41  # the card is the top of its page
        card = page.render(scale=HEIGHT / (page.get_height() - below), crop=(0, below, 0, 0)).to_pil().copy()
    return [page_with(folder / "ghost.pdf", ""), card]


def main() -> None:
    christmas, variety, children = books = [OUTPUT / name for name in ("christmas", "variety", "children")]
    pages = (christmas, 1), (variety, 21), (children, 19)
    save_row("looks", [page_with(folder / "book.pdf", rf"(Puzzle )?{number}\b") for folder, number in pages])
    save_row("covers", [front_of(folder) for folder in books])
    with tempfile.TemporaryDirectory() as scratch:
        save_row("worksheets", worksheets(Path(scratch)))
        save_row("gift", gift(Path(scratch, "gift")))
        save_row("slots", slots(Path(scratch, "feed")))
        save_row("ghost", ghost(Path(scratch, "ghost")))


if __name__ == "__main__":
    main()
