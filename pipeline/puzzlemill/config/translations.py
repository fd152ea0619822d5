"""What each language calls the pages' fixed words, from the labels.yaml in its folder."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from puzzlemill.config.labels import Labels
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.plurals import Plural


def _text(written: Any, locale: str) -> str:
    if isinstance(written, str):
        return written
    return Plural.of({name: _text(form, locale) for name, form in written.items()}, locale)


def _date_labels(locale: str) -> dict[str, str]:
    from babel import dates  # slow to import, and English needs none of it

    days, months = dates.get_day_names(locale=locale), dates.get_month_names(locale=locale)
    blanks = {"E": "{weekday}", "d": "{day}", "M": "{month}", "y": "{year}"}
    parts = dates.tokenize_pattern(dates.get_date_format("full", locale).pattern)  # text, and fields as in ("M", 4)
    return {
        "weekdays": ", ".join(days[day] for day in range(7)),
        "months": ", ".join(months[month] for month in range(1, 13)),
        "date_in_words": "".join(part if isinstance(part, str) else blanks[part[0]] for _, part in parts),
    }


@cache
def default_labels(code: str) -> Mapping[str, str]:
    """Those in which a language differs from the keys' own defaults. Dates are Babel's, unless its file has them."""
    language = language_named(code)
    labels = {} if code == ENGLISH else _date_labels(language.locale) | {"site_language": code}
    for name, written in language.texts.items():
        if name in Labels.model_fields:
            labels[name] = _text(written, language.locale)
    return labels


def labels_in(code: str, labels: Labels) -> Labels:
    """The labels that the user wrote, and the language's for the rest."""
    own = {name: getattr(labels, name) for name in labels.model_fields_set}
    return Labels.model_construct(set(own), **{**default_labels(code), **own})


def defaults_by_key(code: str) -> dict[str, str]:
    """Every default that choosing a language changes, by its key's dotted path, for a form to show."""
    labels = {f"book.labels.{name}": text for name, text in default_labels(code).items()}
    word_list = {} if code == ENGLISH else {"words.list": code}
    return labels | word_list
