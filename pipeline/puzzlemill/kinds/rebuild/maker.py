"""Makes one rebuild: lays a grid, chooses its words and given tiles, and has the record checked."""

import numpy as np

from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.lines import has_clean_lines, lines_for
from puzzlemill.grids.solve import Solver
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import fill_randomly, seeded, shuffled
from puzzlemill.kinds.maker import Candidate, Cost, Maker, Miss, Task, require_no_faults
from puzzlemill.kinds.rebuild.cells import ROW, cells_of
from puzzlemill.kinds.rebuild.deduce import new_pencil
from puzzlemill.kinds.rebuild.lay import lay, new_layout
from puzzlemill.kinds.rebuild.promises import LEVELS, NAME, RebuildPromises
from puzzlemill.kinds.rebuild.select import NO_WORD, Choice, Goal, select
from puzzlemill.kinds.rebuild.verify import Position, faults, levels_needed, times_stuck
from puzzlemill.kinds.rebuild.words import vocabulary, with_theme
from puzzlemill.kinds.record import Record, new_record
from puzzlemill.kinds.section import Section
from puzzlemill.words.forms import clash

# By the number of tiles: how many are given, and the most words.
USUAL = {9: (2, 4), 12: (3, 5), 15: (3, 7), 16: (3, 7), 20: (5, 8), 25: (7, 10)}
ATTEMPTS = 400  # grids, for each unit of effort
PATIENCE = 40  # grids, before one more tile is given, and one more word and one more unlisted letter allowed
MOVES = 600  # on one grid
CHOICES = 12  # of words and given tiles on one grid, for a tougher puzzle
OFFERED = 5  # words to choose among, for each line of the list
LUCK = 16  # points of merit, at most
THEME_HAND = 20  # of a theme's words, for one grid
ATTEMPTS_A_THEME_WORD = 15  # grids, before one fewer of them will do


