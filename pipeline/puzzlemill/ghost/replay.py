"""Checks a sheet against every opposing letter, with nothing but the word list."""

from collections.abc import Iterator, Sequence

from puzzlemill.errors import CheckError
from puzzlemill.ghost.words import GhostWords


def _opposing_moves(sheet: Sequence[str], fragment: str, words: GhostWords, play_on: bool) -> Iterator[str]:
    """Follows the sheet, and yields each opposing move that it does not answer.

    With `play_on`, the sheet is followed even where the opponent has completed a word.
    """
    steps: dict[str, set[str]] = {}
    for word in sheet:
        for length in range(len(fragment) + 1, len(word), 2):
            steps.setdefault(word[:length], set()).add(word[: length + 1])
    waiting = [fragment]
    while waiting:
        own = waiting.pop()
        if words.is_word(own) or not words.begins_word(own):
            raise CheckError(f"The sheet for {fragment} loses by playing {own}.")
        for theirs in words.extensions(own):
            if theirs not in steps or (words.is_word(theirs) and not play_on):
                yield theirs
            elif len(steps[theirs]) == 1:
                waiting += steps[theirs]
            else:
                raise CheckError(f"The sheet for {fragment} has no single answer to {theirs}.")


def replay(sheet: Sequence[str], fragment: str, words: GhostWords) -> None:
    """Raises unless the sheet always wins, and play can end at each of its words."""
    endings = sorted(_opposing_moves(sheet, fragment, words, play_on=False))
    if unanswered := [theirs for theirs in endings if not words.is_word(theirs)]:
        raise CheckError(f"The sheet for {fragment} has no single answer to {unanswered[0]}.")
    if endings != sorted(sheet):
        raise CheckError(f"The sheet for {fragment} has words at which play cannot end.")
