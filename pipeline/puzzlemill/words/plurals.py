"""Text whose wording depends on a number, as in 1 point and 2 points."""

from collections.abc import Mapping
from functools import cache

from puzzlemill.words.language import ENGLISH

# The blanks that hold such a number. Where a text has two, its forms go by the first, and theirs by the second.
COUNTS = "count", "length", "min_length", "words", "points", "day"


class Plural(str):
    """Reads as its form for `other`, so that it can stand wherever plain text does."""

    forms: Mapping[str, str]  # by Unicode's names for them: one, few, many and so on
    locale: str

    @classmethod
    def of(cls, forms: Mapping[str, str], locale: str) -> "Plural":
        text = cls(forms["other"])
        text.forms, text.locale = forms, locale
        return text


@cache
def _form_name(number: int, locale: str) -> str:
    if locale == ENGLISH:  # Babel is slow to import
        return "one" if number == 1 else "other"
    from babel import Locale

    return Locale.parse(locale).plural_form(number)


def form_for(text: str, values: Mapping[str, object]) -> str:
    """The form of a text that suits the numbers among the values for its blanks. Plain text has only one."""
    for blank in COUNTS:
        if isinstance(text, Plural) and isinstance(number := values.get(blank), int):
            text = text.forms.get(_form_name(number, text.locale), text.forms["other"])
    return text
