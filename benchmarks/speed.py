"""Speed, as ratios to a baseline and to peers timed in the same run."""

import os
import random
import shutil
import statistics
import string
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from measure import DICE, ENABLE, PUZZLEMILL, ROOT, USUAL, command, medians, row, run, table, timed

import reference
from puzzlemill.api import solver_for
from puzzlemill.ghost.seat_sheets import SeatSheets
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import Strategy
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.words.choice import WordChoice

BASELINE_C = Path(os.environ.get("BASELINE_C", ROOT.parent / "shared/bench/baseline.c"))
HYBRID, PEER_PYTHON = os.environ.get("HYBRID_BOGGLE"), os.environ.get("PEER_PYTHON", sys.executable)
BEST = "PERSLATGSINETERS"
UNFILTERED = f"words: {{list: '{ENABLE}', family_safe: false}}\n"

# Each of these prints a total score and its CPU seconds, or takes a folder to write to.
_HYBRID_SCORING = """
import sys, time, cpp_boggle
trie = cpp_boggle.Trie.create_from_file(sys.argv[1])
score, boards = cpp_boggle.Boggler44(trie).score, open(sys.argv[2]).read().split()
started = time.process_time()
print(sum(map(score, boards)), time.process_time() - started)
"""
_WORD_SEARCHES = """
import sys, tempfile, word_search_generator
with tempfile.TemporaryDirectory() as folder:
    for number in range(120):
        puzzle = word_search_generator.WordSearch(size=15)
        puzzle.random_words(15)
        puzzle.save(f"{folder}/{number}.pdf", solution=True)
"""


def _peer(module: str) -> bool:
    return not subprocess.run([PEER_PYTHON, "-c", f"import {module}"], cwd=HYBRID, capture_output=True).returncode


def _dice_board(rng: random.Random) -> str:
    return "".join(rng.choice(die) for die in rng.sample(DICE.split(), 16))


def _dense_board(rng: random.Random) -> str:
    changed = rng.sample(range(16), 2)
    return "".join(rng.choice(string.ascii_uppercase) if at in changed else tile for at, tile in enumerate(BEST))


def _turned(board: str, rng: random.Random) -> str:
    """The same words in another order of search, which a processor cannot learn from the board before."""
    tiles = np.rot90(np.array(list(board)).reshape(4, 4), rng.randrange(4))
    return "".join((tiles.T if rng.randrange(2) else tiles).flat)


def _scoring(name: str, boards: list[str], baseline: Path | None, folder: Path) -> Callable[[], float]:
    """Prints a row, and returns a trial of the baseline's seconds a board. All must agree on the total score."""
    file = folder / f"{name}.txt"
    file.write_text("\n".join(boards).lower())
    solver = solver_for(WordChoice(ENABLE), 3, False, "tile")
    coded = np.array([solver.board([[tile.replace("Q", "QU") for tile in board]]) for board in boards])
    total = int(solver.score(coded, Shape(Size(4, 4)))[:, 1].sum())

    def other(*arguments: object) -> float:
        *_, score, seconds = subprocess.check_output([*map(str, arguments), ENABLE, file], cwd=HYBRID).split()
        if int(score) != total:
            sys.exit(f"{arguments[0]} scores {int(score)}, and puzzlemill {total}.")
        return float(seconds)

    has_hybrid = _peer("cpp_boggle")
    ours, base, hybrid = medians(
        lambda: timed(lambda: solver.score(coded, Shape(Size(4, 4)))),
        lambda: other(baseline) if baseline else 0,
        lambda: other(PEER_PYTHON, "-c", _HYBRID_SCORING) if has_hybrid else 0,
        repeats=15,  # our own trial is so short that one slow spell of the machine can cover several
    )
    ratios = [
        f"{theirs / ours:.1f}x {peer}" if theirs else f"{peer} absent"
        for peer, theirs in (("hybrid-boggle", hybrid), ("the baseline", base))
    ]
    row(f"scoring {name}, one core", ", ".join(ratios), f"{len(boards) / ours:,.0f} boards a second")
    return lambda: other(baseline) / len(boards) if baseline else 0


