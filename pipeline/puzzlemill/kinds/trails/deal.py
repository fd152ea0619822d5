"""Which of a theme's words go on which grid. They are dealt like cards, so that each has its turn."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below, seeded, shuffled
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.trails.promises import TrailsPromises
from puzzlemill.kinds.trails.spans import shortest_span
from puzzlemill.words.forms import clash

USUAL_LENGTH = 4  # shorter words are used only where the others will not do
ENOUGH_SPANNING = 12  # with this many to choose from, a section does without the less suitable ones
TOP_OF_DECK = 60  # the words that a hand is chosen from
MOST_HANDS = 200  # in a round, as one candidate may have to deal it all


def is_made_of_others(word: str, theme: frozenset[str]) -> bool:
    """As SUNFLOWER is of SUN and FLOWER, which would cover the same tiles."""
    covered = set[int]()
    for start, end in combinations(range(len(word) + 1), 2):
        part = word[start:end]
        if (part in theme and part != word) or part[::-1] in theme:
            covered.update(range(start, end))
    return len(covered) == len(word)


def hand_of(spanning: str, deck: Iterable[str], cells: int) -> list[str] | None:
    """The earliest words of the deck that fill the grid exactly."""
    words = list(deck)
    sums = [1]  # bit n of sums[k] says that some of the last k words have n letters in all
    for word in reversed(words):
        sums.append(sums[-1] | sums[-1] << len(word))
    hand, room = [spanning], cells - len(spanning)
    for word, later in zip(words, reversed(sums[:-1]), strict=True):
        if len(word) <= room and later >> (room - len(word)) & 1 and not any(clash(word, held) for held in hand):
            hand.append(word)
            room -= len(word)
    return None if room else hand


def _narrowed(words: list[str], better: Sequence[str]) -> list[str]:
    return list(better) if len(better) >= ENOUGH_SPANNING else words


class Dealer:
    def __init__(self, section: Section[TrailsPromises]) -> None:
        promises = section.promises
        self._seed, self._cells = (section.seed, section.date, section.stream), promises.shape.cells
        cells, span = self._cells, shortest_span(promises.shape)
        # A palindrome is made of itself backwards.
        self.words = [
            word for word in promises.theme if len(word) < cells and not is_made_of_others(word, promises.theme_set)
        ]
        self.long_enough = [word for word in self.words if len(word) >= span]
        usual = [word for word in self.words if len(word) >= USUAL_LENGTH]
        self._usual = usual if 2 * len("".join(usual)) >= 3 * cells else self.words
        spanning = _narrowed(self.long_enough, [word for word in self.long_enough if 2 * len(word) <= cells])
        spanning = _narrowed(spanning, [word for word in spanning if len(word) > span])  # these have room to wind
        self.spanning = shuffled(seeded(*self._seed, "spanning"), spanning)
        self._hands_in_round = max(1, min(MOST_HANDS, len("".join(self._usual)) // cells))
        self._round: tuple[int, list[list[str] | None]] | None = None

    def spanning_word(self, number: int) -> str:
        word: str = self.spanning[number % len(self.spanning)]
        return word

    def dealt(self, number: int) -> list[str] | None:
        """A task's own words, the spanning one first. No word is dealt twice in a round, if that can be helped."""
        round_number, place = divmod(number, self._hands_in_round)
        if self._round is None or self._round[0] != round_number:
            self._round = round_number, self._deal(round_number)
        return self._round[1][place]

    def _deal(self, round_number: int) -> list[list[str] | None]:
        first, rng = round_number * self._hands_in_round, seeded(*self._seed, "round", round_number)
        spanning = [self.spanning_word(first + place) for place in range(self._hands_in_round)]
        deck = shuffled(rng, sorted(set(self._usual).difference(spanning))) + shuffled(rng, self._usual)
        hands = []
        for word in spanning:
            hand = hand_of(word, dict.fromkeys(deck[:TOP_OF_DECK]), self._cells)
            hands.append(hand)
            if hand:
                for taken in hand[1:]:
                    deck.remove(taken)
        return hands

    def with_other_words(self, number: int, rng: Array) -> list[str] | None:
        return hand_of(self.spanning_word(number), shuffled(rng, self._usual)[:TOP_OF_DECK], self._cells)

    def any_hand(self, rng: Array) -> list[str] | None:
        spanning = self.long_enough[below(rng, len(self.long_enough))]
        return hand_of(spanning, shuffled(rng, self.words)[:TOP_OF_DECK], self._cells)
