"""A feed's running numbers. A published date keeps its number, and no other date is given it."""

import contextlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from puzzlemill.config.schedule import Numbering, numbering_of
from puzzlemill.config.settings import Config
from puzzlemill.errors import PuzzlemillError
from puzzlemill.store.folder import dated_folders
from puzzlemill.store.manifest import read_manifest


class _Published(NamedTuple):
    number: int | None


class RunningNumbers:
    """Another `first_date` or `first_number` starts a new series, which takes no notice of the old one's numbers."""

    def __init__(self, config: Config, root: Path) -> None:
        self._numbering, self._root = numbering_of(config.stored()), root
        self._read: dict[str, _Published | None] = {}

    def of(self, date: str) -> int | None:
        """None for a date before the series, on a day that it skips, or between two dates of consecutive numbers."""
        numbering = self._numbering
        if numbering is None:
            return None
        if published := self._published(numbering, date):
            return published.number
        number = numbering.number_on(date)
        if number is None:
            return None
        if before := self._first_numbered(numbering, reversed(self._dates[: bisect_left(self._dates, date)])):
            number = before[1] + numbering.issues_through(date) - numbering.issues_through(before[0])
        after = self._first_numbered(numbering, self._dates[bisect_right(self._dates, date) :])
        return None if after and number >= after[1] else number

    @cached_property
    def _dates(self) -> list[str]:
        return dated_folders(self._root) if self._root.is_dir() else []

    def _first_numbered(self, numbering: Numbering, dates: Iterable[str]) -> tuple[str, int] | None:
        for date in dates:
            if date < numbering.first_date:
                break
            if (published := self._published(numbering, date)) and published.number is not None:
                return date, published.number
        return None

    def _published(self, numbering: Numbering, date: str) -> _Published | None:
        """None unless the date has been published in this series."""
        if date not in self._read:
            self._read[date] = None
            with contextlib.suppress(PuzzlemillError, OSError, ValidationError):  # a damaged date is reported elsewhere
                manifest = read_manifest(self._root / date)
                if manifest and (own := numbering_of(manifest["settings"])) and own.series == numbering.series:
                    self._read[date] = _Published(manifest.get("number", own.number_on(date)))
        return self._read[date]
