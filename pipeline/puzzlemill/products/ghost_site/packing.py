"""A word list as a short text, which assets/words.js reads as it stands.

The text is the words' tree. Each branch is a letter and then a subtree, and all but the last branch of a subtree begin
with `(`. A `'` before the branches says that a word ends there, and a `.` that one ends and none goes on. So CAR, CART
and CAT are `CA(R'T.T.`. A subtree that is often met, such as a verb's endings, is written once, after a space. Its
number stands in for it, in base 26 and in small letters.
"""

from collections import Counter
from string import ascii_lowercase

from puzzlemill.words.trie import Branches

Subtree = tuple[bool, tuple[tuple[str, int], ...]]  # whether a word ends here, and each letter's subtree by its index
NUMBER_LENGTH = 3  # about what a subtree's number takes
LEAST_SAVING = 40  # characters; for less, a host's compression does better


def _subtrees(tree: Branches, letters: str) -> list[Subtree]:
    """Each distinct subtree, after all that it contains."""
    parents, codes, ends = tree.parent.tolist(), tree.letter.tolist(), set(tree.ends.tolist())
    indexes: dict[Subtree, int] = {}
    branches: dict[int, list[tuple[str, int]]] = {}
    for node in reversed(range(len(parents))):
        subtree = node in ends, tuple(reversed(branches.pop(node, [])))
        index = indexes.setdefault(subtree, len(indexes))
        if node:
            branches.setdefault(parents[node], []).append((letters[codes[node]], index))
    return list(indexes)


def _worth_sharing(subtrees: list[Subtree]) -> list[int]:
    """The indexes of the subtrees to write once, the most used first."""
    uses = Counter(index for _, branches in subtrees for _, index in branches)
    lengths: list[int] = []
    shared = []
    for index, (_, branches) in enumerate(subtrees):
        length = max(1, sum(2 + lengths[inner] for _, inner in branches) - 1)
        if (uses[index] - 1) * length - uses[index] * NUMBER_LENGTH >= LEAST_SAVING:
            shared.append(index)
            length = NUMBER_LENGTH
        lengths.append(length)
    return sorted(shared, key=lambda index: -uses[index])


def _in_small_letters(number: int) -> str:
    rest, digit = divmod(number, 26)
    return (_in_small_letters(rest) if rest else "") + ascii_lowercase[digit]


def packed(tree: Branches, letters: str) -> str:
    subtrees = _subtrees(tree, letters)
    numbers = {index: _in_small_letters(number) for number, index in enumerate(_worth_sharing(subtrees))}

    def written(index: int) -> str:
        is_word, branches = subtrees[index]
        if not branches:
            return "."
        *others, last = (letter + (numbers.get(inner) or written(inner)) for letter, inner in branches)
        return ("'" if is_word else "") + "".join(f"({other}" for other in others) + last

    return " ".join(map(written, [len(subtrees) - 1, *numbers]))
