"""Reading text back out of a PDF."""

from typing import NamedTuple

import pypdf
import pypdfium2


class Piece(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    font: str


def pages_of(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pieces_of(path):
    """For each page, each string in the order drawn."""
    with pypdfium2.PdfDocument(path) as document:
        pages = []
        for page in document:
            letters = page.get_textpage()
            texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=letters)
            pages.append(
                [
                    Piece(
                        text.extract().strip(),
                        *text.get_matrix().get()[4:],
                        text.get_font_size(),
                        text.get_font().get_base_name(),
                    )
                    for text in texts
                ]
            )
        return pages


def inches_of(path):
    box = pypdf.PdfReader(path).pages[0].mediabox
    return float(box.width) / 72, float(box.height) / 72
