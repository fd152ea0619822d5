"""A word list as a short text for assets/words.js.

The text is the words' tree. Each branch is a letter and then a subtree, and all but the last branch of a subtree begin
with `(`. A `'` before the branches says that a word ends there, and a `.` that one ends and none goes on. So CAR, CART
and CAT are `CA(R'T.T.`. Two things make it compress better, which the German list needs:

- A branch that is often met, such as a verb's endings, is written once, after a space. Elsewhere its subtree is a
  number, which counts only the shared branches of the same letter.
- `(A` to `(Z` are written `a` to `z`.
"""

import re
from collections import Counter
from itertools import groupby

from puzzlemill.words.trie import Branches

Branch = tuple[str, int]  # a letter, and the index of its subtree
Subtree = tuple[bool, tuple[Branch, ...]]  # whether a word ends here, and its branches
NUMBER_LENGTH = 2  # about what a subtree's number takes
LEAST_SAVING = 8  # characters; for less, a host's compression does better


def _subtrees(tree: Branches, letters: str) -> list[Subtree]:
    """Each distinct subtree, after all that it contains."""
    parents, codes, ends = tree.parent.tolist(), tree.letter.tolist(), set(tree.ends.tolist())
    indexes: dict[Subtree, int] = {}
    branches: dict[int, list[Branch]] = {}
    for node in reversed(range(len(parents))):
        subtree = node in ends, tuple(reversed(branches.pop(node, [])))
        index = indexes.setdefault(subtree, len(indexes))
        if node:
            branches.setdefault(parents[node], []).append((letters[codes[node]], index))
    return list(indexes)


def _worth_sharing(subtrees: list[Subtree]) -> list[Branch]:
    """The branches to write once, the most used first."""
    uses = Counter(branch for _, branches in subtrees for branch in branches)
    lengths: list[int] = []

    def is_worth_it(branch: Branch) -> bool:
        return (uses[branch] - 1) * lengths[branch[1]] - uses[branch] * NUMBER_LENGTH >= LEAST_SAVING

    for _, branches in subtrees:
        inner = [NUMBER_LENGTH if is_worth_it(branch) else lengths[branch[1]] for branch in branches]
        lengths.append(max(1, sum(inner) + 2 * len(inner) - 1))
    return sorted(filter(is_worth_it, uses), key=lambda branch: (branch[0], -uses[branch]))


def packed(tree: Branches, letters: str) -> str:
    subtrees = _subtrees(tree, letters)
    numbers: dict[Branch, str] = {}
    for _, alike in groupby(_worth_sharing(subtrees), key=lambda branch: branch[0]):
        numbers |= {branch: str(number) for number, branch in enumerate(alike)}

    def written(index: int) -> str:
        is_word, branches = subtrees[index]
        if not branches:
            return "."
        *others, last = (letter + (numbers.get((letter, inner)) or written(inner)) for letter, inner in branches)
        return ("'" if is_word else "") + "".join(f"({other}" for other in others) + last

    text = " ".join([written(len(subtrees) - 1), *(letter + written(inner) for letter, inner in numbers)])
    return re.sub(r"\(([A-Z])", lambda match: match[1].lower(), text)
