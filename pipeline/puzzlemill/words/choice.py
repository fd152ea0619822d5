"""What the user asked of a word list."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import get_args

from puzzlemill import bundled
from puzzlemill.errors import InputError
from puzzlemill.words.family import family_files, family_words, unpleasant_words
from puzzlemill.words.files import encoding_named, read_bytes
from puzzlemill.words.inflected import language_file
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.reader.read import read_table
from puzzlemill.words.reader.table import Table
from puzzlemill.words.spelling import Accents, Tiles, kept_for, letters_to_keep
from puzzlemill.words.tiers import KIDS_FILE, list_path

Source = str | Path | tuple[str, ...]  # a bundled name, a file, or the words themselves
Named = str | PathLike[str] | Iterable[str]


@dataclass(frozen=True)
class WordChoice:
    """All that shapes a word list. The words named here are spelt as on the tiles."""

    source: Source = "en-US"
    common: Source | None = None
    min_length: int = 3
    family_safe: bool = True
    accents: Accents = "fold"
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    block: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()
    theme: tuple[str, ...] = ()
    plain_q: bool = False  # some grid has a Q tile without its U
    encoding: str | None = None  # of the user's text files that are not Unicode
    keep_letters: str = ""  # capitals that are not folded
    names: bool | None = None  # whether entries with a capital count, in a list of small letters; None warns of them
    own_language: str = ENGLISH  # that of a list of the user's own

    def __post_init__(self) -> None:
        if self.accents not in get_args(Accents):
            raise InputError(f"Accents should be fold or keep, not {self.accents!r}.")
        if self.source in bundled.OTHER_LANGUAGES:
            language = language_named(self.language)
            if self.accents == "keep" or set(self.keep_letters) - set(language.keep_letters):
                raise InputError(
                    f"The {language.name} list has the tiles that its players expect, so no accents can be kept "
                    "besides. Take that setting out, or use a list of your own."
                )

    @property
    def language(self) -> str:
        """The language of the words."""
        if not isinstance(self.source, str):
            return self.own_language
        return self.source if self.source in bundled.OTHER_LANGUAGES else ENGLISH

    @property
    def tiles(self) -> Tiles:
        """How its words become tiles."""
        return self.language if self.accents == "fold" and self.language != ENGLISH else self.accents

    @property
    def name(self) -> str:
        if isinstance(self.source, Path):
            return self.source.name
        return self.source if isinstance(self.source, str) else "words.list"

    @cached_property
    def kept(self) -> str:
        """What `spell` is to keep in every word: `keep_letters`, and İ where the list is Turkish."""
        if self.accents == "fold" or isinstance(self.source, str):
            return self.keep_letters
        texts = self.read(self.source).texts if isinstance(self.source, Path) else self.source
        return kept_for(texts, self.accents, self.keep_letters)

    @property
    def never_jumbled(self) -> frozenset[str]:
        """What no jumble may spell, besides the English family lists."""
        if self.language == ENGLISH:
            return frozenset(self.block)
        return family_words("blocked", self.language) | unpleasant_words(self.language) | set(self.block)

    @property
    def for_children(self) -> bool:
        return self.common == bundled.KIDS

    @property
    def tiered_by(self) -> tuple[str, ...]:
        """The bundled lists whose levels apply."""
        if isinstance(self.source, str):
            return (self.source,)
        return bundled.NATIONAL_LISTS if self.language == ENGLISH else (self.language,)

    @property
    def files(self) -> list[Path]:
        """Every file that the list depends on."""
        own = [path for path in (self.source, self.common) if isinstance(path, Path)]
        of_language = [language_file(self.language), *family_files(self.language).values()]
        return [*own, *map(list_path, self.tiered_by), KIDS_FILE, *of_language]

    def read(self, path: Path) -> Table:
        """Read the user's own list, or their list of common words. Raises if its form is in doubt."""
        table = read_table(read_bytes(path), Table(path.name, is_own=False), self.encoding)
        if problems := table.problems():
            raise InputError(*problems[:3])
        return table

    def cache_key(self) -> list[bytes]:
        """The settings, and the content of every file."""
        settings = replace(
            self,
            source=_without_folder(self.source),
            common=None if self.common is None else _without_folder(self.common),
        )
        return [repr(settings).encode(), *map(read_bytes, self.files)]


def _without_folder(source: Source) -> Source:
    """A file's name is in its notes and can decide how it is read; its folder does not matter."""
    return Path(source.name) if isinstance(source, Path) else source


def named_source(words: Named) -> Source:
    """A list as a command or a program names it."""
    if not isinstance(words, str | PathLike):
        return tuple(sorted(words))
    if isinstance(words, str) and (name := bundled.list_name(words)):
        return name
    return Path(words)


def named_choice(words: Named, accents: Accents, encoding: str | None, keep_letters: str) -> WordChoice:
    """A list and how to read it, as a command or a program gives them."""
    return WordChoice(
        named_source(words),
        accents=accents,
        encoding=encoding_named(encoding) if encoding else None,
        keep_letters=letters_to_keep(keep_letters),
    )
