"""A trie as one flat array, built a level at a time.

Nodes are in breadth-first order, so the hot ones near the root share cache lines. A node's children are
consecutive: `letters` has a bit for each, and the child for a letter is `first` plus the count of lower bits.
`word` is the number of the word that ends at the node, counted from 1, or 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlemill import limits
from puzzlemill.errors import InputError, some
from puzzlemill.kernels.arrays import Array

NODE = np.dtype([("letters", "u8"), ("first", "u4"), ("word", "u4")], align=True)


class Coded(NamedTuple):
    """Words as letter numbers: word i is `codes[starts[i] : starts[i] + lengths[i]]`."""

    codes: Array
    starts: Array
    lengths: Array

    def only(self, chosen: Array) -> "Coded":
        return Coded(self.codes, self.starts[chosen], self.lengths[chosen])


class Branches(NamedTuple):
    """A tree of prefixes in breadth-first order: each node's parent and last letter, and each word's node."""

    parent: Array
    letter: Array
    ends: Array


def _code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def alphabet_of(words: Sequence[str]) -> str:
    uses = np.bincount(_code_points("".join(words)))
    letters = "".join(map(chr, np.flatnonzero(uses)))
    if len(letters) > limits.LETTERS_IN_ALPHABET:
        rarest = sorted(letters, key=lambda letter: uses[ord(letter)])
        raise InputError(
            f"The words use {len(letters)} different letters, and the limit is {limits.LETTERS_IN_ALPHABET}. "
            f"The rarest are {some(rarest, 10)}: take out their words, or set words.accents to fold."
        )
    return letters


def encode(words: Sequence[str], letters: str) -> Coded:
    """Number each letter by its place in `letters`, which holds them all."""
    numbers = np.zeros(max(map(ord, letters), default=0) + 1, np.uint8)
    numbers[_code_points(letters)] = np.arange(len(letters))
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    return Coded(numbers[_code_points("".join(words))], np.cumsum(lengths) - lengths, lengths)


def branch(words: Coded, twin: tuple[int, int] | None = None) -> Branches:
    """Every prefix of the words. With `twin`, each node of its first letter gets a bare sibling of its second."""
    parents, letters = [np.zeros(1, np.int32)], [np.zeros(1, np.uint8)]
    ends = np.zeros(len(words.starts), np.int64)
    growing = np.flatnonzero(words.lengths)
    size, depth = 1, 0
    while growing.size:
        keys = ends[growing] << 6 | words.codes[words.starts[growing] + depth]
        if twin:
            keys = np.concatenate([keys, keys[keys & 63 == twin[0]] - twin[0] + twin[1]])
        # A stable sort is nearly free on a list that is in order already.
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        fresh = np.concatenate([[True], keys[1:] != keys[:-1]])
        real = order < growing.size
        growing = growing[order[real]]
        ends[growing] = (size - 1 + np.cumsum(fresh))[real]
        parents.append((keys[fresh] >> 6).astype(np.int32))
        letters.append((keys[fresh] & 63).astype(np.uint8))
        size, depth = size + len(parents[-1]), depth + 1
        if size > limits.FRAGMENTS:
            raise InputError(f"The words make more than {limits.FRAGMENTS:,} fragments, the limit. Use a shorter list.")
        growing = growing[words.lengths[growing] > depth]
    return Branches(np.concatenate(parents), np.concatenate(letters), ends)


def build_trie(words: Coded, numbers: Array, tiles: Sequence[str]) -> Array:
    """The trie over `tiles`, in which word i is called `numbers[i]`."""
    qu = tiles.index("QU") if "QU" in tiles else None
    q = tiles.index("Q") if "Q" in tiles else qu
    tree = branch(words, (q, qu) if q is not None and qu is not None and q != qu else None)
    nodes = np.zeros(len(tree.parent), NODE)
    nodes["word"][tree.ends] = numbers
    parents, eldest = np.unique(tree.parent[1:], return_index=True)
    nodes["first"][parents] = eldest + 1
    nodes["letters"][parents] = np.add.reduceat(np.uint64(1) << tree.letter[1:].astype(np.uint64), eldest)
    if q is not None and qu is not None:
        _link_qu(nodes, tree, q, qu, tiles.index("U"))
    return nodes


def levels(tree: Branches) -> list[slice]:
    """The nodes of each length, from 1."""
    found, start = [], 1
    while start < len(tree.parent):
        found.append(slice(start, int(np.searchsorted(tree.parent, start))))
        start = found[-1].stop
    return found


def _link_qu(nodes: Array, tree: Branches, q: int, qu: int, u: int) -> None:
    """Make each Qu node a copy of the node that Q and then U reach, so that one trie serves both kinds of Q."""
    q_nodes, qu_nodes = (np.flatnonzero(tree.letter[1:] == letter) + 1 for letter in (q, qu))
    after_q = np.flatnonzero((tree.letter == u) & np.isin(tree.parent, q_nodes))
    copies = nodes[after_q]
    nodes[qu_nodes] = np.zeros(1, NODE)
    nodes[qu_nodes[np.searchsorted(q_nodes, tree.parent[after_q])]] = copies
