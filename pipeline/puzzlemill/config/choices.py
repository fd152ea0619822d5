"""The values that keys offer, with their names in plain words, where a list is long or several keys share it."""

from puzzlemill import bundled
from puzzlemill.errors import counted
from puzzlemill.grids.outlines import parse_shape
from puzzlemill.grids.shape import Size
from puzzlemill.keys.form import ABSENT, PRESENT, Choice, Choices
from puzzlemill.kinds.registry import KINDS, settings_of
from puzzlemill.kinds.settings import KindSettings
from puzzlemill.printing.printers import A4, A5, LETTER, PRINTERS, Trim
from puzzlemill.words.language import LANGUAGES, language_named
from puzzlemill.words.topics import ALL, theme_title, topic_themes, topics_on

NEUTRAL = "neutral"  # the drawings that suit any theme

LISTS: dict[str, str] = {
    "en-US": "American English",
    "en-GB": "British English",
    "en-large": "Large English list, for keen players",
} | {code: language_named(code).name for code in bundled.OTHER_LANGUAGES}
LANGUAGE_NAMES: Choices = {code: language_named(code).name for code in LANGUAGES}
TIERS: Choices = {
    "kids": "Words that children know",
    "basic": "Only the most familiar",
    "standard": "Everyday words",
    "wide": "A wide vocabulary",
    "all": "Every word in the list",
}
ENCODINGS: Choices = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1254": "Turkish",
    "mac_roman": "Old Macintosh",
}
HINTS: Choices = {
    "auto": "Clues where there are any",
    "bank": "A word bank",
    "clues": "Clues",
    "jumbles": "Scrambled letters",
    "both": "A word bank and clues",
}
EXPORTS: Choices = {
    "csv": "A spreadsheet",
    "svg": "A picture of each puzzle",
    "ipuz": "Files for puzzle apps",
    "html": "A page for proofreading",
    "jsonl": "Data for programs",
    "listing": Choice("Pictures for a shop", when={"/book": PRESENT, "/nightly": ABSENT}),
    "site": "A site to play on",
}


def kinds() -> Choices:
    every = {name: settings_of(name) for name in KINDS}
    return {
        name: Choice(
            kind.title, f"{kind.description} {_sizes_in_words(kind)}", defaults={"size": str(kind.default_size)}
        )
        for name, kind in every.items()
    }


def _sizes_in_words(kind: KindSettings) -> str:
    least, most = kind.sides[0], kind.sides[-1]
    return f"Grids are {Size(least, least)} to {Size(most, most)}, and {kind.default_size} by default."


def sizes() -> Choices:
    """Every square size, and each kind's default, with the kinds that can have it."""
    every = {name: settings_of(name) for name in KINDS}
    offered = {Size(side, side) for kind in every.values() for side in kind.sides}
    offered |= {kind.default_size for kind in every.values()}
    return {
        str(size): Choice(
            f"{size.rows} by {size.columns}",
            kinds=[name for name, kind in every.items() if size.rows in kind.sides and size.columns in kind.sides],
        )
        for size in sorted(offered)
    }


def shapes() -> Choices:
    """The bundled shapes, with the kinds that can have each."""
    drawn: dict[str, list[str]] = {}
    takers: dict[str, list[str]] = {}
    for name in KINDS:
        kind = settings_of(name)
        if "shape" not in kind.keys:
            continue
        for shape, rows in kind.shapes.items():
            try:
                parse_shape(rows.split(), kind.sides)
            except ValueError:
                continue  # too large or too small for this kind
            drawn.setdefault(shape, rows.split())
            takers.setdefault(shape, []).append(name)
    return {shape: Choice(shape.capitalize(), kinds=takers[shape], rows=rows) for shape, rows in drawn.items()}


def themes() -> Choices:
    return {name: theme_title(name) for name in bundled.themes()}


def topics() -> Choices:
    """Each theme of bundled topics, with how many it has."""
    titles = {ALL: "Every subject"} | {theme: theme_title(theme) for theme in topic_themes()}
    return {theme: Choice(title, counted(len(topics_on([theme])), "topic")) for theme, title in titles.items()}


def drawings() -> Choices:
    return {**themes(), NEUTRAL: "For any theme"}


def trims() -> Choices:
    """Every page size, with the printers that have it."""
    printers: dict[Trim, list[str]] = {}
    for printer in PRINTERS.values():
        for trim in printer.trims:
            same = next((known for known in printers if known.matches(trim)), trim)
            if printer.name not in printers.setdefault(same, []):
                printers[same].append(printer.name)
    named = {LETTER: ("letter", "US Letter, 8.5 by 11 inches"), A4: ("a4", "A4"), A5: ("a5", "A5")}
    offered = {}
    for trim, names in printers.items():
        value, title = named.get(trim, (str(trim), f"{trim.width:g} by {trim.height:g} inches"))
        offered[value] = Choice(title, when={"printer": names})
    return offered
