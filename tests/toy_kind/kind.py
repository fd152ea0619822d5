from dataclasses import dataclass

from puzzlemill.errors import InputError
from puzzlemill.grids.grid import spells
from puzzlemill.grids.identity import grid_id
from puzzlemill.kernels.chance import below, seeded
from puzzlemill.kinds.kind import Kind
from puzzlemill.kinds.maker import Candidate, Cost, Maker
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.record import new_record, planted_paths
from puzzlemill.kinds.view import Heading, Prompt, Rules, View

RING = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0]]
RULES = Rules("Ring", "Read the word round the ring.", "Read round.", ["ABC"], [[(0, 0), (0, 1)]], "Like so.", 8)


@dataclass(frozen=True, kw_only=True)
class RingPromises(Promises):
    ending: str
    turn: str

    @property
    def path(self):
        return RING if self.turn == "clockwise" else RING[::-1]


class RingMaker(Maker):
    def __init__(self, section, solver):
        self.section = section
        ending = section.promises.ending
        self.words = [word for word in solver.lexicon.names if len(word) == 8 and word.endswith(ending)]

    def make(self, task):
        section = self.section
        word = self.words[below(seeded(section.seed, section.date, task.number), len(self.words))]
        rows = [[None] * 3 for _ in range(3)]
        for (row, column), letter in zip(section.promises.path, word, strict=True):
            rows[row][column] = letter
        record = new_record(section.kind, grid_id(rows, "ring:"), rows, 8)
        record |= {"featured": word, "hidden": [word], "planted": [{"word": word, "path": section.promises.path}]}
        return Candidate.of(section.label(record), Cost())


class Ring(Kind):
    name = "ring"
    promises = RingPromises

    def plan(self, request, solver, warn):
        if request.difficulty:
            raise InputError("a ring has no levels.")
        return RingPromises(size=request.shape.size, holes=((1, 1),), **request.own)

    def maker(self, section, solver):
        return RingMaker(section, solver)

    def faults(self, record, promises, solver):
        word = record["featured"]
        if spells(promises.path, word, record["grid"]) and word.endswith(promises.ending):
            return []
        return ["the ring does not spell its word"]

    def view(self, record, section, wording):
        word = record["featured"]
        return View(
            Heading.of(record, section),
            RULES,
            play="list",
            tiles=record["grid"],
            shown=record["grid"],
            featured=word,
            words=[word],
            hidden=[word],
            prompts=[Prompt(wording.label("ring_question"), clues=[f"It begins with {word[0]}"])],
            solution=[section.promises.path],
            planted=planted_paths(record),
        )


KIND = Ring()
