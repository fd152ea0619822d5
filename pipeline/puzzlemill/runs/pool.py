"""Makes candidates, here or in worker processes, and hands them back in order."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from puzzlemill.errors import CheckError, PuzzlemillError
from puzzlemill.grids.grid import QMode
from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.chance import seeded
from puzzlemill.kinds.hunt.featured import FeaturedOrder
from puzzlemill.kinds.hunt.maker import Candidate, Maker, Task
from puzzlemill.kinds.hunt.plantable import PlantableWords, plantable_words
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import Lexicon

# The clock decides only where work is done, never what is made.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
WORTH_WORKERS = 0.1 if START_METHOD == "fork" else 5.0  # seconds of work left
CHUNK_SECONDS, LARGEST_CHUNK = 0.02, 64


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workshop:
    """What one process needs to make any section's candidates."""

    def __init__(self, lexicon: Lexicon, sections: list[Section]) -> None:
        self.lexicon, self.sections, self.solver = lexicon, sections, Solver(lexicon)
        self._stocks: dict[QMode, PlantableWords] = {}
        self._maker: Maker | None = None

    def stock(self, q: QMode) -> PlantableWords:
        if q not in self._stocks:
            self._stocks[q] = plantable_words(self.lexicon, q)
        return self._stocks[q]

    def deck(self, section: Section) -> FeaturedOrder:
        rng = seeded(section.seed, section.date, "deck")
        return FeaturedOrder(section.promises, self.lexicon, self.stock(section.promises.q), rng, section.position)

    def maker(self, position: int, date: str | None, shortest_featured: int) -> Maker:
        if not self._maker or (self._maker.section.position, self._maker.section.date) != (position, date):
            section = replace(self.sections[position], date=date)
            self._maker = Maker(section, self.solver, self.stock(section.promises.q), shortest_featured)
        return self._maker


def _work(pipe: Any, workshop: Workshop) -> None:
    def leave_with_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    try:
        while True:
            task, briefs = pipe.recv()
            try:
                pipe.send([workshop.maker(*task).make(brief) for brief in briefs])
            except PuzzlemillError as error:
                pipe.send(error)
    except (EOFError, OSError):
        return


class WorkerPool:
    """Each worker has its own pipe and no queue is shared, so that any of them can be stopped at any moment."""

    def __init__(self, workshop: Workshop, jobs: int) -> None:
        self.workshop, self.jobs = workshop, jobs
        self._workers: list[tuple[Any, Any]] = []

    def make(self, maker: Maker, briefs: Iterator[Task], count: int) -> Iterator[tuple[Task, Candidate]]:
        """The candidates for the next `count` briefs."""
        started, pace = 0.0, 0.0
        for done, brief in enumerate(islice(briefs, count), 1):
            yield brief, maker.make(brief)
            # The first is not timed: it may have compiled the kernels, which workers then inherit.
            started = started or time.perf_counter()
            pace = (time.perf_counter() - started) / max(1, done - 1)
            if self.jobs > 1 and done > 1 and count - done > 1 and pace * (count - done) > WORTH_WORKERS:
                chunk = max(1, min(LARGEST_CHUNK, int(CHUNK_SECONDS / pace)))
                yield from self._shared(maker, islice(briefs, count - done), chunk)
                return

    def _shared(self, maker: Maker, briefs: Iterator[Task], chunk: int) -> Iterator[tuple[Task, Candidate]]:
        task = maker.section.position, maker.section.date, maker.shortest_featured
        pipes, sent = cycle(self._hired()), deque[tuple[Any, list[Task]]]()
        while True:
            try:
                while len(sent) < 3 * self.jobs and (some := list(islice(briefs, chunk))):
                    sent.append((next(pipes), some))
                    sent[-1][0].send((task, some))
                if not sent:
                    return
                pipe, some = sent.popleft()
                made = pipe.recv()
            except (EOFError, ConnectionError):
                raise CheckError("A worker was stopped, perhaps for lack of memory. Try fewer --jobs.") from None
            if isinstance(made, PuzzlemillError):
                raise made
            yield from zip(some, made, strict=True)

    def _hired(self) -> list[Any]:
        context: Any = multiprocessing.get_context(START_METHOD)
        workshop = self.workshop if START_METHOD == "fork" else Workshop(self.workshop.lexicon, self.workshop.sections)
        while len(self._workers) < self.jobs:
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, workshop), daemon=True)
            process.start()
            theirs.close()
            self._workers.append((process, ours))
        return [pipe for _, pipe in self._workers]

    def close(self) -> None:
        for process, pipe in self._workers:
            process.kill()
            process.join()
            pipe.close()
        self._workers = []
