"""Random numbers that are the same on every platform and with every library version: SplitMix64."""

import hashlib
from typing import Any

import numpy as np
from numpy import uint64

from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.compiling import count_bits, helper, kernel, lowest_bit

_STEP, _FIRST, _SECOND = uint64(0x9E3779B97F4A7C15), uint64(0xBF58476D1CE4E5B9), uint64(0x94D049BB133111EB)


def seeded(*parts: object) -> Array:
    """A generator's state, which is one number, derived from the parts."""
    digest = hashlib.blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
    return np.array([int.from_bytes(digest, "big")], uint64)


@helper
def random_bits(rng: Array) -> Any:
    rng[0] += _STEP
    mixed = (rng[0] ^ rng[0] >> uint64(30)) * _FIRST
    mixed = (mixed ^ mixed >> uint64(27)) * _SECOND
    return mixed ^ mixed >> uint64(31)


@kernel
def below(rng: Array, bound: Any) -> int:
    """A number from 0 to bound - 1. Scaled, not a remainder, so that a slightly different bound seldom changes it.

    A kernel passes a constant as `int64(4)`, or numba compiles this again for each one.
    """
    half, low = uint64(32), uint64(0xFFFFFFFF)
    bits, span = random_bits(rng), uint64(bound)
    middle = (bits >> half) * (span & low) + ((bits & low) * (span & low) >> half)
    carry = (bits & low) * (span >> half) + (middle & low)
    return np.int64((bits >> half) * (span >> half) + (middle >> half) + (carry >> half))  # type: ignore[return-value]


@helper
def any_cell(rng: Array, cells: Any) -> int:
    """One cell of a mask that is not empty."""
    for _ in range(below(rng, np.int64(count_bits(cells)))):
        cells &= cells - uint64(1)
    return np.int64(lowest_bit(cells))  # type: ignore[return-value]


@kernel
def fill_randomly(rng: Array, values: Array) -> None:
    for at in range(len(values)):
        values[at] = random_bits(rng)


def shuffled(rng: Array, items: list[Any]) -> list[Any]:
    if not items:  # which spares a section with no theme from compiling the kernel
        return []
    keys = np.empty(len(items), uint64)
    fill_randomly(rng, keys)
    return [items[at] for at in np.argsort(keys, kind="stable").tolist()]
