"""Tells the layout what a book will hold, before any search. Importing this loads reportlab."""

from puzzlemill.config.book import BookSettings
from puzzlemill.edition.plan import Plan
from puzzlemill.grids.shape import SIDES, Size
from puzzlemill.kinds.registry import kind_named
from puzzlemill.products.book.early import Planned, refuse_unprintable


def refuse_unprintable_book(plan: Plan, book: BookSettings) -> None:
    config, sections = plan.config, []
    for section in plan.sections:
        keys, hide = section.settings, section.hide.words
        if keys.origin == "drawn":
            is_usual = (
                not hide
                and not keys.topics
                and isinstance(keys.theme, str | None)
                and isinstance(config.words.list, str)
            )
            in_lines, key = kind_named(keys.kind).has_straight_words, ("puzzles", section.entry)
            sections.append(Planned(section.shape.size, keys.count or 1, is_usual, hide, in_lines, key))
        else:
            sections.append(Planned(Size(min(SIDES), min(SIDES)), 1, is_usual=False))
    refuse_unprintable(book, sections, has_appendix=bool(config.ghost and config.ghost.appendix))
