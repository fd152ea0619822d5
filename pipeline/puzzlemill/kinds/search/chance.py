"""Random choices in plain Python. Only `random()` is used, as Python keeps its numbers the same in every version."""

from collections.abc import Iterable, Sequence
from hashlib import shake_128
from random import Random
from typing import TypeVar

import numpy as np

T = TypeVar("T")


class Chance:
    def __init__(self, *seed: object) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def letters_from(self, bag: str, count: int) -> list[str]:
        """One hash gives all the numbers, which is quicker than drawing each."""
        numbers = np.frombuffer(shake_128(self.fraction().hex().encode()).digest(4 * count), "<u4") % len(bag)
        return list(np.frombuffer(bag.encode("utf-32-le"), "<u4").take(numbers).tobytes().decode("utf-32-le"))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def cell_of(self, mask: int) -> int:
        for _ in range(int(self.fraction() * mask.bit_count())):
            mask &= mask - 1
        return (mask & -mask).bit_length() - 1
