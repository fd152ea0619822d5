"""One candidate word search, as a pure function of its section and its task."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import cycle, islice

from puzzlemill.errors import some
from puzzlemill.grids.grid import points
from puzzlemill.grids.identity import grid_id
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.maker import Candidate, Cost, Maker, Miss, Task, require_no_faults
from puzzlemill.kinds.record import Record, new_record
from puzzlemill.kinds.search.board import Board, frame_of
from puzzlemill.kinds.search.chance import Chance
from puzzlemill.kinds.search.deal import Dealer, Share, sharings, usual_count
from puzzlemill.kinds.search.fill import Draft, filled
from puzzlemill.kinds.search.pack import Packer, Words, exact_frames
from puzzlemill.kinds.search.place import Placer
from puzzlemill.kinds.search.promises import MOST_WORDS, VARIED, SearchPromises
from puzzlemill.kinds.search.scan import banned_of
from puzzlemill.kinds.search.verify import faults
from puzzlemill.kinds.section import Section
from puzzlemill.words.lexicon import LISTED
from puzzlemill.words.taste import unsightly_words

ATTEMPTS = 120
BEFORE_ANY_CHANGE = 6  # attempts, with the dealt words and only their letters
PACK_EVERY = 40  # attempts, where the words do not fit at the first go
EXACT_ATTEMPTS, MOVES = 6, 800


class SearchMaker(Maker[SearchPromises]):
    def __init__(self, section: Section[SearchPromises], solver: Solver) -> None:
        self.section, self.promises, self.solver = section, section.promises, solver
        self.dealer, self.frame = Dealer(section), frame_of(section.promises.shape)
        unsightly = unsightly_words(section.taste.digest or section.promises.clean_lines)
        self.banned = banned_of(solver.lexicon.blocked, unsightly)

    def make(self, task: Task) -> Candidate | Miss:
        section = self.section
        if section.topic and (lack := self._topic_lacks()):
            return Miss(lack, 1, Cost(0))
        chance = Chance(section.seed, section.date, section.stream, task.number)
        words = list(task.share or self.dealer.hand(task.number))
        is_fixed = bool(task.share) or self.dealer.count == len(self.dealer.words)
        if self.promises.message and (draft := self._exact(words, is_fixed, chance)):
            return Candidate.of(self._record(draft), Cost())
        best, unplaced = None, list[str]()
        for attempt in range(1, ATTEMPTS * section.effort + 1):
            if attempt > BEFORE_ANY_CHANGE and not is_fixed:
                words = self.dealer.shorter_hand(chance, (attempt - BEFORE_ANY_CHANGE) / ATTEMPTS)
            board = Board(self.frame)
            if not Placer(board, len(words), self.promises, chance).place_all(chance.shuffled(words)):
                unplaced = [max((word for word in words if word not in board.spots), key=len)]
                if attempt % PACK_EVERY or not (packed := self._packed(words, chance)):
                    continue
                board = packed
            draft = filled(board, self._bag(words, attempt), self.promises, self.banned, chance)
            if draft and (best is None or draft.shortfall < best.shortfall):
                best = draft
            if best and not best.shortfall:
                break
        if best:
            return Candidate.of(self._record(best), Cost(attempt))
        return Miss(self._why_not(words, unplaced), 1, Cost(attempt))

    def _topic_lacks(self) -> str:
        promises, usable = self.promises, len(self.dealer.words)
        if usable < (promises.words or min(len(promises.theme), usual_count(promises.shape.cells)) or 1):
            return f"only {usable} of the topic's words fit {promises.shape}"
        return ""

    def _packed(self, words: Sequence[str], chance: Chance) -> Board | None:
        packer = Packer(Words(words, (), len(words), len(words)), self.promises, self.banned, chance, is_exact=False)
        return packer.packed(self.frame, MOVES)

    def _exact(self, hand: Sequence[str], is_fixed: bool, chance: Chance) -> Draft | None:
        """A grid whose unused tiles are all the message's, if one can be found."""
        promises = self.promises
        for words, typical in self._choices(hand, is_fixed, chance):
            frames, packer = exact_frames(words, typical, promises), Packer(words, promises, self.banned, chance, True)
            for frame in islice(cycle(frames), EXACT_ATTEMPTS * self.section.effort):
                if board := packer.packed(frame, MOVES):
                    return filled(board, promises.message, promises, self.banned, chance)
        return None

    def _choices(self, hand: Sequence[str], is_fixed: bool, chance: Chance) -> Iterator[tuple[Words, Sequence[str]]]:
        """The words that an exact grid may have, with a typical hand of them. A short message needs a small grid."""
        count = len(hand)
        if is_fixed:
            yield Words(hand, (), count, count), hand
        elif self.promises.words:
            yield Words((), self.dealer.unlike_words(chance), count, count), hand
        else:
            optional = self.dealer.unlike_words(chance)
            yield Words((), optional, count - count // 5, MOST_WORDS), hand
            if self.promises.fitted:
                yield Words((), optional, count - count // 3, MOST_WORDS), sorted(hand, key=len)[: count - count // 5]

    def _why_not(self, words: Sequence[str], unplaced: Sequence[str]) -> str:
        mend = "(use a larger size, or fewer words to a grid)"
        if unplaced:
            return f"there was no room for {unplaced[0]} among the other words {mend}"
        message = " with room for the message," if self.promises.message else ""
        return f"{some(sorted(words), 20)} would not lie{message} once each and with no blocked word {mend}"

    def _bag(self, words: Sequence[str], attempt: int) -> str:
        """The letters from which spare tiles are drawn. Too few different ones would keep spelling the words."""
        letters = "".join(words)
        if attempt > BEFORE_ANY_CHANGE and len(set(letters)) < VARIED:
            return letters + self._ordinary_letters
        return letters

    @cached_property
    def _ordinary_letters(self) -> str:
        lexicon = self.solver.lexicon
        listed = lexicon.having(LISTED).tolist()
        return "".join(lexicon.names[number] for number in listed[:: len(listed) // 50 + 1])

    def _record(self, draft: Draft) -> Record:
        section, promises, board = self.section, self.promises, draft.board
        rows = board.frame.shape.rows_of([draft.letters[cell] for cell in board.frame.cells])
        record = new_record(section.kind, grid_id(rows, f"{section.kind}:"), rows, promises.min_length)
        words = sorted(board.spots)
        record["featured"], record["hidden"] = max(words, key=len), words
        record["planted"] = [{"word": word, "path": board.path(word)} for word in words]
        record["common"], record["common_score"] = words.copy(), sum(map(points, words))
        record["difficulty"], record["message"] = promises.difficulty, promises.message or None
        if draft.shortfall:
            record["cramped"] = True
        require_no_faults(faults(record, promises, self.solver))
        return section.label(record)

    def packings(self) -> Iterator[Sequence[Share]]:
        return sharings(self.promises, self.section.count)
