"""Writes the pictures by which the editor shows starters, kinds, looks and cover layouts."""

import tempfile
from pathlib import Path
from typing import Any, get_args

import pypdfium2
from PIL import Image

import puzzlemill
from puzzlemill.config.book import CoverLayout, LookName
from puzzlemill.config.starters import starters
from puzzlemill.kinds.registry import KINDS, settings_of
from puzzlemill.products.choice_pictures import FOLDER

STARTER_HEIGHT, CHOICE_HEIGHT = 400, 200  # pixels
THEME = "garden"


def page_of(path: Path, starts: str = "") -> Image.Image:
    """The first page whose text starts so."""
    with pypdfium2.PdfDocument(path) as document:
        page = next(page for page in document if page.get_textpage().get_text_range().startswith(starts))
        picture: Image.Image = page.render(scale=2).to_pil().convert("RGB")
        return picture


def face_of(folder: Path) -> Image.Image:
    """A book's front cover, or else the first page of whatever was made."""
    first = page_of(next(path for name in ("slot", "book", "ghost") if (path := folder / f"{name}.pdf").exists()))
    if not (folder / "cover.pdf").exists():
        return first
    sheet, bleed = page_of(folder / "cover.pdf"), 18
    return sheet.crop((sheet.width - bleed - first.width, bleed, sheet.width - bleed, sheet.height - bleed))


def save(name: str, picture: Image.Image, height: int) -> None:
    picture.thumbnail((height, height), Image.Resampling.LANCZOS)
    picture.save(FOLDER / f"{name}.webp", quality=80)


def made(scratch: Path, section: dict[str, Any], **book: Any) -> Path:
    config = {"puzzles": section, "book": {"title": "Garden Words", "trim": "6x9", **book}}
    return puzzlemill.run(config, tempfile.mkdtemp(dir=scratch))[0].folder


def main(scratch: Path) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, text in starters().items():
        (scratch / f"{name}.yaml").write_text(text, encoding="utf-8")
        config = puzzlemill.load_config(scratch / f"{name}.yaml")
        dates: dict[str, Any] = {"date": "2030-01-01", "days": 2} if config.nightly else {}
        save(f"start-{name}", face_of(puzzlemill.run(config, scratch / name, **dates)[-1].folder), STARTER_HEIGHT)
    for kind in KINDS:
        folder = made(scratch, {"kind": kind} | ({"theme": THEME} if "theme" in settings_of(kind).keys else {}))
        save(f"kind-{kind}", page_of(folder / "book.pdf", "Puzzle 1"), CHOICE_HEIGHT)
    for look in get_args(LookName):
        page = page_of(made(scratch, {"theme": THEME}, look=look) / "book.pdf", "Puzzle 1")
        save(f"look-{look}", page.crop((0, 0, page.width * 3 // 4, page.width * 3 // 4)), CHOICE_HEIGHT)
    for layout in get_args(CoverLayout):
        save(f"layout-{layout}", face_of(made(scratch, {"theme": THEME}, cover={"layout": layout})), CHOICE_HEIGHT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
