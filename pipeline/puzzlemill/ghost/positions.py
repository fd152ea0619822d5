"""The fragments of a game and the legal moves between them: the one place where the variants differ."""

from typing import NamedTuple

import numpy as np

from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.ghost.terms import Variant
from puzzlemill.ghost.words import GhostWords
from puzzlemill.kernels.arrays import Array
from puzzlemill.words.trie import Branches, Coded, branch, encode, levels


class Moves(NamedTuple):
    """Positions are numbered in order of length, from the empty fragment. Play stops where `word` is not 0."""

    first: Array  # [position] -> its first entry in `to`; the next position's ends the range
    to: Array
    word: Array  # [position] -> the number of the word that it spells


def legal_moves(words: GhostWords, variant: Variant, past_words: bool) -> tuple[Branches, Moves]:
    if variant == "ghost":
        tree = words.prefixes if past_words else words.in_play
        sources, targets = tree.parent[1:], np.arange(1, len(tree.parent), dtype=np.int32)
    else:
        tree, sources, targets = _either_end(words)
    word, first = np.zeros(len(tree.parent), np.int32), np.zeros(len(tree.parent) + 1, np.int64)
    word[tree.ends] = np.arange(1, len(tree.ends) + 1)
    word[0] = 0
    np.cumsum(np.bincount(sources, minlength=len(word)), out=first[1:])
    return tree, Moves(first, targets, word)


def _either_end(words: GhostWords) -> tuple[Branches, Array, Array]:
    """Every fragment begins some ending of a word. A move leads to it from itself less its last or its first letter."""
    coded = encode(words.names[1:], words.letters)
    if len(coded.codes) > limits.SUPERGHOST_LETTERS:
        raise InputError(f"For Superghost, a list's limit is {limits.SUPERGHOST_LETTERS:,} letters in all.")
    starts = np.arange(len(coded.codes))
    tree = branch(Coded(coded.codes, starts, np.repeat(coded.starts + coded.lengths, coded.lengths) - starts))
    keys = tree.parent.astype(np.int64) << 6 | tree.letter
    keys[0] = -1
    beheaded = np.zeros(len(keys), np.int64)
    for level in levels(tree)[1:]:
        beheaded[level] = np.searchsorted(keys, beheaded[tree.parent[level]] << 6 | tree.letter[level])
    other_way = np.flatnonzero(beheaded != tree.parent)
    sources = np.concatenate([tree.parent[1:], beheaded[other_way]])
    targets = np.concatenate([np.arange(1, len(keys)), other_way]).astype(np.int32)
    order = np.argsort(sources, kind="stable")
    return tree._replace(ends=tree.ends[coded.starts]), sources[order], targets[order]
