"""Sharing a list of `hide` words among grids."""

from collections.abc import Iterable, Iterator

from puzzlemill.errors import CheckError, some
from puzzlemill.kernels.arrays import Array
from puzzlemill.kernels.chance import below, shuffled
from puzzlemill.kinds.hunt.planter import Layout, Planter

ROUNDS = 1000  # of taking words off a grid and planting others, before a packing is given up
NEARBY = 6  # grids that one word is offered to, so that a long list takes time in step with its length
FRESH_STARTS = 4  # when the number of grids is fixed


class Packer:
    def __init__(self, planter: Planter, words: Iterable[str], effort: int, rng: Array) -> None:
        self.planter, self.rounds, self.rng = planter, ROUNDS * effort, rng
        self.words = sorted(words, key=lambda word: (-len(word), word))

    def packings(self, count: int | None) -> Iterator[list[Layout]]:
        """Ways to hide every word, the tightest first. A roomier one leaves more freedom to keep other promises."""
        if count:
            yield from self._fixed(count)
            return
        found = [self._first_fit()]
        while len(found[-1]) > 1 and (tighter := self._one_fewer(found[-1])):
            found.append(tighter)
        yield from reversed(found[-2:])
        count = len(found[-2:][0])
        while count < len(self.words):
            count = min(len(self.words), count + 1 + count // 5)
            layouts, loose = self._even(count)
            if not loose:
                yield layouts

    def _fixed(self, count: int) -> Iterator[list[Layout]]:
        for start in range(FRESH_STARTS):
            layouts, loose = self._even(min(count, len(self.words)))
            if not loose:
                yield layouts
            elif start == 0:
                raise CheckError(
                    f"with count {count} on {self.planter.promises.size}, there was no room to hide {some(loose, 20)}. "
                    "Raise count, take it out, or use a larger size."
                )

    def _alone(self, word: str) -> Layout:
        for _ in range(self.rounds):
            if layout := self.planter.plant(self.planter.empty, word, self.rng):
                return layout
        raise CheckError(f"no path for {word} on {self.planter.promises.size} keeps the rules. Use a larger size.")

    def _first_fit(self) -> list[Layout]:
        layouts: list[Layout] = []
        for word in self.words:
            nearby = range(max(0, len(layouts) - NEARBY), len(layouts))
            if not self._offer(word, layouts, list(nearby), [len(self.words)] * len(layouts)):
                layouts.append(self._alone(word))
        return layouts

    def _one_fewer(self, layouts: list[Layout]) -> list[Layout] | None:
        lightest, *others = sorted(layouts, key=lambda layout: len("".join(layout.paths)))
        return None if self._squeeze(list(lightest.paths), others, [len(self.words)] * len(others)) else others

    def _even(self, count: int) -> tuple[list[Layout], list[str]]:
        quotas = [len(self.words[at::count]) for at in range(count)]
        layouts = [self._alone(word) for word in self.words[:count]]
        rest = enumerate(reversed(self.words[count:]))
        loose = [word for at, word in rest if not self._offer(word, layouts, [at % count], quotas)]
        return layouts, self._squeeze(loose, layouts, quotas)

    def _offer(self, word: str, layouts: list[Layout], places: list[int], quotas: list[int]) -> bool:
        """Plant the word on whichever of these grids it adds fewest tiles to."""
        offers = [
            (planted.tiles_used - layouts[at].tiles_used, at, planted)
            for at in places
            if len(layouts[at].paths) < quotas[at] and (planted := self.planter.plant(layouts[at], word, self.rng))
        ]
        if offers:
            _, at, layouts[at] = min(offers, key=lambda offer: offer[:2])
        return bool(offers)

    def _squeeze(self, loose: list[str], layouts: list[Layout], quotas: list[int]) -> list[str]:
        """Find room for the loose words by clearing part of a grid and planting it again. Returns those left over."""
        rng, fewest, idle = self.rng, loose, 0
        # One word short is worth more patience than several.
        while loose and idle < self.rounds * (4 if len(fewest) == 1 else 1):
            idle += 1
            roomy = [at for at, layout in enumerate(layouts) if len(layout.paths) < quotas[at]]
            at = below(rng, len(layouts))
            places = list(dict.fromkeys([at, *shuffled(rng, roomy)[:2]]))
            before = [layouts[place] for place in places]
            lifted = shuffled(rng, list(layouts[at].paths))[: 1 + below(rng, 3)]
            layouts[at] = self.planter.without(layouts[at], lifted)
            loose = shuffled(rng, loose)
            moving = [*loose[:2], *lifted] if below(rng, 2) else shuffled(rng, [*loose[:2], *lifted])
            left = [word for word in moving if not self._offer(word, layouts, places, quotas)] + loose[2:]
            if _crowding([layouts[place] for place in places], left) <= _crowding(before, loose) + below(rng, 3):
                loose = left
            else:
                for place, layout in zip(places, before, strict=True):
                    layouts[place] = layout
            if len(loose) < len(fewest):
                fewest, idle = loose, 0
        return fewest


def _crowding(layouts: list[Layout], loose: list[str]) -> int:
    return sum(layout.tiles_used for layout in layouts) + sum(len(word) + 2 for word in loose)
