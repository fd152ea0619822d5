"""An open config file: saving it, noticing changes to it, and undo."""

import hashlib
import os
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from puzzlemill import limits, renaming
from puzzlemill.config.values import Change, edited
from puzzlemill.editor.source import Source
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.problems import Place
from puzzlemill.words.files import decode, read_bytes

UNDONE = 200  # steps that are remembered


class StaleError(PuzzlemillError):
    """The file is no longer as the browser last saw it."""


class Project:
    def __init__(self, path: Path, output: Path) -> None:
        self.path, self.lock = path, threading.RLock()
        self.source, self.version = Source(path, "", output), ""
        self.past: list[str] = []
        self.future: list[str] = []
        self.outcome: dict[str, Any] = {}  # of the last run
        self._line_end, self._last_step = "\n", ""
        self.refresh()
        self.past.clear()

    def refresh(self) -> None:
        """Take in whatever another program has saved. It is one more step that can be undone."""
        with self.lock:
            data = read_bytes(self.path, limits.CONFIG_BYTES)
            if _version_of(data) == self.version:
                return
            source = replace(self.source, text=decode(data, self.path.name))
            self._remember(self.source.text)
            self.source, self.version = replace(source, outside=source.all_outside()), _version_of(data)
            self._line_end, self._last_step = "\r\n" if b"\r\n" in data else "\n", ""

    def at(self, version: str) -> Source:
        """The config, if it is still at this version."""
        with self.lock:
            self.refresh()
            if version != self.version:
                raise StaleError(f"{self.path.name} was changed somewhere else.")
            return self.source

    def save(self, source: Source, version: str, step: str = "") -> None:
        """Saves that follow each other under one `step`, such as the letters of a title, are undone together."""
        with self.lock:
            before = self.at(version).text
            if source.text != before:
                self._write(source.text)
                if not step or step != self._last_step:
                    self._remember(before)
                self._last_step = step

    def neighbour(self, version: str, is_undo: bool) -> Source:
        """The config as undo or redo would leave it."""
        with self.lock:
            source, texts = self.at(version), self.past if is_undo else self.future
            return replace(source, text=texts[-1]) if texts else source

    def travel(self, version: str, is_undo: bool) -> None:
        with self.lock:
            before = self.at(version).text
            origin, target = (self.past, self.future) if is_undo else (self.future, self.past)
            if origin:
                self._write(origin[-1])
                origin.pop()
                target.append(before)
                self._last_step = ""

    def _remember(self, text: str) -> None:
        self.past = [*self.past[1 - UNDONE :], text]
        self.future = []

    def _write(self, text: str) -> None:
        data, target = text.replace("\n", self._line_end).encode(), self.path.resolve()
        if not os.access(target, os.W_OK):
            raise InputError(f"{self.path.name} is read-only, so the change was not saved.")
        renaming.save(target, data)
        self.source, self.version = replace(self.source, text=text), _version_of(data)


def _version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def with_changes(source: Source, changes: Sequence[Change], spare: Sequence[Place] = ()) -> tuple[Source, list[Place]]:
    """The config with the changes made, and which `spare` keys were taken out because they no longer fit."""
    name, removed = source.path.name, list[Place]()
    source = replace(source, text=edited(source.text, name, changes))
    if len(source.text.encode()) > limits.CONFIG_BYTES:
        raise InputError("That is too long for a config, so it was not saved. Put long lists of words in a file.")
    while True:
        checked = source.check()
        if checked.refused:
            raise InputError(*checked.problems)
        blamed = (place for place in spare for problem in checked.problems if problem.key[: len(place)] == place)
        misfit = next((place for place in blamed if place not in removed), None)
        if misfit is None:
            return source, removed
        removed.append(misfit)
        source = replace(source, text=edited(source.text, name, [(misfit, None)]))
