"""Filling the unused tiles, and mending the grid until nothing reads where it should not."""

from typing import NamedTuple

from puzzlemill.kinds.search.board import GAP, Board
from puzzlemill.kinds.search.chance import Chance
from puzzlemill.kinds.search.place import Placer, shortfall
from puzzlemill.kinds.search.promises import FALSE_START, SearchPromises
from puzzlemill.kinds.search.scan import Banned, Lines

ROUNDS = 30


class Draft(NamedTuple):
    """A full grid with nothing wrong to read on it."""

    board: Board
    letters: list[str]
    shortfall: int  # of directions, crossings, spread and false starts


def write_message(message: str, free: int, letters: list[str]) -> int:
    """Write it in the first free cells. Returns those that are left."""
    for letter in message:
        letters[(free & -free).bit_length() - 1] = letter
        free &= free - 1
    return free


def filled(board: Board, bag: str, promises: SearchPromises, banned: Banned, chance: Chance) -> Draft | None:
    """Draw spare letters from the bag. A flaw is mended with another spare letter, or else by moving a word."""
    words, placer = list(board.spots), None
    beneath = chance.letters_from(bag, board.frame.length)
    for cell in board.frame.gaps:
        beneath[cell] = GAP
    if promises.difficulty == "hard":
        beneath = _with_false_starts(board, promises, chance).written_over(beneath)
    changed, has_moved = board.frame.tiles, True
    for _ in range(ROUNDS):
        if has_moved:
            if board.free.bit_count() < len(promises.message):
                return None
            letters = board.written_over(beneath)
            spare = write_message(promises.message, board.free, letters)
        flaws = Lines(board, letters, changed).flaws(banned)
        if not flaws:
            return Draft(board, letters, shortfall(board, promises) + _false_starts_lacking(board, letters, promises))
        changed, has_moved = 0, False
        for flaw in flaws:
            if flaw & changed:
                continue
            if flaw & spare:
                cell = chance.cell_of(flaw & spare)
                letters[cell] = beneath[cell] = chance.one_of(bag.replace(letters[cell], "") or bag)
                changed |= 1 << cell
                continue
            placer = placer or Placer(board, len(words), promises, chance)
            changed, has_moved = changed | _move_a_word(flaw, placer), True
            if promises.message:  # which flows round the words
                changed = board.frame.tiles
    return None


def _move_a_word(flaw: int, placer: Placer) -> int:
    """Move a word out of the flaw, or into one that is all message. Returns the cells that it left and took."""
    board = placer.board
    involved = board.words_on(flaw)
    word = placer.chance.one_of(involved or list(board.spots))
    left = board.spots[word].mask
    board.lift(word)
    if involved or not placer.place_through(word, flaw):
        placer.place(word)  # there is always the place that it came from
    if board.spots[word].mask == left:
        board.lift(word)
        placer.place_through(word, board.frame.tiles)
    return left | board.spots[word].mask


def _with_false_starts(board: Board, promises: SearchPromises, chance: Chance) -> Board:
    """A board of the words' first letters, each in a place where it leads nowhere."""
    both, starts = board.copy(), Board(board.frame)
    words = [word for word in chance.shuffled(board.spots) if len(word) > FALSE_START]
    for word in words[: board.free.bit_count() // 5]:
        start = word[: FALSE_START + (len(word) > 5)]
        if start in both.spots:
            continue
        for direction in chance.shuffled(promises.directions):
            fits, crosses = both.openings(start, direction)
            if fits:
                both.put(start, direction, chance.cell_of(crosses or fits))
                starts.spots[start] = both.spots[start]
                break
    return starts


def _false_starts_lacking(board: Board, letters: list[str], promises: SearchPromises) -> int:
    lacking = promises.fewest_false_starts(list(board.spots), board.free.bit_count())
    if not lacking:
        return 0
    lines = Lines(board, letters, board.frame.tiles)
    for word in board.spots:
        if lacking and len(word) > FALSE_START and lines.has_stray(word[:FALSE_START]):
            lacking -= 1
    return lacking
