"""Which pictures each section of a book gets."""

from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config.settings import Config
from puzzlemill.errors import InputError
from puzzlemill.kinds.section import AnySection
from puzzlemill.render.art import Art, check_picture, own_picture, theme_art


def check_pictures(files: dict[Path, str]) -> None:
    """Check each picture. `files` maps a path to its config key, for messages."""
    if len(files) > limits.PICTURE_FILES:
        raise InputError(
            f"pictures: {len(files):,} files in all, over the limit of {limits.PICTURE_FILES}. Let sections share some."
        )
    for path, key in files.items():
        check_picture(path, key)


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
        """The section's own pictures, or else the book's, or else its theme's. There may be none."""
        planned = self._config.sections  # fewer than the book has, if it is reprinted after an edit
        own = planned[section.chapter].pictures if section.chapter < len(planned) else ()
        if art := self._named(own, f"puzzles[{section.entry}].pictures") or self.of_book():
            return art
        return list(theme_art(section.theme)) if section.theme and section.theme in bundled.themes() else []
