"""`verify`: checks a saved folder against its manifest, solving every puzzle again."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from puzzlemill.errors import CheckError, InputError, some
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import FORMAT, Record, topic_of
from puzzlemill.kinds.registry import DEFAULT_KIND
from puzzlemill.store.folder import dated_folders
from puzzlemill.store.manifest import (
    MANIFEST,
    PUZZLES,
    Manifest,
    SavedSection,
    is_intact,
    kind_of,
    parse_record,
    promises_of,
    read_manifest,
    saved_words,
    topic_words_in,
)
from puzzlemill.words.lexicon import Lexicon, saved_lexicon


def _faults(record: Record, kind: Kind[Any], promises: Promises, solver: Solver) -> list[str]:
    """A puzzle with a topic is judged by that topic, as its record has it."""
    if not ("topic" in record) == ("topic_words" in record) == promises.topics:
        return ["it should have a topic" if promises.topics else "it should have no topic"]
    if promises.topics:
        promises = promises.about(topic_of(record))
        solver = Solver(solver.lexicon.with_words(promises.own_words))
    return kind.faults(record, promises, solver)


class Verification:
    def __init__(self) -> None:
        self.puzzles = self.files = 0
        self._ids: set[int] = set()
        self._lexicons: dict[str, Lexicon] = {}
        self._latest: tuple[Lexicon, tuple[str, ...], Solver] | None = None
        self._topic_words: set[str] = set()  # of every folder, so that a feed's dates can share one lexicon

    def problems(self, root: Path) -> Iterator[str]:
        """For a nightly run's folder, the problems of every date in it."""
        if not root.is_dir():
            raise InputError(f"{root}: there is no such folder.")
        dated = [root / date for date in dated_folders(root)]
        folders = [root, *dated] if (root / MANIFEST).exists() else dated
        if not folders and not (root / PUZZLES).exists():
            raise InputError(f"{root} has no {MANIFEST}. Name a folder that `puzzlemill run` wrote.")
        self._topic_words = {word for folder in folders for word in topic_words_in(folder / PUZZLES)}
        for folder in folders or [root]:
            prefix = "" if folder == root else f"{folder.name}: "
            try:
                yield from (prefix + problem for problem in self._folder(folder))
            except CheckError as error:
                yield prefix + str(error)

    def _folder(self, folder: Path) -> Iterator[str]:
        manifest = read_manifest(folder)
        if manifest is None:
            raise CheckError(f"{MANIFEST} is missing.")
        for name, digest in manifest["files"].items():
            self.files += 1
            if not is_intact(folder, name, digest):
                changed = (folder / name).exists()
                yield f"{name} {'does not match its SHA-256 in the manifest' if changed else 'is missing'}."
        if "puzzles" in manifest and (folder / PUZZLES).is_file():
            yield from self._puzzles(folder, manifest)

    def _puzzles(self, folder: Path, manifest: Manifest) -> Iterator[str]:
        number = 0
        with (folder / PUZZLES).open("rb") as lines:
            for section in manifest["puzzles"]["sections"]:
                solver = self._solver(folder, manifest, section)
                count, before = section["tally"].count, self.puzzles
                yield from self._section(section, enumerate(islice(lines, count), number + 1), solver, manifest)
                number += self.puzzles - before
                if self.puzzles - before < count:
                    yield f"Puzzle {number + 1} and any after it are missing."
                    return
            if any(line.strip() for line in lines):
                yield f"Puzzle {number + 1} is not in the manifest."

    def _solver(self, folder: Path, manifest: Manifest, section: SavedSection) -> Solver:
        words, own = section.get("words", manifest["puzzles"]["words"]), promises_of(section).own_words
        data, lexicon = saved_words(folder, words), self._lexicons.get(words["sha256"])
        if lexicon is None or not all(map(lexicon.can_count, own)):
            every = {word for other in manifest["puzzles"]["sections"] for word in promises_of(other).own_words}
            lexicon = saved_lexicon(data, words["file"], words["plain_q"], every | self._topic_words)
            self._lexicons = {words["sha256"]: lexicon}
        if self._latest is None or self._latest[:2] != (lexicon, own):
            self._latest = lexicon, own, Solver(lexicon.with_words(own))
        return self._latest[2]

    def _section(
        self, section: SavedSection, lines: Iterable[tuple[int, bytes]], solver: Solver, manifest: Manifest
    ) -> Iterator[str]:
        kind, promises, tally = kind_of(section), promises_of(section), section["tally"]
        hidden, featured, repeats = set[str](), set[str](), list[int]()
        for number, line in lines:
            self.puzzles += 1
            record = parse_record(line)
            if record is None:
                yield f"Puzzle {number}: its line is not a whole record."
                continue
            for fault in self._misplaced(record, number, section, manifest) + _faults(record, kind, promises, solver):
                yield f"Puzzle {number}: {fault}."
            hidden.update(record["hidden"])
            if record["featured"] in featured and len(repeats) < 5:
                repeats.append(number)
            featured.add(record["featured"])
        if section["origin"] != "drawn":
            return
        if repeats and kind.rations_featured and not promises.topics and len(featured) < tally.distinct_featured:
            yield f"Puzzle {some(repeats)}: the featured word is a repeat, though unused ones remained."
        if left_out := sorted(set(promises.hide) - hidden):
            yield f"Section {section['title']}: no puzzle hides {some(left_out)}."

    def _misplaced(self, record: Record, number: int, section: SavedSection, manifest: Manifest) -> list[str]:
        expected: dict[str, object] = {"number": number, "section": section["title"]}
        if section["origin"] != "from":
            expected["date"] = manifest["date"]
        wrong = [f"its {key} should be {value}" for key, value in expected.items() if dict(record)[key] != value]
        if not 1 <= record["format"] <= FORMAT:
            wrong.append(f"its format should be from 1 to {FORMAT}")
        if record.get("kind", DEFAULT_KIND) != kind_of(section).name:
            wrong.append(f"its kind should be {kind_of(section).name}")
        if section["origin"] == "drawn":
            if int(record["id"], 16) in self._ids:
                wrong.append("its grid repeats an earlier one")
            self._ids.add(int(record["id"], 16))
        return wrong
