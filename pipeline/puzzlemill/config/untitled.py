"""The title of a book, a feed or a site whose config gives none."""

from collections.abc import Sequence

from puzzlemill.config.section import SectionSettings
from puzzlemill.words.language import language_named
from puzzlemill.words.topics import ALL, theme_title


def default_title(sections: Sequence[SectionSettings], code: str) -> str:
    """Name the sections' kind, and their subject if they share one, as in "Word Search: Christmas"."""
    language = language_named(code)
    # A feed is not renamed for what it has on a few dates.
    usual = [section for section in sections if section.from_ or not section.dates] or sections or [SectionSettings()]
    kind = _shared([_kind(section) for section in usual])
    name = language.titles.get(kind, language.titles["mixed"])
    subject = _shared([_subject(section, code) for section in usual])
    return f"{name}{language.colon} {subject}" if subject else name


def _shared(names: Sequence[str]) -> str:
    return names[0] if len(set(names)) == 1 else ""


def _kind(section: SectionSettings) -> str:
    """A config does not say what kind the puzzles of another folder are."""
    return "" if section.from_ else section.kind


def _subject(section: SectionSettings, code: str) -> str:
    """The title of its one bundled theme, or the name that the user gave their own."""
    source, *others = section.topics or [section.theme]
    if isinstance(source, str) and source != ALL and not others:
        return theme_title(source, code)
    return section.theme_name[:1].upper() + section.theme_name[1:]
