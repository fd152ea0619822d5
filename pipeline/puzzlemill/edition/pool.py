"""Makes candidates, here or in worker processes, and hands them back in order."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice
from typing import Any

from puzzlemill.errors import CheckError, InputError, PuzzlemillError
from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.ahead import SPARE_CORE
from puzzlemill.kinds.maker import Candidate, Cost, Maker, Miss, Task
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import AnySection
from puzzlemill.problems import Problem
from puzzlemill.words.lexicon import Lexicon

Outcomes = Iterator[tuple[Task, Candidate | Miss]]

# The clock decides only where work is done, never what is made.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# In seconds of work left. Even a fork slows the rest of the run, as each page of memory faults when next written.
WORTH_WORKERS = 0.6 if START_METHOD == "fork" else 5.0
CHUNK_SECONDS, LARGEST_CHUNK = 0.04, 128


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Makers:
    """One process's solver and maker for the section in hand."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.solver_with = lru_cache(maxsize=4)(self._solver_with)
        self._latest: tuple[AnySection, Maker[Any]] | None = None

    def _solver_with(self, own_words: tuple[str, ...]) -> Solver:
        return Solver(self.lexicon.with_words(own_words))

    def of(self, section: AnySection) -> Maker[Any]:
        if self._latest is None or self._latest[0] is not section:
            self._latest = section, _TopicMaker(section, self) if section.promises.topics else self.new(section)
        return self._latest[1]

    def new(self, section: AnySection) -> Maker[Any]:
        return kind_named(section.kind).maker(section, self.solver_with(section.promises.own_words))


class _TopicMaker(Maker[Any]):
    """Hands each task to a maker that knows only that task's topic, whose words count in no other puzzle."""

    def __init__(self, section: AnySection, makers: Makers) -> None:
        self.section, self._makers = section, makers

    def make(self, task: Task) -> Candidate | Miss:
        assert task.topic
        if not task.topic.words:
            return Miss("none of the topic's words can be used", 1 << 62, Cost(0))
        try:
            return self._makers.new(self.section.about(task.topic)).make(task)
        except InputError as error:
            return Miss(str(error).rstrip("."), 1 << 62, Cost(0))


def _work(pipe: Any, lexicon: Lexicon) -> None:
    def leave_with_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    makers = Makers(lexicon)
    try:
        section = pipe.recv()
        while True:
            message = pipe.recv()
            if isinstance(message, list):
                pipe.send(_outcomes(makers, section, message))
            else:
                section = message
    except (EOFError, OSError):
        return


def _outcomes(makers: Makers, section: AnySection, tasks: list[Task]) -> list[Candidate | Miss] | Exception:
    try:
        return makers.of(section).make_all(tasks)
    except (PuzzlemillError, MemoryError) as error:
        return error
    except Exception:
        # As text, since an exception need not survive pickling and its traceback never does.
        return RuntimeError(f"A worker failed, which is a bug:\n{traceback.format_exc()}")


class WorkerPool:
    """A worker is sent a section, and then lists of its tasks.

    Each has its own pipe and no queue is shared, so that any of them can be stopped at any moment.
    """

    def __init__(self, lexicon: Lexicon, jobs: int) -> None:
        self.lexicon, self.jobs, self.makers = lexicon, jobs, Makers(lexicon)
        self._workers: list[tuple[Any, Any]] = []
        SPARE_CORE.is_free = jobs > 1

    def make(self, section: AnySection, tasks: Iterator[Task], count: int) -> Outcomes:
        """The outcomes of the next `count` tasks."""
        maker, tasks = self.makers.of(section), islice(tasks, count)
        started, done, chunk = 0.0, 0, 1
        # In chunks here too, as making and choosing each run faster while they have the processor's caches.
        while some := list(islice(tasks, chunk)):
            yield from zip(some, maker.make_all(some), strict=True)
            done += len(some)
            if done == 1:
                # The first is not timed: it may have compiled the kernels, which workers then inherit.
                started = time.perf_counter()
                continue
            pace, left = (time.perf_counter() - started) / (done - 1), count - done
            chunk = max(1, min(LARGEST_CHUNK, int(CHUNK_SECONDS / pace)))
            if self.jobs > 1 and left > 1 and pace * left > WORTH_WORKERS:
                try:
                    yield from self._shared(section, tasks, chunk)
                except (EOFError, ConnectionError):
                    raise CheckError(Problem("worker_stopped")) from None
                return

    def _shared(self, section: AnySection, tasks: Iterator[Task], chunk: int) -> Outcomes:
        pipes = self._started()
        for pipe in pipes:
            pipe.send(section)
        turns, sent = cycle(pipes), deque[tuple[Any, list[Task]]]()
        while True:
            while len(sent) < 3 * self.jobs and (some := list(islice(tasks, chunk))):
                pipe = next(turns)
                pipe.send(some)
                sent.append((pipe, some))
            if not sent:
                return
            pipe, some = sent.popleft()
            made = pipe.recv()
            if isinstance(made, Exception):
                raise made
            yield from zip(some, made, strict=True)

    def _started(self) -> list[Any]:
        context: Any = multiprocessing.get_context(START_METHOD)
        while len(self._workers) < self.jobs:
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, self.lexicon), daemon=True)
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
