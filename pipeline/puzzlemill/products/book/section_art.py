"""Which pictures each section of a book gets."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config.settings import Config
from puzzlemill.errors import InputError
from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.record import Record, topic_of
from puzzlemill.kinds.section import AnySection
from puzzlemill.render.art import Art, Picture, own_picture, theme_art


def check_pictures(files: dict[Path, str]) -> None:
    """Check each picture. `files` maps a path to its config key, for messages."""
    if len(files) > limits.PICTURE_FILES:
        raise InputError(
            f"pictures: {len(files):,} files in all, over the limit of {limits.PICTURE_FILES}. Let sections share some."
        )
    for path, key in files.items():
        own_picture(path, key)


def topic_photos(records: Iterable[Record], deck: Deck, entry: int) -> Iterator[tuple[int, Picture]]:
    """The picture of each puzzle whose topic has one, by its number. No record holds it, so the config is asked."""
    for record in records:
        topic = deck.find(topic_of(record)) if "topic" in record else None
        if topic and topic.picture:
            yield record["number"], own_picture(topic.picture, f"puzzles[{entry}].topics")


class BookArt:
    def __init__(self, config: Config) -> None:
        self._config = config

    def _named(self, pictures: tuple[str | Path, ...], key: str) -> list[Art]:
        art: list[Art] = []
        for name in pictures:
            art += [own_picture(name, key)] if isinstance(name, Path) else theme_art(name)
        return art

    def of_book(self) -> list[Art]:
        return self._named(self._config.book.pictures if self._config.book else (), "book.pictures")

    def of_section(self, section: AnySection) -> list[Art]:
        """The section's own pictures, or else the book's, or else its themes'. There may be none."""
        planned = self._config.sections  # fewer than the book has, if it is reprinted after an edit
        own = planned[section.chapter].pictures if section.chapter < len(planned) else ()
        if art := self._named(own, f"puzzles[{section.entry}].pictures") or self.of_book():
            return art
        topics = planned[section.chapter].topics if section.chapter < len(planned) and section.promises.topics else ()
        names = [name for name in (section.theme, *topics) if isinstance(name, str) and name in bundled.themes()]
        return list(dict.fromkeys(one for rank in zip_longest(*map(theme_art, names)) for one in rank if one))
