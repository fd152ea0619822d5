"""What every puzzle of a section must keep, and the difficulty presets."""

from dataclasses import dataclass, replace
from math import isqrt
from typing import NamedTuple, Self

from puzzlemill.grids.grid import QMode
from puzzlemill.grids.shape import Shape, neighbours
from puzzlemill.kinds.promises import ANY, Band, Difficulty, Promises, later
from puzzlemill.words.topics import Topic


@dataclass(frozen=True, kw_only=True)
class HuntPromises(Promises):
    q: QMode = "tile"
    rare_letters: str = "JQXZ"
    max_rare: int = 2
    every_tile_used: bool = True
    featured_length: int = 0
    common_words: Band = ANY
    common_score: Band = ANY
    # Percentages of the common words.
    long_share: Band = ANY
    basic_share: Band = ANY
    plural_share: Band = ANY
    twist: Band = ANY  # the percentage of the featured path's joints at which it turns
    theme_words: int = 0  # the fewest on a grid
    on_theme: bool = False  # the featured word is always a theme word
    forced_words_bend: bool = False  # no blocked word that one of the user's words forces lies in a straight line
    own_grids: bool = False  # the user's, of which only right answers are promised
    gentle: bool = later(False)  # each `hide` word's path takes only its `gentle_steps`

    def gentle_steps(self, tiles: int) -> tuple[tuple[int, int], ...]:
        """In rows and columns: right and down, as in reading. A longer word may go left, and the longest up too."""
        right, down, left, up = (0, 1), (1, 0), (0, -1), (-1, 0)
        if self.holes or 2 * tiles > self.shape.cells:
            return right, down, left, up
        if tiles >= self.size.rows + self.size.columns - 1:
            return right, down, left
        return right, down

    def about(self, topic: Topic) -> Self:
        """A short list has too few words that share letters to give a grid many."""
        return replace(self, theme=topic.words, theme_words=min(self.theme_words, max(1, (len(topic.words) + 1) // 3)))

    def rare_in(self, letters: str) -> int:
        return sum(map(letters.count, self.rare_letters))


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
_CHILDRENS_WORDS = 55  # the percentage of a grid's words that a child knows
_CHILDRENS_WORDS_WITH_OWN = 70  # where planted words leave few tiles to thin them out with
_CHILDRENS_LONG_SHARE = {"easy": Band(0, 15), "medium": Band(13, 24), "hard": Band(22)}
_USUAL_LIST = 60_000  # common words, up to which the usual count holds
_SHORT_LIST, _SHORT_LISTS_WORDS = 20_000, 75  # under so many common words, that percentage of the count
_PLURAL_SHARE = Band(0, 25)
# The percentage of a grid's words that remain as the minimum length rises.
_REMAINING = {2: 115, 3: 100, 4: 65, 5: 28, 6: 10, 7: 5}


def usual_count(shape: Shape, min_length: int) -> int:
    """About how many common words a good grid has. It grows with the number of pairs of tiles that touch."""
    touching = sum(map(len, neighbours(shape))) // 2
    return max(7, (2 * touching - 18) * _REMAINING.get(min_length, 2) // 100)


def plenty_of(common_words: int, min_length: int) -> int:
    """A grid's words as a percentage of the usual count, which grows as about the root of an English list's size."""
    if common_words < _SHORT_LIST:
        return _SHORT_LISTS_WORDS
    more = max(0, isqrt(100**2 * common_words // _USUAL_LIST) - 100)
    return 100 + (2 * more if min_length >= 5 else more)  # what a long list adds is mostly long words


def with_preset(
    promises: HuntPromises, difficulty: Difficulty, tiered: bool, for_children: bool, plenty: int = 100
) -> HuntPromises:
    """Add a preset to what the user wrote. `tiered` says whether the list tells familiar words from others."""
    preset, usual = _PRESETS[difficulty], usual_count(promises.shape, promises.min_length)
    has_theme = bool(promises.theme or promises.topics)
    roomy = max(5, promises.shape.cells // 2) if has_theme else promises.shape.cells - 2
    # The user's own words fix most of a grid's tiles, and with them how long and familiar its words are.
    free = not promises.hide and not has_theme
    if for_children:
        preset = preset._replace(long_share=_CHILDRENS_LONG_SHARE[difficulty])
        usual = max(7, usual * (_CHILDRENS_WORDS if free else _CHILDRENS_WORDS_WITH_OWN) // 100)
    elif not free:  # too few tiles are left to thin out a long list's words with, or to make up for a short one's
        usual = max(7, usual * plenty // 100)
    # Count, length and score determine one another, so a band of the user's replaces the preset's for all three.
    if promises.common_words == promises.common_score == ANY:
        # A higher minimum length thins out the chance words, but not a theme's own words and their forms.
        planted = promises.theme_words * min(2, max(0, promises.min_length - 3))
        words = Band(-(-usual * preset.words.min // 100), usual * preset.words.max // 100 + planted)
        promises = replace(promises, common_words=words)
        # The share of long words is measured for the usual minimum length, and a 3x3 has too few words for it.
        if free and promises.min_length == 3 and promises.shape.cells > 9:
            promises = replace(promises, long_share=preset.long_share)
    featured_length = max(min(preset.featured_length, roomy), promises.min_length)
    # The user's choice of star words outweighs the preset's.
    if promises.own_stars or promises.on_theme:
        featured_length = 0
    return replace(
        promises,
        difficulty=difficulty,
        featured_length=promises.featured_length or featured_length,
        basic_share=preset.basic_share if tiered and free and not for_children else ANY,
        plural_share=_PLURAL_SHARE,
        twist=ANY if promises.own_stars else preset.twist,
    )


def usual_theme_words(shape: Shape) -> int:
    if shape.cells < 12:
        return 2
    if shape.cells < 20:
        return shape.cells // 5 + 1
    return min(8, shape.cells // 5)


def usual_topic_words(shape: Shape) -> int:
    """Fewer than a theme's, as they are longer."""
    return max(2, min(7, (shape.cells + 2) // 6))
