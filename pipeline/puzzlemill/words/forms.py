"""When two words are forms of one, by the regular English endings, or are otherwise too alike."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile

_ENDING = re.compile(r"(?<=...)(?:INGS?|ED|(?<=I)E(?:R|ST)|(?<![SU])S)$")
# Each ending, and what the base form may have in its place.
_BASES = {
    "IES": ["Y"],
    "ES": ["", "E"],
    "S": [""],
    "IED": ["Y"],
    "ED": ["", "E"],
    "YING": ["Y", "IE"],
    "ING": ["", "E"],
}
_BASES |= {
    "IEST": ["Y"],
    "EST": ["", "E"],
    "IER": ["Y"],
    "ILY": ["Y"],
    "LY": ["", "LE"],
    "MEN": ["MAN"],
    "VES": ["F", "FE"],
}
LONGEST_ENDING = max(map(len, _BASES))


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """The same for RELEASE, RELEASES and RELEASING. It needs no list, so that books on any lists can be compared."""
    word = _ENDING.sub("", word)
    if len(word) > 3:
        word = word.removesuffix("E")
    if word.endswith("Y"):
        return word[:-1] + "I"
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def lies_within(word: str, other: str) -> bool:
    """If so, it would have two paths on a grid that had both."""
    return word in other or word[::-1] in other


def clash(word: str, other: str) -> bool:
    """Whether two words are too alike to be answers to one puzzle."""
    return lies_within(word, other) or lies_within(other, word) or stem(word) == stem(other)


def forms_among(word: str, words: Sequence[str]) -> list[str]:
    """The forms of a word that are in a sorted list."""
    start = stem(word)[:-1]  # a stem's last letter may not be the word's
    near = takewhile(lambda other: other.startswith(start), islice(words, bisect_left(words, start), None))
    return [other for other in near if stem(other) == stem(word)]


def is_inflected(word: str, listed: Container[str]) -> bool:
    """Whether it is a listed word with an ending."""
    for length in range(1, min(LONGEST_ENDING, len(word) - 2) + 1):
        root, bases = word[:-length], _BASES.get(word[-length:])
        if bases and (any(root + base in listed for base in bases) or (root[-1] == root[-2] and root[:-1] in listed)):
            return True
    return word.endswith("ER") and f"{word[:-1]}ST" in listed


class Forms:
    """Words, the least recent first, among which any form of a word is that word."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words: dict[str, str] = {}
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        self._words.pop(stem(word), None)
        self._words[stem(word)] = word

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and stem(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words.values())

    def __len__(self) -> int:
        return len(self._words)
