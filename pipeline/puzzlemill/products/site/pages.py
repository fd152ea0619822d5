"""The site's files, as text: its assets, a page for each puzzle, and the lists that lead to them."""

import calendar
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from puzzlemill import __version__
from puzzlemill.config.book import BookSettings
from puzzlemill.config.schedule import date_in_words
from puzzlemill.kinds.view import View, Wording
from puzzlemill.products.site import game
from puzzlemill.words.language import language_named
from puzzlemill.words.plurals import Plural

INDEX, ARCHIVE, STATISTICS, ASSETS = "index.html", "archive.html", "statistics.html", "assets"
_SHARED_LABELS = "good", "great", "expert", "points", "words", "letters", "hints", "bonus", "step_and"


class Link(NamedTuple):
    page: str
    text: str
    id: str = ""  # under which a browser notes how far its player got
    title: str = ""


@dataclass(frozen=True)
class Place:
    """Where a puzzle stands among the others."""

    id: str
    page: str
    name: str  # its date in words, or its number in a book
    number: str = ""  # a date's running number
    date: str | None = None
    day_after: str | None = None  # the site's next date
    tabs: Sequence[Link] = ()  # the puzzles of its day
    earlier: str | None = None
    later: str | None = None
    following: str | None = None  # where to go once it is solved
    can_reveal: bool = True
    clue_numbers: Sequence[int] = ()  # on a printed sheet that it shares


def day_page(date: str, number: int = 1) -> str:
    return f"{date}.html" if number == 1 else f"{date}-{number}.html"


def year_page(year: str) -> str:
    return f"archive-{year}.html"


def sources(folder: str, package: str = "puzzlemill.products.site") -> dict[str, str]:
    paths = sorted((files(package) / folder).iterdir(), key=lambda path: path.name)
    return {path.name: path.read_text(encoding="utf-8") for path in paths if not path.name.startswith(".")}


def lean(source: str) -> str:
    """A script or a style sheet without its indentation, or the lines that are only a comment."""
    lines = (line.strip() for line in source.splitlines())
    return "".join(f"{line}\n" for line in lines if line and not re.fullmatch(r"//.*|/\*[^*]*\*/", line))


def digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:10]


def forms(label: str) -> str | dict[str, str]:
    """A label as the scripts take it: its text, or a text for each number."""
    return dict(label.forms) if isinstance(label, Plural) else label


class Pages:
    def __init__(
        self,
        book: BookSettings,
        wording: Wording,
        credit: str,
        is_feed: bool,
        is_ahead: bool = False,
        has_ghost: bool = False,
    ) -> None:
        import jinja2  # only a run with a site waits for it, and for Pillow

        from puzzlemill.products.site.theme import colours

        self.shares_sheets = book.shares_sheets
        self.wording, self._sources = wording, sources("templates")
        self._templates = jinja2.Environment(
            loader=jinja2.DictLoader(self._sources),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._colours = colours(book.site_colour)
        self._common = {
            "title": book.title,
            "subtitle": book.subtitle,
            "author": book.author,
            "look": book.look,
            "letters": book.letters,
            "instructions": book.instructions,
            "credit": credit,
            "is_feed": is_feed,
            "is_ahead": is_ahead,
            "has_ghost": has_ghost,
        }

    @cached_property
    def _assets(self) -> dict[str, str]:
        labels = self.wording.labels
        told = {name: forms(labels[name]) for name in labels if name.startswith("site_") or name in _SHARED_LABELS}
        locale = json.dumps(language_named(self.wording.language).locale)
        made = {
            "labels.js": f"const LOCALE = {locale};\nconst LABELS = {json.dumps(told, separators=(',', ':'))};\n",
            "theme.css": self._templates.get_template("theme.css").render(self._colours),
        }
        return {name: lean(text) for name, text in (sources("assets") | made).items()}

    @cached_property
    def _asset_folder(self) -> str:
        """Named for what it holds, so that no cache can give a page the scripts of another."""
        return f"{ASSETS}/{digest(self._assets)}"

    @cached_property
    def shared(self) -> dict[str, str]:
        """The files that depend on no puzzle."""
        assets = {f"{self._asset_folder}/{name}": text for name, text in self._assets.items()}
        return assets | {STATISTICS: self._render("statistics.html")}

    @cached_property
    def stamp(self) -> str:
        """Changes with anything, but for the puzzles, that shapes a page."""
        wording = self.wording
        choices = [wording.labels, wording.hints, wording.scoring, wording.words_language, sorted(wording.blocked)]
        choices.append(wording.for_children)
        return digest([__version__, self._sources, self._assets, self._common, choices])

    @cached_property
    def _values(self) -> dict[str, object]:
        """What every template is given."""
        look = {"bar": self._colours["light"]["bar"], "assets": self._asset_folder}
        return self._common | look | {"label": self.wording.label, "stamp": self.stamp}

    def _render(self, template: str, **values: object) -> str:
        return self._templates.get_template(template).render(self._values | values)

    def extended(self, template: str, values: dict[str, object]) -> str:
        """A page from another product's template, which can extend the site's."""
        return self._templates.from_string(template).render(self._values | values)

    def puzzle(self, view: View, place: Place) -> str:
        return self._render(
            "puzzle.html",
            view=view,
            place=place,
            ringed={(row, column) for row, column in view.ringed},
            play=game.CONTROLS[view.play],
            answers=game.answers(view, self.wording),
            earning_length=game.EARNING_LENGTH if game.earning_words(view, self.wording) else None,
            dictionary=game.dictionary(self.wording),
            points=game.points_table(view),
            answer_for=partial(game.answer_for, language=self.wording.words_language),
            face=self.wording.cased if self.wording.lower else str.capitalize,
        )

    def contents(self, chapters: Sequence[tuple[str, Sequence[Link]]]) -> str:
        return self._render("contents.html", chapters=chapters)

    def year(self, year: str, dates: Sequence[str], years: Sequence[str]) -> str:
        """A calendar of the year's dates, the newest month first."""
        names = self.wording.labels["months"].split(", ")
        months = [
            (names[month - 1], list(self._days(int(year), month, set(own))))
            for month, own in groupby(reversed(dates), lambda date: int(date[5:7]))
        ]
        links = [Link(year_page(other), other) for other in reversed(years)]
        weekdays = self.wording.labels["weekdays"].split(", ")
        return self._render("calendar.html", year=year, years=links, months=months, weekdays=weekdays, last=dates[-1])

    def _days(self, year: int, month: int, dates: set[str]) -> Iterator[tuple[int, Link | None]]:
        """Each square of a month from its first Monday. Day 0 belongs to another month."""
        for day in calendar.Calendar().itermonthdays(year, month):
            date = f"{year:04}-{month:02}-{day:02}"
            yield day, Link(day_page(date), date_in_words(date, self.wording), date) if date in dates else None

    def waiting(self) -> str:
        """Leads to the newest day that is open, or waits for the first."""
        return self._render("waiting.html")