class RebuildMaker(Maker[RebuildPromises]):
    def __init__(self, section: Section[RebuildPromises], solver: Solver) -> None:
        self.section, self.solver = section, solver
        grim = () if section.topic and section.topic.is_own else section.taste.grim
        theme = [word for word in section.promises.listable if word not in grim]
        self.vocabulary, self.themed = with_theme(vocabulary(solver.lexicon.plain, section.taste), theme)
        self.cells = cells_of(section.promises.size)
        self.lines = lines_for(section.promises.shape, solver.lexicon.tiles, solver.lexicon, section.taste)
        self.grid = sum(1 << cell for cell in self.cells)
        # Words with rare letters are few, and would keep coming back. Favour them only where the grid needs them.
        spare_letters = len(self.vocabulary.alphabet) - len(self.cells)
        self.rarity = np.minimum(self.vocabulary.rarity, max(0, 4 - spare_letters // 2))
        self.layout, self.pencil = new_layout(len(self.vocabulary.names)), new_pencil()

    def make(self, task: Task) -> Candidate | Miss:
        section, promises, known = self.section, self.section.promises, self.vocabulary
        rng = seeded(section.seed, section.date, section.stream, NAME, task.number)
        usual_given, usual_words = USUAL[len(self.cells)]
        attempts, moves = ATTEMPTS * section.effort, 0
        # More help makes a tougher puzzle harder still to find.
        patience = PATIENCE * 4 if promises.times_stuck else PATIENCE
        if len(self.themed) < promises.theme_words:
            return Miss("too few of its words repeat no letter", 1, Cost(0))
        most_themed = min(len(self.themed), usual_words // 2)
        for attempt in range(attempts):
            # A short word list cannot link the letters so well, so its puzzles need more help.
            extra = min(attempt // patience, promises.most_given - usual_given)
            favoured = np.array(shuffled(rng, self.themed.tolist())[:THEME_HAND], np.int64)
            layout = self.layout._replace(favoured=favoured)
            count = lay(known.words, known.merit, self.rarity, known.blocked, self.grid, layout, rng)
            if not count or not has_clean_lines(self.lines, self.solver.board(self._rows())):
                continue
            listed = np.empty(usual_words + extra, np.int64)
            kept, others = self._theme_first(self._best_first(self.layout.found[:count], rng), len(listed) - 2)
            if len(kept) < max(promises.theme_words, most_themed - attempt // ATTEMPTS_A_THEME_WORD):
                continue
            offered = np.array([*kept, *others][: OFFERED * len(listed)], np.int64)
            choice = Choice(known.words, known.family, self.layout.places, offered, listed)
            goal = Goal(
                self.grid, LEVELS.index(promises.difficulty), usual_given + extra, MOVES, attempt // patience, len(kept)
            )
            given, moved = self._select(choice, goal, rng)
            moves += moved
            if given:
                record = self._record(self._listed(choice), given)
                require_no_faults(faults(record, promises, self.solver))
                return Candidate.of(section.label(record), Cost(attempt + 1, moves))
        reason = (
            f"the choice under `words` left too few common words that share a grid to make it {promises.difficulty}"
        )
        if promises.theme:
            reason = f"too few of the theme's words would share a grid that is {promises.difficulty}"
        if promises.times_stuck:
            reason += " and `tougher`"
        return Miss(reason, 1, Cost(attempts, moves))

    def _select(self, choice: Choice, goal: Goal, rng: Array) -> tuple[int, int]:
        """Like `select`, and chooses again on the same grid while the puzzle is too plain for `tougher`."""
        least, moves = self.section.promises.times_stuck, 0
        for _ in range(CHOICES):
            given, moved = select(choice, goal, self.pencil, rng)
            moves += moved
            if not (given and least):
                return given, moves
            position = Position(self._rows(), self._given(given), self._listed(choice))
            if times_stuck(levels_needed(position) or ()) >= least:
                return given, moves
        return 0, moves

    def _listed(self, choice: Choice) -> list[str]:
        return [self.vocabulary.names[word] for word in choice.offered[choice.listed[choice.listed != NO_WORD]]]

    def _given(self, mask: int) -> list[tuple[int, int]]:
        return [divmod(cell, ROW) for cell in self.cells if mask >> cell & 1]

    def _best_first(self, words: Array, rng: Array) -> Array:
        luck = np.empty(len(words), np.uint64)
        fill_randomly(rng, luck)
        worth = self.vocabulary.merit[words] + (luck % np.uint64(LUCK)).astype(np.int64)
        return words[np.argsort(-worth, kind="stable")]

    def _theme_first(self, words: Array, most: int) -> tuple[list[int], list[int]]:
        """The theme's words to list, and the other words that can be listed beside them."""
        names, family, theme = self.vocabulary.names, self.vocabulary.family, self.section.promises.theme_set
        kept: list[int] = []

        def is_apart(word: int) -> bool:
            return not any(family[word] == family[other] or clash(names[word], names[other]) for other in kept)

        for word in words.tolist():
            if names[word] in theme and len(kept) < most and is_apart(word):
                kept.append(word)
        return kept, list(filter(is_apart, words.tolist()))

    def _places(self) -> dict[str, tuple[int, int]]:
        """The row and column of each letter that has been laid."""
        masks = zip(self.vocabulary.alphabet, self.layout.places.tolist(), strict=False)
        return {letter: divmod(mask.bit_length() - 1, ROW) for letter, mask in masks if mask}

    def _rows(self) -> list[list[str | None]]:
        place = self._places()
        return self.section.promises.shape.rows_of(sorted(place, key=place.__getitem__))

    def _record(self, words: list[str], given: int) -> Record:
        promises, place, rows = self.section.promises, self._places(), self._rows()
        found = self.solver.solve(rows)
        record = new_record(NAME, grid_id(rows, f"{NAME}:"), rows, promises.min_length)
        record["difficulty"] = promises.difficulty
        record["hidden"] = sorted(words)
        record["featured"] = max(record["hidden"], key=len)
        record["planted"] = [{"word": word, "path": [list(place[letter]) for letter in word]} for word in sorted(words)]
        record["common"], record["bonus"], record["common_score"] = found.common, found.bonus, found.common_score
        record["given"] = [list(place) for place in self._given(given)]
        return record
