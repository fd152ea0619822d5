"""Scoring many typed grids at once."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import Shape, shape_of
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.trace import EMPTY
from puzzlemill.grids.typed import parse_grid
from puzzlemill.kernels.arrays import Array
from puzzlemill.words.spelling import Tiles

_PATTERN = str.maketrans(dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "A"))
_CHUNK = 20_000


def score_lines(text: str, solver: Solver, q: QMode, accents: Tiles, kept: str = "") -> Iterator[str]:
    """`GRID<TAB>words<TAB>score` for each line that is not blank or a comment, in blocks of many lines."""
    lines = text.replace("\t", " ").split("\n")
    for start in range(0, len(lines), _CHUNK):
        chunk = lines[start : start + _CHUNK]
        results = np.full((len(chunk), 2), -1, np.int64)
        for shape, places, boards in _boards(chunk, start + 1, solver, q, accents, kept):
            results[places] = solver.score(boards, shape)
        rows = zip(chunk, *results.T.tolist(), strict=True)
        yield "".join([f"{line.strip()}\t{words}\t{score}\n" for line, words, score in rows if words >= 0])


def _boards(
    lines: list[str], first_line: int, solver: Solver, q: QMode, accents: Tiles, kept: str
) -> Iterator[tuple[Shape, list[int], Array]]:
    """Lines with their letters in the same places are alike, so the parser sees one and the rest go in bulk."""
    alike = defaultdict(list)
    for place, pattern in enumerate("\n".join(lines).translate(_PATTERN).split("\n")):
        alike[pattern].append(place)
    codes = np.full(128, EMPTY, np.uint8)
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        code = solver.codes.get("QU" if letter == "Q" and q == "tile" else letter, EMPTY)
        codes[ord(letter)] = codes[ord(letter.lower())] = code
    singles = []
    for pattern, places in alike.items():
        if re.match(r"\s*(#|$)", pattern):
            continue
        try:
            shape = shape_of(parse_grid(pattern, q)) if pattern.isascii() else None
        except InputError:
            shape = None  # perhaps a row is long because it has QU
        if shape is None:
            singles += places
            continue
        letters = np.frombuffer("".join([lines[place] for place in places]).encode(), np.uint8)
        columns = [at for at, char in enumerate(pattern) if char == "A"]
        yield shape, places, np.ascontiguousarray(codes[letters.reshape(len(places), -1)[:, columns]])
    for place in sorted(singles):
        try:
            rows = parse_grid(lines[place], q, accents, kept)
        except InputError as error:
            raise InputError(f"line {first_line + place}: {error}") from None
        yield shape_of(rows), [place], solver.board(rows)[np.newaxis]
