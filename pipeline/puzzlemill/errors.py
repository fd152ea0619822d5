"""The errors that reach users, and help in wording them."""

from collections.abc import Iterable
from difflib import get_close_matches

from puzzlemill.problems import Problem
from puzzlemill.problems import clipped as clipped


class PuzzlemillError(Exception):
    """A failure whose message is written for the user. `problems` has the same as data, one for each fault."""

    @property
    def problems(self) -> list[Problem]:
        return [told if isinstance(told, Problem) else Problem.stated(str(told)) for told in self.args]

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class InputError(PuzzlemillError):
    """A config, file or argument is at fault. The command line exits with 2."""


class CheckError(PuzzlemillError):
    """A check or a search failed. The command line exits with 1."""


def some(items: Iterable[object], most: int = 5) -> str:
    """The first few items, and how many more there are."""
    texts = [clipped(str(item)) for item in items]
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + more


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """The likely mend for a name that is not among the choices."""
    by_folded = {choice.lower(): choice for choice in choices}
    close = get_close_matches(typed[:100].lower(), by_folded, n=1, cutoff=0.7)
    return f"did you mean '{by_folded[close[0]]}'?" if close else f"choose from {', '.join(by_folded.values())}"