def _batch(boards: list[str], baseline: Path, folder: Path) -> None:
    (folder / "plain.txt").write_text("\n".join(boards).lower())
    (folder / "rows.txt").write_text(
        "\n".join("/".join(board[at : at + 4] for at in range(0, 16, 4)) for board in boards)
    )
    solve = *PUZZLEMILL, "solve", "--batch", folder / "rows.txt", "--words", ENABLE, "--no-family-safe"
    ours, base = medians(
        lambda: command(*solve).seconds, lambda: command(baseline, ENABLE, folder / "plain.txt").seconds, repeats=3
    )
    row(
        f"`solve --batch` on {len(boards):,} dice boards, whole command",
        f"{base / ours:.1f}x the baseline",
        f"{ours:.2f} s",
    )


def _making(solving: Callable[[], float], folder: Path) -> None:
    def make(count: int, jobs: int) -> tuple[float, ...]:
        return run(folder, f"puzzles: [{USUAL.format(count=count)}]", "--force", "--jobs", jobs)

    cpu, solve_seconds = medians(lambda: make(10_000, 1)[1] / 10_000, solving)
    ratio = f"{cpu / solve_seconds:.1f} baseline solves" if solve_seconds else "baseline absent"
    row("CPU for a finished 4x4, over a command that makes 10,000", ratio, f"{cpu * 1000:.2f} ms")
    one, two = medians(lambda: make(50_000, 1)[0], lambda: make(50_000, 2)[0], repeats=3)
    row("two workers against one, 50,000 puzzles, whole command", f"{one / two:.2f}x", f"{two:.1f} s")


def _book(folder: Path) -> None:
    config, has_peer = (ROOT / "configs/large-print.yaml").read_text(), _peer("word_search_generator")
    ours, theirs = medians(
        lambda: run(folder, config, "--force").seconds,
        lambda: command(PEER_PYTHON, "-c", _WORD_SEARCHES).seconds if has_peer else 0,
        repeats=9,
    )
    ratio = f"1/{theirs / ours:.1f} of word-search-generator's time" if theirs else "word-search-generator absent"
    row("the 120-puzzle example with its cover, whole command", ratio, f"{ours:.2f} s")


def _ghost() -> None:
    words = load_ghost_words(WordChoice(ENABLE, min_length=4))
    plain = reference.Minimax(words.names[1:])

    def ours() -> int:
        solution = Solution(words, past_words=False)
        strategy = Strategy(solution, "fewest")
        starts = [*solution.winning(0), *(reply for at in solution.after(0) for reply in solution.winning(at))]
        return sum(len(strategy.sheet(start)) for start in starts)

    def theirs() -> int:
        plain.forget()
        starts = [*plain.moves[""], *(reply for opening in plain.moves[""] for reply in plain.moves[opening])]
        return sum(len(plain.sheet(start)) for start in starts if not plain.value(start)[0])

    if ours() != theirs():
        sys.exit("The two Ghost solvers disagree.")
    fast, slow = medians(lambda: timed(ours), lambda: timed(theirs))
    row(
        "Ghost's table and sheets, each solver's index already built",
        f"{slow / fast:.0f}x plain Python",
        f"{fast * 1000:.0f} ms",
    )


def _ghost_seats() -> None:
    words = load_ghost_words(WordChoice(ENABLE, min_length=4))
    two, three, six = medians(
        lambda: timed(lambda: Solution(words)),
        lambda: timed(lambda: SeatSheets(Seats(Solution(words), 3)).by_seat),
        lambda: timed(lambda: SeatSheets(Seats(Solution(words), 6)).by_seat),
    )
    for players, seconds in ((3, three), (6, six)):
        row(
            f"every seat's sheets and odds for {players} players of Ghost, the list already loaded",
            f"{seconds / two:.0f}x solving for two",
            f"{seconds:.2f} s",
        )


