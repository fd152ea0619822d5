"""What every puzzle of a section must keep, and the difficulty presets."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple

from puzzlemill.grids.grid import QMode, Size

Difficulty = Literal["easy", "medium", "hard"]
UNBOUNDED = 10**9
LONG_BY = 2  # a long word has at least this many letters more than the minimum


class Band(NamedTuple):
    min: int = 0
    max: int = UNBOUNDED

    def holds(self, value: int, of: int = 100) -> bool:
        """Whether the value is inside; with `of`, whether its percentage of that total is."""
        return self.min * of <= value * 100 <= self.max * of

    def __str__(self) -> str:
        if self.max == UNBOUNDED:
            return f"at least {self.min}"
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


ANY = Band()


@dataclass(frozen=True)
class Promises:
    size: Size
    min_length: int = 3
    q: QMode = "tile"
    rare_letters: str = "JQXZ"
    max_rare: int = 2
    every_tile_used: bool = True
    difficulty: Difficulty | None = None
    featured_length: int = 0
    common_words: Band = ANY
    common_score: Band = ANY
    # Percentages of the common words.
    long_share: Band = ANY
    basic_share: Band = ANY
    plural_share: Band = ANY
    twist: Band = ANY  # the percentage of the featured path's joints at which it turns
    hide: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    theme_words: int = 0  # the fewest on a grid

    def rare_in(self, letters: str) -> int:
        return sum(map(letters.count, self.rare_letters))

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Promises":
        kinds: dict[str, Any] = {"size": Size._make, "hide": tuple, "theme": tuple}
        return cls(**{k: kinds.get(k, Band._make)(v) if isinstance(v, list) else v for k, v in saved.items()})


class _Preset(NamedTuple):
    words: Band  # percentages of the size's usual count
    featured_length: int
    long_share: Band
    basic_share: Band
    twist: Band


_PRESETS = {
    "easy": _Preset(Band(40, 70), 6, Band(0, 18), Band(60), Band(0, 60)),
    "medium": _Preset(Band(75, 110), 7, Band(19, 29), Band(45), Band(50, 85)),
    "hard": _Preset(Band(115, 170), 8, Band(30), ANY, Band(80)),
}
_PLURAL_SHARE = Band(0, 25)
# The percentage of a grid's words that remain as the minimum length rises.
_REMAINING = {2: 115, 3: 100, 4: 65, 5: 28, 6: 10, 7: 5}


def usual_count(size: Size, min_length: int) -> int:
    """About how many common words a good grid has. It grows with the number of pairs of tiles that touch."""
    touching = 4 * size.cells - 3 * (size.rows + size.columns) + 2
    return max(7, (2 * touching - 18) * _REMAINING.get(min_length, 2) // 100)


def with_preset(promises: Promises, difficulty: Difficulty, tiered: bool) -> Promises:
    """Add a preset to what the user wrote. `tiered` says whether the list tells familiar words from others."""
    preset, usual = _PRESETS[difficulty], usual_count(promises.size, promises.min_length)
    roomy = max(5, promises.size.cells // 2) if promises.theme else promises.size.cells - 2
    # The user's own words fix most of a grid's tiles, and with them how long and familiar its words are.
    free = not promises.hide and not promises.theme
    # Count, length and score determine one another, so a band of the user's replaces the preset's for all three.
    if promises.common_words == promises.common_score == ANY:
        words = Band(-(-usual * preset.words.min // 100), usual * preset.words.max // 100)
        promises = replace(promises, common_words=words)
        # The share of long words is measured for the usual minimum length, and a 3x3 has too few words for it.
        if free and promises.min_length == 3 and promises.size.cells > 9:
            promises = replace(promises, long_share=preset.long_share)
    return replace(
        promises,
        difficulty=difficulty,
        featured_length=promises.featured_length or max(min(preset.featured_length, roomy), promises.min_length),
        basic_share=preset.basic_share if tiered and free else ANY,
        plural_share=_PLURAL_SHARE,
        twist=preset.twist,
    )


def usual_theme_words(size: Size) -> int:
    return min(8, max(3, size.cells // 5 + (size.cells < 20)) - (size.cells < 12))
