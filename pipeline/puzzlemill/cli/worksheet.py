"""`worksheet`: sheets and a key from a file of words, with no config."""

import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlemill.cli.summary import Console
from puzzlemill.errors import InputError, PuzzlemillError, clipped, counted
from puzzlemill.kinds.registry import DEFAULT_KIND, KINDS, kind_named, settings_of
from puzzlemill.problems import SENTENCES, Problem, as_problem
from puzzlemill.report import Batch, Options
from puzzlemill.words.language import ENGLISH, LANGUAGES, language_named

YOUNGEST = 7  # up to this age, small grids and handwriting lines
OLDEST_CHILD = 11  # up to this age, small letters and the children's words

# A run speaks of a config's keys. This command's user has only a file and options.
OPTIONS = {"trim": "--paper"} | {key: f"--{key}" for key in ("size", "hints", "versions", "encoding", "title", "seed")}
WORDING = SENTENCES | {
    "blocked_inside": SENTENCES["blocked_inside"].replace("a blocked word", "a rude word"),
    "file_in_the_way": (
        "{folder} already has {files}, which no run is known to have written. "
        "Move it, or choose another folder with --out."
    ),
    "guessed_encoding": (
        "{name}: taken as Windows-1252, which gives {words}. If that is wrong, name its encoding with --encoding, "
        "such as cp1250 or mac_roman. If it is right, --encoding cp1252 ends this warning."
    ),
    "no_glyph": "No font has the character {character} in '{text}'. Take it out.",
    "no_words": "The file has no words to hide.",
    "search_failed": (
        "{puzzle} could not be made: on the nearest try, {reason}. Try a larger --size, or another --seed."
    ),
    "set_aside": "These replace the last sheets, which are now in {folder}.",
    "sheets_unread": "{name}: read the first sheet only, not {sheets}. Without --together, it reads them all.",
    "unknown_encoding": "{name}: this is not UTF-8, UTF-16 or Windows-1252 text. Name its encoding with --encoding.",
}
Lists = dict[str, tuple[str, ...]]  # the tiles of each list's words, by its title
VERSION = re.compile(r" \([A-Z]\)$")  # ends a section's title


def worksheet(
    file: Annotated[Path, typer.Argument(help="Your words: a text file, a CSV, a workbook or a Word document.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder to write to. Default: output/<file name>")
    ] = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="At the top of every sheet. Default: Spelling words")
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help=f"Of the words and the sheets: {', '.join(LANGUAGES)}.")
    ] = ENGLISH,
    kind: Annotated[
        str, typer.Option("--kind", metavar="NAME", help="hunt, trails, or search for a word search in straight lines.")
    ] = DEFAULT_KIND,
    age: Annotated[
        int, typer.Option(min=3, max=120, metavar="N", help="The pupils' age, which sets the letters, lines and grids.")
    ] = YOUNGEST,
    versions: Annotated[int, typer.Option(metavar="N", help="The same words on other grids, marked A, B...")] = 1,
    hints: Annotated[
        list[str] | None, typer.Option(metavar="KIND", help="bank, clues or jumbles. Repeat it for a sheet of each.")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="5x5", help="Of each grid. Default: by age and words.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="letter or a4.")] = "letter",
    together: Annotated[bool, typer.Option("--together", help="One list, even if the file has weeks.")] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of the file, if its accents look wrong.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another number gives other grids.")] = 1,
) -> None:
    """Make worksheets and a teacher's key from a file of words."""
    if not file.is_file():
        raise InputError(
            f"There is no file called {file} in {Path.cwd()}. Save your words there, or give its full name."
        )
    taking_words = [name for name in KINDS if "hide" in settings_of(name).keys]
    if kind not in taking_words:
        raise InputError(f"--kind: should be one of {', '.join(taking_words)}, not '{clipped(kind)}'.")
    language = language.strip().lower()
    if language not in LANGUAGES:
        raise InputError(f"--language: should be one of {', '.join(LANGUAGES)}, not '{clipped(language)}'.")
    if title is None:
        title = language_named(language).titles["worksheet"]
    is_young, is_child = age <= YOUNGEST, age <= OLDEST_CHILD
    words: dict[str, Any] = {"common": "kids" if is_child else "standard", "min_length": 2}
    if encoding:
        words["encoding"] = encoding
    book = {"style": "worksheet", "title": title, "trim": paper, "scoring": False, "handwriting": is_young}
    book |= {"letters": "lower", "look": "playful"} if is_child else {}
    section: dict[str, Any] = {"hide": file, "groups": not together, "versions": versions}
    if kind != DEFAULT_KIND:
        section["kind"] = kind
    if kind_named(kind).has_straight_words:  # read on the largest grid, where no word is too long
        section |= {"difficulty": "easy" if is_young else "medium", "size": _square(max(settings_of(kind).sides))}
    config: dict[str, Any] = {"seed": seed, "words": words, "book": book, "puzzles": [section]}
    if language != ENGLISH:
        config["language"] = language
    ways = [way.strip() for typed in hints or ["auto"] for way in typed.split(",")]
    try:
        lists = _lists_in(config | {"words": words | {"keep_letters": "Ñ"}} if language == ENGLISH else config)
        if language == ENGLISH and any("Ñ" in word for tiles in lists.values() for word in tiles):
            words["keep_letters"] = "Ñ"  # only then, as the key is part of what makes last week's sheets the same
        if size := size or _size_for(kind, lists, is_young):
            section["size"] = size
        config["puzzles"] = [section | {"hints": way} for way in dict.fromkeys(ways)]
        _make(config, out or Path("output", file.stem), lists, language)
    except PuzzlemillError as error:
        # Each kind of hint is a section, with the same faults.
        raise type(error)(*dict.fromkeys(_in_words(problem, language) for problem in error.problems)) from None