def _start_up() -> None:
    numba, solve, helped = medians(
        lambda: command(sys.executable, "-c", "import numba").seconds,
        lambda: command(*PUZZLEMILL, "solve", BEST).seconds,
        lambda: command(*PUZZLEMILL, "--help").seconds,
        repeats=9,
    )
    row("`solve` of one grid", f"{solve / numba:.2f}x the time to import numba", f"{solve:.2f} s")
    row("`--help`", f"{helped / numba:.2f}x the time to import numba", f"{helped:.2f} s")


def _first_run(folder: Path) -> None:
    config = (ROOT / "configs/book.yaml").read_text() + "ghost:\n"

    def first() -> float:
        shutil.rmtree(folder / "cold", ignore_errors=True)
        empty = f"NUMBA_CACHE_DIR={folder / 'cold'}", f"PUZZLEMILL_CACHE={folder / 'cold'}"
        options = folder / "config.yaml", "--out", folder / "out", "--force"
        return command("env", *empty, *PUZZLEMILL, "run", *options).seconds

    warm, cold = medians(lambda: run(folder, config, "--force").seconds, first)
    row("a first run, compiling for a book and Ghost", f"{cold / warm:.1f}x a later run", f"{cold:.0f} s")


def main(folder: Path) -> None:
    table("Speed", "work", "ratio", "puzzlemill alone")
    rng, baseline, solving = random.Random(1), None, lambda: 0.0
    if BASELINE_C.exists() and shutil.which("cc"):
        baseline = folder / "baseline"
        command("cc", "-O3", "-march=native", BASELINE_C, "-o", baseline)
    if ENABLE.exists():
        solving = _scoring("4x4 dice boards", [_dice_board(rng) for _ in range(50_000)], baseline, folder)
        dense = [_dense_board(rng) for _ in range(10_000)]
        _scoring("dense boards", dense, baseline, folder)
        _scoring("dense boards, turned at random", [_turned(board, rng) for board in dense], baseline, folder)
        if baseline:
            _batch([_dice_board(rng) for _ in range(400_000)], baseline, folder)
        _ghost()
        _ghost_seats()
    else:
        row("scoring and Ghost", "ENABLE absent", "")
    _making(solving, folder)
    _book(folder)
    _start_up()
    _first_run(folder)


def _hill_climb(seed: int, folder: Path) -> tuple[float, bool]:
    """Seconds until the peer first meets the best board, or else converges; and whether it met it."""
    options = "1", "--size", "44", "--pool_size", "250", "--random_seed", str(seed), "--dictionary", str(ENABLE)
    started, environment = time.perf_counter(), os.environ | {"PYTHONPATH": HYBRID or ""}
    arguments = [PEER_PYTHON, "-u", "-m", "boggle.hillclimb", *options]
    with subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        met = any("(3625," in line for line in process.stdout or ())
        process.kill()
    return time.perf_counter() - started, met


def climb(folder: Path) -> None:
    table("Reaching 3,625 on ENABLE, one core, median of 5 seeds", "search", "seconds", "reached it")
    if not ENABLE.exists():
        row("ENABLE absent", "", "")
        return
    config = UNFILTERED + "puzzles: [{common_score: {min: 3625}, effort: 20}]"
    ours = statistics.median(run(folder, config, "--force", "--jobs", 1, "--seed", seed).seconds for seed in range(5))
    row("puzzlemill, `effort: 20`, whole command", f"{ours:.1f}", "5 of 5")  # a miss would have ended the benchmark
    if not _peer("cpp_boggle"):
        row("hybrid-boggle absent", "", "")
        return
    seconds, met = zip(*(_hill_climb(seed, folder) for seed in range(5)), strict=True)
    theirs = statistics.median(seconds)
    row("hybrid-boggle's hill climb, pool of 250", f"{theirs:.1f} ({theirs / ours:.0f}x as long)", f"{sum(met)} of 5")
