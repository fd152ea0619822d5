"""Each printer's published rules. Lengths are inches."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

PrinterName = Literal["home", "kdp", "lulu"]
Paper = Literal["white", "cream"]

LARGE_PRINT = 16  # points
BLEED = 0.125
BARCODE, BARCODE_INSET = (2.0, 1.2), 0.25


class Trim(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return {A4: "a4", A5: "a5"}.get(self, f"{self.width:.4g}x{self.height:.4g}")

    def matches(self, other: "Trim") -> bool:
        return abs(self.width - other.width) < 0.015 and abs(self.height - other.height) < 0.015


LETTER, A4, A5 = Trim(8.5, 11), Trim(210 / 25.4, 297 / 25.4), Trim(148 / 25.4, 210 / 25.4)


@dataclass(frozen=True)
class Printer:
    name: str
    trims: Mapping[Trim, tuple[int, int]]  # the most pages on white and on cream
    fewest_pages: int
    gutters: tuple[tuple[int, float], ...]  # up to so many pages, this inside margin
    margin: float
    page_thickness: tuple[float, float]  # white, cream
    spine_extra: float = 0
    spine_text_from: int = 80
    spine_clearance: float = 0.0625  # between spine text and each fold
    gutter_comfort: float = 0.2  # what our pages add to the least gutter, to be written on near the binding
    inside_bleed: float = 0  # an interior with bleed always has it on the three outer edges
    most_blank_pages: int | None = None  # in a row
    most_blank_pages_at_end: int | None = None
    press: bool = True  # bound by a press: a known trim, even pages and no transparency
    bare: bool = False  # refuses links, bookmarks and metadata
    smallest_type: float = 7  # points
    thinnest_line: float = 0.75  # points
    lightest_grey: float = 0.10
    advised_grey: float = 0  # a lighter tint is allowed, but may print unevenly

    def trim_like(self, trim: Trim) -> Trim | None:
        return next((known for known in self.trims if known.matches(trim)), None)

    def most_pages(self, trim: Trim, paper: Paper) -> int:
        white, cream = self.trims[trim]
        return cream if paper == "cream" else white

    def gutter(self, pages: int) -> float:
        return next((inches for most, inches in self.gutters if pages <= most), self.gutters[-1][1])

    def spine(self, pages: int, paper: Paper) -> float:
        white, cream = self.page_thickness
        return pages * (cream if paper == "cream" else white) + self.spine_extra


_KDP_USUAL = [(5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21), (6.69, 9.61), (7, 10), (7.44, 9.69)]
_KDP_TRIMS = {Trim(*sides): (828, 776) for sides in (*_KDP_USUAL, (7.5, 9.25), (8, 10))} | {
    Trim(8.25, 6): (800, 750),
    Trim(8.25, 8.25): (800, 750),
    Trim(8.5, 8.5): (590, 550),
    LETTER: (590, 550),
    Trim(8.27, 11.69): (780, 730),
}
_KDP_PAGE = 0.002252, 0.0025

PRINTERS: dict[str, Printer] = {
    "home": Printer(
        "home",
        trims=dict.fromkeys([LETTER, A4, A5, *_KDP_TRIMS], (100_000, 100_000)),
        fewest_pages=1,
        gutters=((100_000, 0.25),),
        margin=0.25,
        page_thickness=_KDP_PAGE,
        press=False,
    ),
    "kdp": Printer(
        "kdp",
        trims=_KDP_TRIMS,
        fewest_pages=24,
        gutters=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        margin=0.25,
        page_thickness=_KDP_PAGE,
        most_blank_pages=2,
        most_blank_pages_at_end=10,
        bare=True,
    ),
    "lulu": Printer(
        "lulu",
        trims=dict.fromkeys([Trim(5.5, 8.5), Trim(6, 9), LETTER, A4], (800, 800)),
        fewest_pages=32,
        # Lulu's guide allows thin books 0.5 or 0.625, but a help page asks for at least 0.7.
        gutters=((150, 0.7), (400, 1.0), (600, 1.125), (800, 1.25)),
        margin=0.5,
        page_thickness=(1 / 444, 1 / 444),
        spine_extra=0.06,
        spine_text_from=81,
        spine_clearance=0.125,
        gutter_comfort=0.06,  # its gutters are roomy already
        inside_bleed=BLEED,
        advised_grey=0.20,
    ),
}
