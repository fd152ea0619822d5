"""The keys under `book`."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    field_validator,
)

from puzzlemill import limits
from puzzlemill.config.fields import File, Pictures, TrimSize
from puzzlemill.config.labels import Labels
from puzzlemill.errors import clipped, suggestion
from puzzlemill.keys.group import STAGE, Settings, key, later_key
from puzzlemill.keys.values import Prose, Text, one_of, schema, text_of
from puzzlemill.kinds.section import Hints
from puzzlemill.kinds.view import Wording
from puzzlemill.printing.printers import PRINTERS, Paper, PrinterName, Trim

Writing = Literal["page", "full"]
SCHEMES = "teal", "navy", "berry", "forest", "sunshine", "charcoal"
CoverLayout = Literal["tiles", "banner", "frame"]
LookName = Literal["classic", "modern", "playful"]
Letters = Literal["upper", "lower"]
Style = Literal["book", "worksheet"]


def _or_all(value: Any) -> Any:
    return "all" if str(value).lower() == "all" else TypeAdapter(bool).validate_python(value)


BonusWords = Annotated[
    bool | Literal["all"],
    PlainValidator(_or_all),
    PlainSerializer(lambda value: value),
    schema("true, false or `all`", ["boolean", "string"]),
]


def _colour(value: Any) -> str:
    from PIL.ImageColor import colormap  # only a config with a cover waits for Pillow

    typed = text_of(value, 'a colour, such as navy or "#c00000"').lower().replace(" ", "")
    if digits := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", typed):
        return f"#{digits[1]}"
    if typed in SCHEMES or typed in colormap:
        return typed
    advice = suggestion(typed, (*SCHEMES, *colormap))
    if not advice.endswith("?"):
        advice = f'choose from {", ".join(SCHEMES)}, or give a CSS name or a code such as "#c00000"'
    raise ValueError(f"'{clipped(value)}' is not a colour; {advice}")


Colour = Annotated[str, BeforeValidator(_colour), schema("colour")]


class CoverSettings(Settings):
    colour: Colour = key("teal", f'One of {", ".join(SCHEMES)}; a CSS name; or a code in quotes, as `"#c00000"`.')
    layout: Annotated[CoverLayout, one_of(CoverLayout)] = later_key("tiles", "The front's [design](covers.md#layouts).")
    badges: bool = later_key(True, "Put Large print and the volume on the front, where they apply.")
    back_text: Prose = key("", "The text on the back. Without it, the instructions go there.")
    image: File | None = key(None, "Your own picture for the front. Use 300 dpi or more.")
    title_on_image: bool = key(True, "Print the title and author over the picture.")


class BackPage(Settings):
    title: Text = key("", "Its heading, which goes in the contents too.")
    text: Prose = key("", "Each line is a paragraph.")


def _one_or_more(value: Any) -> Any:
    """A title may have a comma in it, so text is one entry."""
    return value if isinstance(value, list) else [value]


class BookSettings(Settings):
    title: Text = key("Word Hunt", "The book's title. Without one, a worksheet is named for its kind of puzzle.")
    subtitle: Text = key("", "Goes under the title.")
    author: Text = key("", "The author's name.")
    series: Text = later_key("", "The series' name, for the front and the spine.")
    volume: int | None = later_key(None, "Its number in the series, for the front and the spine.", ge=1, le=9999)
    copyright: Prose = key("", "The copyright page's own text, such as a notice and an ISBN.")
    dedication: Prose = key("", "Gets a page of its own.")
    introduction: Prose = key("", "Goes before how to play. Each line is a paragraph.")
    instructions: Prose = key("", "Replaces the rules in how to play, and on worksheets.")
    printer: Annotated[PrinterName, one_of(PrinterName, amazon="kdp")] = key("home", "Whose rules the PDF keeps.")
    trim: TrimSize = key("letter", "The page size: `letter`, `a4`, or inches such as `6x9`.", validate_default=True)
    paper: Annotated[Paper, one_of(Paper)] = key("white", "Sets the spine's width and the most pages.")
    large_print: bool = key(False, "Set everything at 16 pt or more.")
    per_page: int = key(1, "Puzzles on a page: 1, 2 or 4.")
    bonus_words: BonusWords = key(
        True, "List bonus words in the answer key. With `common: kids`, only those that an adult knows, unless `all`."
    )
    writing: Annotated[Writing, one_of(Writing)] = later_key(
        "page", "`page` has as many lines as fit. `full` has a blank for every word, on the facing page if need be."
    )
    hint_pages: bool = later_key(False, "Add a section of gentle hints before the answers.")
    about_author: Prose = later_key("", "A page at the back.")
    other_volumes: Annotated[tuple[Text, ...], BeforeValidator(_one_or_more)] = later_key(
        (), "Titles, listed at the back.", max_length=limits.OTHER_VOLUMES
    )
    back_pages: Annotated[tuple[BackPage, ...], BeforeValidator(_one_or_more)] = later_key(
        (), "Pages of your own at the back.", max_length=limits.BACK_PAGES
    )
    style: Annotated[Style, one_of(Style)] = key("book", "`worksheet` has a name line, and no front pages.")
    hints: Annotated[Hints, one_of(Hints)] = key("auto", "How `hide` words are shown. `auto` uses clues where given.")
    scoring: bool = later_key(True, "`false` prints no counts, points or targets.")
    letters: Annotated[Letters, one_of(Letters, lowercase="lower", capitals="upper", uppercase="upper")] = later_key(
        "upper", "`lower` prints the grids in small letters."
    )
    handwriting: bool | None = later_key(None, "Three-line rules to write on. Default: with `letters: lower`.")
    one_sheet: bool | None = later_key(
        None, "On a worksheet, put a list's grids together, over one word bank. Default: with `scoring: false`."
    )
    show_difficulty: bool | None = later_key(None, "Print Easy, Medium or Hard. Default: unless `scoring: false`.")
    look: Annotated[LookName, one_of(LookName)] = later_key(
        "modern", "The fonts and ornaments: `classic` for a gift, `playful` for children."
    )
    colour: Colour | None = later_key(
        None, "The [site](site.md)'s colour, written as a cover's is. Default: the cover's."
    )
    font: File | None = key(None, "Your own TrueType font.")
    bold_font: File | None = key(None, "Its bold weight. Without one, bold is drawn thicker.")
    pictures: Pictures = later_key((), "Art for the cover and pages: your own files, or a bundled theme's name.")
    cover: Annotated[CoverSettings | None, STAGE] = key(None, "`true`, or the keys below, writes cover.pdf.")
    labels: Labels = key(Labels.model_construct(), "The fixed words on the pages; see the list below.")

    @field_validator("trim")
    @classmethod
    def _printed_by_printer(cls, trim: Trim, info: ValidationInfo) -> Trim:
        printer = PRINTERS[info.data.get("printer", "home")]
        if known := printer.trim_like(trim):
            return known
        raise ValueError(f"printer {printer.name} has no trim {trim}; choose from {', '.join(map(str, printer.trims))}")

    @field_validator("per_page")
    @classmethod
    def _divides_the_page(cls, per_page: int) -> int:
        if per_page not in (1, 2, 4):
            raise ValueError(f"should be 1, 2 or 4, not {per_page}")
        return per_page

    @property
    def site_colour(self) -> str:
        return self.colour or (self.cover or CoverSettings()).colour

    @property
    def has_handwriting_lines(self) -> bool:
        return self.letters == "lower" if self.handwriting is None else self.handwriting

    @property
    def shares_sheets(self) -> bool:
        return self.style == "worksheet" and (not self.scoring if self.one_sheet is None else self.one_sheet)

    @property
    def shows_difficulty(self) -> bool:
        return self.scoring if self.show_difficulty is None else self.show_difficulty

    def wording(self, blocked: Iterable[str] = ()) -> Wording:
        return Wording(dict(self.labels), self.hints, frozenset(blocked), self.scoring, self.letters == "lower")
