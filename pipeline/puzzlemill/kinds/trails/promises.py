"""What a trails section promises. Its rules are the same at every level, which changes only the page."""

from dataclasses import dataclass

from puzzlemill.kinds.promises import Promises


@dataclass(frozen=True, kw_only=True)
class TrailsPromises(Promises):
    fitted: bool = False  # each grid is cut to suit its words, and `size` is only the largest allowed
