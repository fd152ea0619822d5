"""Which words go on which grid."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import ceil

from puzzlemill.kinds.search.board import frame_of
from puzzlemill.kinds.search.chance import Chance
from puzzlemill.kinds.search.promises import MOST_WORDS, SearchPromises
from puzzlemill.kinds.section import Section
from puzzlemill.words.forms import stem

Share = tuple[str, ...]


def usual_count(tiles: int) -> int:
    """3 words on a 5x5, 9 on a 10x10, 15 on a 15x15 and 23 on a 20x20."""
    return max(3, min(tiles // 10, tiles // 22 + 5, MOST_WORDS))


def fitting(words: Iterable[str], promises: SearchPromises) -> list[str]:
    longest = frame_of(promises.shape).longest(promises.directions)
    return [word for word in words if len(word) <= longest]


class Dealer:
    """Deals a theme's words a hand at a time, so that few come again before the others have had their turn."""

    def __init__(self, section: Section[SearchPromises]) -> None:
        promises = section.promises
        self._seed = section.seed, section.date, section.stream
        self.words = fitting(promises.theme, promises)
        self.count = min(promises.words or usual_count(promises.shape.cells), len(self.words))
        self._round: tuple[int, list[str]] = -1, []

    def hand(self, number: int) -> list[str]:
        turn, place = divmod(number, len(self.words) // self.count)
        if self._round[0] != turn:
            self._round = turn, Chance(*self._seed, "deal", turn).shuffled(self.words)
        order, start = self._round[1], place * self.count
        return self._first_unlike(order[start:] + order[:start])

    def shorter_hand(self, chance: Chance, leaning: float) -> list[str]:
        """Any words, but the more it leans, the shorter they are."""
        return self._first_unlike(sorted(self.words, key=lambda word: chance.fraction() + leaning * len(word)))

    def unlike_words(self, chance: Chance) -> list[str]:
        """Plenty of words, any of which can share a grid."""
        words = list(islice(_unlike(chance.shuffled(self.words)), 5 * MOST_WORDS))
        return words if len(words) >= self.count else self.words

    def _first_unlike(self, words: Sequence[str]) -> list[str]:
        hand = list(islice(_unlike(words), self.count))
        return hand + list(islice((word for word in words if word not in hand), self.count - len(hand)))


def _unlike(words: Iterable[str]) -> Iterator[str]:
    """Pass over each word that lies inside an earlier one, holds one, or is a form of one."""
    seen, stems, text = list[str](), set[str](), ""
    for word in words:
        if word not in text and stem(word) not in stems and not any(map(word.__contains__, seen)):
            yield word
            seen.append(word)
            stems.add(stem(word))
            text += f"{word} {word[::-1]} "


def sharings(promises: SearchPromises, count: int | None) -> Iterator[list[Share]]:
    """Ways to share out the words to hide, on as few grids as hold them and then on more."""
    words = promises.hide
    by_letters, by_words = len("".join(words)) / promises.room, len(words) / (promises.words or MOST_WORDS)
    grids = count or min(len(words), ceil(by_words if promises.words else max(by_letters, by_words)))
    while True:
        yield _shared(words, grids)
        if count or grids == len(words):
            return
        grids = min(len(words), grids + 1 + grids // 4)


def _shared(words: Sequence[str], grids: int) -> list[Share]:
    """Each grid has as many words as the others, and as many long ones."""
    mixed = sorted(Chance("share").shuffled(words), key=len, reverse=True)
    shares: list[list[str]] = [[] for _ in range(grids)]
    for at, word in enumerate(mixed):
        turn, place = divmod(at, grids)
        shares[grids - 1 - place if turn % 2 else place].append(word)
    return [tuple(sorted(share)) for share in shares]
