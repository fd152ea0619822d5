"""Checks a sheet against every opposing letter, with nothing but the word list."""

from collections.abc import Callable, Iterator

from puzzlemill.errors import CheckError
from puzzlemill.ghost.line import Line
from puzzlemill.ghost.words import GhostWords


def _unanswered(line: Line, words: GhostWords, ends_play: Callable[[str], bool]) -> Iterator[str]:
    """Follows the sheet, and yields each opposing move at which it stops. Raises if a move of its own loses."""
    steps: dict[str, set[str]] = {}
    for word in line.sheet:
        for length in range(len(line.fragment) + 1, len(word), 2):
            steps.setdefault(word[:length], set()).add(word[: length + 1])
    waiting = [line.fragment]
    while waiting:
        own = waiting.pop()
        if words.is_word(own) or not words.begins_word(own):
            raise CheckError(f"The sheet for {line.fragment} loses by playing {own}.")
        for theirs in words.extensions(own):
            if theirs not in steps or ends_play(theirs):
                yield theirs
            elif len(steps[theirs]) == 1:
                waiting += steps[theirs]
            else:
                raise CheckError(f"The sheet for {line.fragment} has no single answer to {theirs}.")


def _replay(line: Line, words: GhostWords, ends_play: Callable[[str], bool]) -> list[str]:
    """Raises unless play can end at each word of the sheet, and leaves it only by the escapes. Returns every stop."""
    stops = list(_unanswered(line, words, ends_play))
    if wrong := {theirs for theirs in stops if not words.is_word(theirs)} ^ set(line.escapes):
        raise CheckError(f"The sheet for {line.fragment} is wrong about {min(wrong)}.")
    if sorted(filter(ends_play, stops)) != sorted(line.sheet):
        raise CheckError(f"The sheet for {line.fragment} does not have just the words at which play can end.")
    for fragment, word in line.escapes.items():
        if not (word.startswith(fragment) and words.is_word(word)):
            raise CheckError(f"The sheet for {line.fragment} has no word for {fragment}.")
    return stops


def replay(sheet: list[str], fragment: str, words: GhostWords) -> None:
    """Raises unless the sheet always wins."""
    _replay(Line(fragment, sheet), words, words.is_word)


def replay_long_shot(line: Line, words: GhostWords) -> None:
    """Raises unless the line wins by common words wherever the opponent takes none of its escapes."""
    _replay(line, words, words.is_common)


def replay_everyday(line: Line, words: GhostWords) -> None:
    """Raises unless the line wins the game on the common words alone, and names every other way out."""
    for theirs in _replay(line, words, words.is_common):
        if not words.is_common(theirs) and words.common_beginning(theirs):
            raise CheckError(f"The sheet for {line.fragment} has no answer to {theirs}, which begins a common word.")


def holds(line: Line, words: GhostWords) -> bool:
    """Whether another list has all the sheet's words, and lets no opponent out of it."""
    try:
        return all(map(words.is_word, [*line.sheet, *_unanswered(line, words, words.is_word)]))
    except CheckError:
        return False
