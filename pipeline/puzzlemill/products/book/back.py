"""The pages after the answers."""

from dataclasses import replace

from puzzlemill.config.book import BookSettings
from puzzlemill.render.blocks import Block, spaced
from puzzlemill.render.pages import Document, heading


def back_pages(book: BookSettings) -> list[tuple[str, str, str]]:
    """The anchor, title and text of each page at the back of the book."""
    pages = [(page.title, page.text) for page in book.back_pages]
    pages += [(book.labels.about_author, book.about_author), (book.labels.other_volumes, "\n".join(book.other_volumes))]
    return [(f"back {at}", title, text) for at, (title, text) in enumerate(pages) if text or at < len(book.back_pages)]


def add_back_pages(document: Document, book: BookSettings) -> None:
    """Add the texts at the back of the book. Short ones share a page."""
    type_, width, blocks = document.type, document.frame.width, list[Block]()
    for anchor, title, text in back_pages(book):
        head = heading(title, width, type_) if title else Block(0)
        lines = type_.paragraph(text, type_.size(1.1), width)
        blocks.append(replace(spaced(type_.body * 4, head, keep=bool(lines)), anchor=anchor))
        blocks += [spaced(0, line) for line in lines[:1]] + lines[1:]
    if blocks:
        document.flow(blocks, book.title, sinks=True)
