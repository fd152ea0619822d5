"""Sections that draw nothing: the user's own `grids`, and puzzles `from` another run."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from puzzlemill import limits
from puzzlemill.config.references import Reference, number_on
from puzzlemill.config.settings import SectionSettings
from puzzlemill.errors import CheckError, InputError, clipped, some
from puzzlemill.grids.typed import parse_grid
from puzzlemill.kinds.record import id_in, line_of
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import Tally
from puzzlemill.runs.parts import Part, section_as_stored
from puzzlemill.runs.plan import Plan, naming
from puzzlemill.runs.pool import Makers
from puzzlemill.runs.prepared import Prepared
from puzzlemill.store.editions import Edition, StoredSection
from puzzlemill.store.folder import dated_folders
from puzzlemill.store.manifest import MANIFEST, check_puzzles, read_manifest, saved_words
from puzzlemill.words.files import decode_words, read_bytes, unpack
from puzzlemill.words.spelling import masked


def given_parts(prepared: Prepared, makers: Makers, at: int, date: str | None, root: Path) -> list[Part]:
    """A part for each run of puzzles that are alike."""
    keys, title = prepared.config.sections[at], prepared.plan.title(at)
    with naming(prepared.plan.entry(at), title):
        if keys.from_ is None:
            return _own_grids(prepared, makers, at, date)
        if keys.from_.resolve() == root.resolve():
            raise InputError("`from` names this run's own output folder. Choose another --out.")
        return _borrowed(keys, keys.from_, at, title)


def warn_of_repeats(parts: Sequence[Part], warn: Callable[[str], None]) -> None:
    titles: dict[str, str] = {}
    for part in parts:
        for line in part.given:
            if (puzzle_id := id_in(line)) in titles:
                grid = "/".join("".join(tile or "." for tile in row) for row in json.loads(line)["grid"])
                warn(
                    f"The grid {grid} in '{part.section.title}' repeats one in "
                    f"'{titles[puzzle_id]}', perhaps turned or reflected."
                )
            titles.setdefault(puzzle_id, part.section.title)


def _typed_grids(keys: SectionSettings, plan: Plan) -> list[str]:
    """In a file, a grid is a line, or a block of lines with a row on each."""
    if not isinstance(keys.grids, Path):
        return list(keys.grids)
    name = keys.grids.name
    text = decode_words(unpack(read_bytes(keys.grids), name), name, plan.choice.encoding, plan.warn)
    text = text.replace('"', "")  # a spreadsheet may quote each cell
    lines = [line.strip() for line in text.split("\n")]
    grids = []
    for is_text, group in groupby(lines, lambda line: bool(line.strip(",; \t")) and not line.startswith("#")):
        block = list(group)
        if is_text and all(sum(map(str.isalpha, line)) < 9 and "/" not in line for line in block):
            grids.append("/".join(line.replace(";", ",") for line in block))
        elif is_text:
            grids += block
    if not grids:
        raise InputError(f"grids: {name} has none.")
    return grids


def _own_grids(prepared: Prepared, makers: Makers, at: int, date: str | None) -> list[Part]:
    keys, plan = prepared.config.sections[at], prepared.plan
    typed = _typed_grids(keys, plan)[: keys.count]
    if len(typed) > limits.PUZZLES_GIVEN:
        raise InputError(f"grids: {len(typed):,} grids, over the limit of {limits.PUZZLES_GIVEN:,}.")
    if len(typed) < (keys.count or 0):
        raise InputError(f"count is {keys.count:,}, and `grids` has {len(typed):,}. Lower it, or take it out.")
    request, solver = plan.request(at, makers.lexicon, prepared.lexicon), makers.solver_with(())
    made = []
    for text in typed:
        rows = parse_grid(text, keys.rules.q, plan.choice.accents, plan.choice.kept)
        name = f"The grid '{clipped(text)}'"
        try:
            promises, record = kind_named(keys.kind).for_own_grid([list(row) for row in rows], request, solver)
        except InputError as error:
            raise InputError(f"{name} {error}") from None
        if blocked := solver.solve(rows).blocked:
            words = "the blocked word" if len(blocked) == 1 else f"{len(blocked)} blocked words:"
            plan.warn(f"{name} can spell {words} {some(map(masked, blocked))}. The answers leave blocked words out.")
        made.append((promises, record))
    parts = []
    for promises, alike in groupby(made, lambda pair: pair[0]):
        section = plan.section(at, promises, date)
        lines = [line_of(section.label(record)) for _, record in alike]
        parts.append(Part(replace(section, count=len(lines)), {}, Tally(len(lines)), given=lines))
    return parts


class _Found(NamedTuple):
    stored: StoredSection
    number: int
    line: bytes

    def is_named_by(self, reference: Reference) -> bool:
        date = self.stored.edition.manifest["date"]
        return reference == id_in(self.line) or number_on(reference, date) == self.number


def _published(source: Path, keys: SectionSettings) -> Iterator[_Found]:
    folders = [source / date for date in dated_folders(source)]
    if (source / MANIFEST).exists() and not (folders and keys.dates):
        folders = [source]
    if not folders:
        raise InputError(f"from: {source} has no {MANIFEST}. Name a folder that `puzzlemill run` wrote.")
    for folder in folders:
        if keys.dates and folder != source and not any(span.has(folder.name) for span in keys.dates):
            continue
        try:
            manifest = read_manifest(folder)
            if manifest is None:
                raise CheckError(f"{folder / MANIFEST} is missing.")
            check_puzzles(folder, manifest)
        except CheckError as error:
            raise InputError(f"from: {error}") from None
        if keys.dates and not (manifest["date"] and any(span.has(manifest["date"]) for span in keys.dates)):
            continue
        for stored in Edition(folder, manifest).sections:
            yield from (_Found(stored, number, line) for number, line in enumerate(stored.lines(), stored.first))


def _chosen(source: Path, keys: SectionSettings) -> list[_Found]:
    found = _published(source, keys)
    if keys.pick:
        picked: dict[Reference, list[_Found]] = {reference: [] for reference in keys.pick}
        for puzzle in found:
            for reference in filter(puzzle.is_named_by, picked):
                picked[reference].append(puzzle)
        if missing := [reference for reference, puzzles in picked.items() if not puzzles]:
            raise InputError(f"pick: {source} has no puzzle {some(missing)}.")
        found = iter(dict.fromkeys(puzzle for puzzles in picked.values() for puzzle in puzzles))
    chosen = list(islice(found, min(keys.count or limits.PUZZLES_IN_BATCH, limits.PUZZLES_GIVEN + 1)))
    if len(chosen) > limits.PUZZLES_GIVEN:
        raise InputError(f"from: more puzzles than the limit of {limits.PUZZLES_GIVEN:,}. Give `dates` or `count`.")
    if not chosen:
        when = f" for {some(keys.dates)}" if keys.dates else ""
        raise InputError(f"from: {source} has no puzzles{when}.")
    if len(chosen) < (keys.count or 0):
        raise InputError(f"count is {keys.count:,}, and `from` gives {len(chosen):,}. Lower it, or take it out.")
    return chosen


def _borrowed(keys: SectionSettings, source: Path, at: int, title: str) -> list[Part]:
    parts, lists = [], dict[str, bytes]()
    for stored, group in groupby(_chosen(source, keys), lambda puzzle: puzzle.stored):
        lines = [line_of(json.loads(puzzle.line) | {"section": title}) for puzzle in group]
        section = replace(section_as_stored(stored), title=title, chapter=at, count=len(lines), origin="from")
        words = stored.saved.get("words", stored.edition.puzzles["words"])
        if words["sha256"] not in lists:
            lists[words["sha256"]] = saved_words(stored.edition.folder, words)
        parts.append(Part(section, {}, Tally(len(lines)), given=lines, words=(words, lists[words["sha256"]])))
    return parts
