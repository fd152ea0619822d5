"""Which of the puzzles that a folder has had will do for this run, with which words and vetoes."""

import contextlib
from collections.abc import Iterator, Sequence

from puzzlemill.config.references import Reference, is_id, number_on
from puzzlemill.edition.book_words import BookWords, words_for, words_of
from puzzlemill.edition.draw import Staged, Stager
from puzzlemill.edition.given import given_parts, warn_of_repeats
from puzzlemill.edition.matching import Wanted, lineages
from puzzlemill.edition.parts import Part, drawn_part, parts_as_stored
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.vetoes import standing, with_remembered
from puzzlemill.store.archive import Archive
from puzzlemill.store.editions import Edition, earlier_editions
from puzzlemill.store.folder import Output


class FolderPuzzles:
    """For one folder, whose `current` edition has been checked."""

    def __init__(
        self, prepared: Prepared, output: Output, archive: Archive | None, date: str | None, current: Edition | None
    ) -> None:
        self.prepared, self.config, self.output = prepared, prepared.config, output
        self.date, self.current = date, current
        self.saved_vetoes = current.puzzles["vetoes"] if current else []
        self.stager = Stager(prepared, output, archive, date, self.saved_vetoes)

    def as_configured(self, force: bool) -> Staged:
        prepared, editions = self.prepared, self._editions(force)
        if not editions:
            prepared.check()
        chapters = prepared.chapters_on(self.date)
        drawn = [at for at in chapters if self.config.sections[at].origin == "drawn"]
        wanted = [
            Wanted(at, prepared.plan.title(at), self.config.sections[at].count, prepared.plan.recipe(at))
            for at in drawn
        ]
        found = lineages(wanted, editions, self.current)
        stored = [one for lineage in found.values() for one in lineage.stored]
        carries_on = bool(stored) or len(drawn) < len(chapters)
        own = (word for one in stored for word in one.promises.own_words)
        words = words_for(prepared, [one for one in editions if one.is_sound] if carries_on else [], own)
        with self._pool(words) as pool:
            parts = list[Part]()
            for at in chapters:
                if at in found:
                    parts.append(drawn_part(prepared, pool, words, at, self.date, found[at], self._why(at, force)))
                else:
                    parts += given_parts(prepared, pool.makers, at, self.date, self.output.root, parts)
            warn_of_repeats(parts, prepared.plan.warn)
            put_back = [one.puzzles["vetoes"] for one in editions if self._had_this_config(one)]
            if editions and not self.current:  # the last run made no puzzles
                put_back.append(editions[0].puzzles["vetoes"])
            vetoes = standing(self._entries(self.config.replace), self.saved_vetoes, *put_back)
            printed = self.current if carries_on and self.current in editions else None
            return self.stager.stage(parts, words, pool, vetoes, printed, prepared.fingerprint, self.config.seed)

    def as_stored(self, entries: Sequence[Reference]) -> Staged:
        """The current edition's puzzles, whatever the config now asks for, less any that these entries veto."""
        current = self.current
        assert current
        parts = parts_as_stored(current)
        words = words_of(current, (word for part in parts if part.stored for word in part.section.promises.own_words))
        vetoes = standing(with_remembered(entries, self.saved_vetoes), self.saved_vetoes)
        with self._pool(words) as pool:
            return self.stager.stage(
                parts, words, pool, vetoes, current, current.puzzles["shape"], current.puzzles["seed"]
            )

    def _editions(self, force: bool) -> list[Edition]:
        """Those whose puzzles may be used, the newest first."""
        earlier = earlier_editions(self.output.root, self.date)
        if not force:
            editions = [self.current, *earlier] if self.current else earlier
            if self.date:
                editions = [one for one in editions if one.puzzles["shape"] == self.prepared.fingerprint]
            return [one for one in editions if one.puzzles["seed"] == self.config.seed]
        # Only --force can put a date's config back, and it does bring the puzzles back.
        if self.date and not (self.current and self.current.puzzles["shape"] == self.prepared.fingerprint):
            return [one for one in earlier if one.puzzles["shape"] == self.prepared.fingerprint]
        return []

    def _had_this_config(self, edition: Edition) -> bool:
        entries = tuple(veto["entry"] for veto in edition.puzzles["vetoes"])
        return edition.puzzles["shape"] == self.prepared.fingerprint and entries == self.config.replace

    def _entries(self, entries: Sequence[Reference]) -> list[Reference]:
        if not self.date:
            return list(entries)
        for_today = (entry for entry in entries if is_id(entry) or number_on(entry, self.date))
        return with_remembered(for_today, self.saved_vetoes)

    def _why(self, at: int, force: bool) -> str:
        if not self.current:
            return "new"
        if force:
            return "--force was given"
        if self.current.puzzles["seed"] != self.config.seed:
            return "the seed changed"
        if any(one.saved["title"] == self.prepared.plan.title(at) for one in self.current.sections):
            return "its section is new, or its settings changed"
        return "its section is new"

    @contextlib.contextmanager
    def _pool(self, words: BookWords) -> Iterator[WorkerPool]:
        if self.prepared.has(words.lexicon):
            yield self.prepared.pool
        else:
            with contextlib.closing(WorkerPool(words.lexicon, self.prepared.jobs)) as pool:
                yield pool
