"""What makes a section, a word list or a whole config the same from one run to the next.

All three are saved in manifests, so the same settings must give the same result in every release.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from puzzlemill import bundled
from puzzlemill.config.section import SectionSettings
from puzzlemill.config.settings import Config
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.language import ENGLISH

Recipe = dict[str, Any]

# A section's keys that change how it is printed or known, and never a grid.
SHAPE_NO_GRID = {"id", "title", "introduction", "theme_name", "hints", "pictures"}
# Those that say when and how many. A feed's date depends on them, but a section is the same section without them.
_AMOUNTS = {"count", "effort", "weekdays", "dates", "instead", "groups", "versions", "levels"}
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
    "deck",
    "any_size",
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
    left_out = {*SHAPE_NO_GRID, *_AMOUNTS, "hide"}
    recipe = {key: value for key, value in keys.items() if key not in left_out and value != _defaults().get(key)}
    if hide:
        # The words are shared among this many grids, so another count is another sharing.
        count = keys.get("count")
        recipe["hide"] = [_digest(hide), min(count, len(hide)) if isinstance(count, int) else None]
        if keys.get("theme_words"):
            recipe["hide"].append(keys["theme_words"])
    if theme and str(recipe.get("theme")) not in bundled.themes():
        recipe["theme"], recipe["own_theme"] = "", _digest(theme)
    if stars:
        recipe["featured"], recipe["own_stars"] = "", _digest(stars)
    elif "featured" in recipe:
        recipe["on_theme"] = recipe.pop("featured")
    return recipe


def topics_recipe(deck: Sequence[str], is_any_size: bool) -> Recipe:
    """What a section of topics adds to its recipe. It is the same section whichever topics it has."""
    return {"topics": True, "deck": list(deck), "any_size": is_any_size}


def fixed_part(recipe: Recipe) -> str:
    """The settings that cannot change without a section being drawn anew, as text that can be compared."""
    fixed = {key: value for key, value in recipe.items() if key not in _ADJUSTABLE and value is not None}
    return json.dumps(fixed, sort_keys=True)


def is_adjustment(one: Recipe, other: Recipe) -> bool:
    return fixed_part(one) == fixed_part(other)


def list_recipe(keys: Mapping[str, Any], own_files_digest: str | None, language: str = ENGLISH) -> Recipe:
    """Of the keys under `words`, all but the three that edit a list. The digest is None if it is not known."""
    recipe = {key: keys[key] for key in ("min_length", "family_safe", "accents")}
    recipe |= {key: keys[key] for key in ("encoding", "keep_letters") if keys.get(key)}
    if keys.get("names") is False:
        recipe["names"] = False
    if language != ENGLISH:
        recipe["language"] = language
    recipe["list"] = keys["list"] if keys["list"] in bundled.LISTS else ""
    recipe["common"] = keys["common"] if keys["common"] in (None, *bundled.TIER_NAMES) else ""
    recipe["files"] = own_files_digest if "" in (recipe["list"], recipe["common"]) else ""
    return recipe


def is_same_list(saved: Recipe, wanted: Recipe) -> bool:
    """A saved list whose files have no digest is taken to be from the same files."""
    return saved in (wanted, wanted | {"files": None})


def fingerprint(
    config: Config, choice: WordChoice, own_words: Sequence[tuple[Sequence[str], Sequence[str]]], list_digest: str
) -> str:
    """A hash of every setting that shapes a grid. `own_words` has each section's words to hide, and its theme's.

    For a section of topics, its deck's recipe stands for the theme's words.
    Defaults are left out, so that a new key changes no old config's hash.
    """
    words = config.words.model_dump(
        exclude_defaults=True, include={"min_length", "family_safe", "accents", "encoding", "keep_letters"}
    )
    words |= {key: value for key in ("list", "common") if isinstance(value := getattr(config.words, key), str)}
    if choice.language != ENGLISH:
        words["language"] = choice.language
    if choice.names is False:
        words["names"] = False
    words |= {key: getattr(choice, key) for key in ("add", "remove", "block")}
    sections = []
    for section, (hide, theme) in zip(config.sections, own_words, strict=True):
        written = section.model_dump(exclude_defaults=True, exclude={*SHAPE_NO_GRID, "hide", "theme", "topics"})
        if section.topics:
            written["topics"] = True
        sections.append(written | {"hide": hide, "theme": section.theme if isinstance(section.theme, str) else theme})
    gap = config.nightly.featured_gap_days if config.nightly else None
    text = json.dumps([config.seed, words, list_digest, sections, gap], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()
