"""What makes a section the same section, and a word list the same list, from one run to the next.

Both are saved in manifests, so the same settings must give the same result in every release.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from puzzlemill import bundled
from puzzlemill.config.section import SectionSettings

Recipe = dict[str, Any]

_SHAPE_NO_GRID = {
    "id",
    "title",
    "theme_name",
    "count",
    "effort",
    "weekdays",
    "dates",
    "instead",
    "hide",
    "pictures",
    "hints",
    "groups",
    "versions",
}
# When only these change, a section is still itself, and each of its grids is judged anew.
_ADJUSTABLE = {
    "common_words",
    "common_score",
    "featured_length",
    "theme_words",
    "rules",
    "own_theme",
    "own_stars",
    "on_theme",
}


@cache
def _defaults() -> dict[str, Any]:
    return SectionSettings().model_dump(mode="json")


def _digest(words: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:16]


def section_recipe(
    keys: Mapping[str, Any], hide: Sequence[str], theme: Sequence[str], stars: Sequence[str] = ()
) -> Recipe:
    """`keys` are the section's, as a manifest saves them."""
    recipe = {key: value for key, value in keys.items() if key not in _SHAPE_NO_GRID and value != _defaults().get(key)}
    if hide:
        # The words are shared among this many grids, so another count is another sharing.
        count = keys.get("count")
        recipe["hide"] = [_digest(hide), min(count, len(hide)) if isinstance(count, int) else None]
    if theme and str(recipe.get("theme")) not in bundled.themes():
        recipe["theme"], recipe["own_theme"] = "", _digest(theme)
    if stars:
        recipe["featured"], recipe["own_stars"] = "", _digest(stars)
    elif "featured" in recipe:
        recipe["on_theme"] = recipe.pop("featured")
    return recipe


def is_adjustment(one: Recipe, other: Recipe) -> bool:
    return all(one.get(key) == other.get(key) for key in {*one, *other} - _ADJUSTABLE)


def list_recipe(keys: Mapping[str, Any], own_files_digest: str | None) -> Recipe:
    """Of the keys under `words`, all but the three that edit a list."""
    recipe = {key: keys[key] for key in ("min_length", "family_safe", "accents")}
    recipe |= {key: keys[key] for key in ("encoding", "keep_letters") if keys.get(key)}
    recipe["list"] = keys["list"] if keys["list"] in bundled.LISTS else ""
    recipe["common"] = keys["common"] if keys["common"] in (None, *bundled.TIER_NAMES) else ""
    recipe["files"] = own_files_digest if "" in (recipe["list"], recipe["common"]) else ""
    return recipe
