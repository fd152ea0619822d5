"""Words for a shop's page, drawn from the book: a description and keywords, within KDP's limits."""

from collections.abc import Sequence

from puzzlemill.config.book import BookSettings
from puzzlemill.kinds.view import View, filled
from puzzlemill.products.subject import Subject
from puzzlemill.words.topics import theme_title

LONGEST_DESCRIPTION, MOST_KEYWORDS, LONGEST_KEYWORD = 4000, 7, 50
MOST_TITLES = 8


def description(book: BookSettings, views: Sequence[View], subject: Subject) -> str:
    """The back's text, what the book holds, and how each kind is played. The back's text is cut to make room."""
    labels, colon = book.labels, book.wording().colon
    kinds = {view.rules.name: view.rules for view in views}
    themes = [theme_title(theme, book.language) for theme in subject.themes]
    titles = list(dict.fromkeys(view.heading.title for view in views if view.heading.title))
    facts = [
        filled(labels.cover_count, count=len(views)),
        labels.large_print if book.large_print else "",
        filled(labels.listing_themes, themes=", ".join(themes)) if themes else "",
        filled(labels.listing_titles, titles="; ".join(titles[:: len(titles) // MOST_TITLES + 1])) if titles else "",
    ]
    rules = [f"{name}{colon} {rules.full.splitlines()[0]}" for name, rules in kinds.items() if rules.full]
    rest = "\n\n".join(["\n".join(f"- {fact}" for fact in facts if fact), *rules])
    opening = book.cover.back_text if book.cover and book.cover.back_text else book.subtitle
    opening = _within(opening.strip(), LONGEST_DESCRIPTION - len(rest) - 2)
    return _within(f"{opening}\n\n{rest}".strip(), LONGEST_DESCRIPTION)


def _within(text: str, length: int) -> str:
    """Cut at the end of a word."""
    return text if len(text) <= length else text[: max(0, length + 1)].rpartition(" ")[0]


def keywords(book: BookSettings, views: Sequence[View], subject: Subject) -> list[str]:
    """Phrases that a buyer might search for: the kinds, with large print and the themes, and then general ones."""
    labels = book.labels
    kinds = list(dict.fromkeys(view.rules.name for view in views))
    themes = [theme_title(theme, book.language) for theme in subject.themes]
    phrases = [
        *([f"{kinds[0]} {labels.large_print}"] if book.large_print else []),
        *(filled(labels.listing_themed, theme=theme) for theme in themes[:3]),
        *(f"{themes[0]} {kind}" if themes else kind for kind in kinds[:2]),
        *labels.listing_general.split(","),
    ]
    tidy = dict.fromkeys(" ".join(phrase.replace('"', "").lower().split()) for phrase in phrases)
    return [phrase for phrase in tidy if 0 < len(phrase) <= LONGEST_KEYWORD][:MOST_KEYWORDS]


def blurb(book: BookSettings, views: Sequence[View], subject: Subject) -> str:
    """The whole text file."""
    labels = book.labels
    parts = [
        [book.title, book.subtitle, book.author],
        [labels.listing_description.upper(), description(book, views, subject)],
        [labels.listing_keywords.upper(), *keywords(book, views, subject)],
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts) + "\n"