def _make(config: dict[str, Any], folder: Path, lists: Lists, language: str) -> None:
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.pool import available_cores
    from puzzlemill.runs import run as runs

    console = Console(as_json=False, dry_run=False)

    def finished(batch: Batch) -> None:
        console.close()
        for title, tiles in lists.items():
            print(f"Hid {counted(len(tiles), 'word')}{title and f' for {title}'}: {', '.join(tiles)}.")
        pages = counted(batch.pages or 0, "page")
        print(f"Print {batch.folder / 'book.pdf'}. It has {pages}: the sheets first, and then your key.")

    reporter = replace(
        console.reporter(terse=False),
        warn=lambda told: console.warn(_in_words(as_problem(told), language)),
        finished=finished,
    )
    try:
        runs.run(config_from(config), Options(folder, available_cores()), reporter)
    finally:
        console.close()


def _in_words(problem: Problem, language: str) -> str:
    """The problem, after the option or the week that it is about."""
    sentence = problem.sentence(WORDING)
    if options := [OPTIONS[key] for key in problem.key if isinstance(key, str) and key in OPTIONS]:
        return f"{options[-1]}: {sentence}"
    untitled = language_named(language).texts.get("puzzles", "Puzzles")  # a section that is the whole file
    if problem.section and VERSION.sub("", problem.section) != untitled:
        return f"{problem.section}: {sentence}"
    return sentence


def _lists_in(config: dict[str, Any]) -> Lists:
    from puzzlemill.config.load import config_from
    from puzzlemill.edition.plan import plan_for

    sections = plan_for(config_from(config), lambda warning: None).sections
    return {section.settings.title: tuple(section.hide.typed) for section in sections}


def _square(side: int) -> str:
    return f"{side}x{side}"


def _size_for(kind: str, lists: Lists, is_young: bool) -> str | None:
    """Small enough to search, and large enough for a list to be on one sheet. None leaves it to the kind."""
    longest = max(len(word) for words in lists.values() for word in words)
    letters = max(len("".join(words)) for words in lists.values())
    if kind_named(kind).has_straight_words:
        half_full = math.ceil(math.sqrt(letters * 2))
        least, most = (8, 13) if is_young else (10, 17)
        return _square(max(longest, least, min(most, half_full)))
    if kind != DEFAULT_KIND:
        return None
    if longest > 20:
        return "6x6"
    return "4x4" if longest <= 11 and letters <= (100 if is_young else 60) else "5x5"
