"""The keys under `words`."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import ValidationInfo, field_validator

from puzzlemill.config import choices
from puzzlemill.config.fields import Encoding, KeptLetters, ListSource, Tier, Words
from puzzlemill.errors import some
from puzzlemill.keys.group import Settings, key, later_key
from puzzlemill.keys.values import one_of
from puzzlemill.words.spelling import Accents, spell


class WordSettings(Settings):
    list: ListSource = key(
        "en-US",
        "Word list",
        "The words that count. Choose a list, or give your own.",
        first=True,
        choices=choices.LISTS,
    )
    common: Tier | None = key(
        None,
        "Common words",
        "The words that a solver is expected to know; the rest are a bonus. "
        "Default: standard, or all of your own list.",
        choices=choices.TIERS,
    )
    min_length: int = key(3, "Shortest word", "The fewest letters in a word that counts.", ge=2, le=16)
    family_safe: bool = key(True, "Family filter", "Keep offensive words off grids, and unpleasant ones out of print.")
    accents: Annotated[Accents, one_of(Accents)] = key(
        "fold",
        "Accents",
        "What becomes of an accented letter on the tiles.",
        choices={"fold": "É becomes E", "keep": "É has its own tile"},
    )
    keep_letters: KeptLetters = later_key(
        "", "Accents to keep", "Letters that keep their accent while the others lose theirs, such as Ñ."
    )
    encoding: Encoding | None = later_key(
        None,
        "Encoding of your files",
        "For text files that are not Unicode. Default: worked out from each file.",
        choices=choices.ENCODINGS,
    )
    names: bool | None = later_key(
        None,
        "Names in your list",
        "Whether entries with a capital count, in a list of your own that is mostly in small letters. "
        "Default: they count, with a warning.",
    )
    add: Words = key((), "Words to add", "Count these too, as common words, even if the family filter has them.")
    remove: Words = key((), "Words to strike", "Never count these.")
    block: Words = key((), "Words to keep off the grids", "These can never be traced on a grid.")
    clues: Words = later_key(
        (), "Rewritten clues", "Words with the clues to print in place of their usual ones, wherever they are clued."
    )

    @field_validator("remove", "block")
    @classmethod
    def _not_also_added(cls, words: Any, info: ValidationInfo) -> Any:
        pair = words, info.data.get("add", ())
        if not any(isinstance(side, Path) for side in pair):
            accents, kept = info.data.get("accents", "fold"), info.data.get("keep_letters", "")
            these, added = ({spell(entry.text, accents, kept) for entry in side} for side in pair)
            if these & added:
                raise ValueError(f"{some(sorted(these & added))} is in words.add too; take it out of one of them")
        return words
