"""The words of Ghost's pages, from the ghost.yaml in a language's folder."""

from functools import cache

from puzzlemill.words.language import ENGLISH, language_named, read_yaml
from puzzlemill.words.plurals import Plural, form_for


class Wording:
    """A language's texts, by name. English stands in for any that it lacks."""

    def __init__(self, code: str) -> None:
        language = language_named(code)
        path, self._locale = language.folder / "ghost.yaml", language.locale
        self._texts: dict[str, str] = {} if code == ENGLISH else dict(wording_in(ENGLISH)._texts)
        for name, text in (read_yaml(path) if path.exists() else {}).items():
            self._texts[name] = text if isinstance(text, str) else Plural.of(text, language.locale)

    def __call__(self, name: str, **blanks: str | int) -> str:
        """The text with its blanks filled."""
        return "".join(self.parts(name, **blanks))

    def parts(self, name: str, **blanks: str | int) -> list[str]:
        """The text, split at its stars, so that every second part is to be bold. A star in a blank's value stays."""
        values = {blank: self.number(value) if isinstance(value, int) else value for blank, value in blanks.items()}
        return [part.format_map(values) for part in form_for(self._texts[name], blanks).split("*")]

    def number(self, number: float, decimals: int = 0) -> str:
        """With the language's marks for thousands and decimals."""
        if self._locale == ENGLISH:  # Babel is slow to import
            return f"{number:,.{decimals}f}"
        from babel.numbers import format_decimal

        return format_decimal(number, "#,##0." + "0" * decimals, self._locale)


@cache
def wording_in(code: str) -> Wording:
    return Wording(code)
