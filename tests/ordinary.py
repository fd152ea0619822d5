"""Random configs of the sort that people write, within what the manual allows, and what becomes of each."""

import random
import time
from typing import NamedTuple

from puzzlemill import bundled
from puzzlemill.config.load import config_from
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.grids.outlines import BUNDLED
from puzzlemill.kinds.search.settings import SHAPES as SEARCH_SHAPES
from puzzlemill.printing.printers import PRINTERS
from puzzlemill.report import Options, Reporter
from puzzlemill.runs.run import run
from puzzlemill.runs.verify import Verification
from puzzlemill.words.topics import topics_on

SIZES = {
    "hunt": ["3x3", "3x4", "4x4", "4x4", "4x4", "4x5", "5x5", "5x5", "6x6", "7x7", "8x8"],
    "trails": ["4x4", "5x5", "6x5", "6x6", "7x6", "8x6", "8x6", "8x8"],
    "rebuild": ["3x3", "3x4", "4x4", "4x4", "4x5", "5x5"],
    "search": ["8x8", "10x10", "12x12", "13x11", "15x15", "17x15", "20x20"],
}
FULL_SIZE_TRIMS = ("8.5x11", "8.27x11.69", "a4")  # in large print, some of the others hold no search over 12x12


def _section(rng, count):
    kind = rng.choice(["hunt", "hunt", "hunt", "trails", "rebuild"])
    section = {"kind": kind, "count": count}
    if kind != "rebuild" and rng.random() < 0.25:
        section["shape"] = rng.choice(sorted(BUNDLED))
    else:
        section["size"] = rng.choice(SIZES[kind])
    if kind == "trails" or (kind == "hunt" and rng.random() < 0.5):
        section["theme"] = rng.choice(sorted(bundled.themes()))
    if rng.random() < 0.8:
        section["difficulty"] = rng.choice(["easy", "medium", "hard"])
    return section


def varied_book(seed):
    """A short book that may also have topics, word searches, another language, and pages at either end."""
    config, rng = ordinary_config(seed), random.Random(f"varied {seed}")
    book, language = config["book"], rng.choice(["en", "en", *bundled.OTHER_LANGUAGES])
    config |= {"language": language, "words": {} if language != "en" else {"list": rng.choice(bundled.NATIONAL_LISTS)}}
    for section in config["puzzles"]:
        section["count"] = rng.randint(1, 5)
        if rng.random() < 0.25:
            section.pop("shape", None)
            section |= {"kind": "search", "size": rng.choice(["10x10", "12x12", "13x11"]), "theme": "animals"}
        if "theme" in section and (language != "en" or rng.random() < 0.5):
            del section["theme"]
            section["topics"] = "all"
    # Printers take no book so short, and a cover has no pages.
    book |= {"printer": "home", "cover": False, "bonus_words": rng.random() < 0.5}
    for name in ("dedication", "introduction", "about_author"):
        if rng.random() < 0.3:
            book[name] = "A few kind words for the reader. " * (1 if name == "dedication" else rng.randint(1, 40))
    return config


def ordinary_config(seed):
    rng = random.Random(seed)
    printer, large_print = PRINTERS[rng.choice(sorted(PRINTERS))], rng.random() < 0.3
    book = {
        "printer": printer.name,
        "trim": str(rng.choice(list(printer.trims))),
        "look": rng.choice(["classic", "modern", "playful"]),
        "large_print": large_print,
        "per_page": rng.choice([1, 1, 1, 2] if large_print else [1, 1, 1, 2, 2, 4]),
        "writing": rng.choice(["page", "page", "full"]),
        "hint_pages": rng.random() < 0.3,
        "cover": rng.random() < 0.5 and {"layout": rng.choice(["tiles", "banner", "frame", "photo"])},
    }
    words = {
        "list": rng.choice(bundled.LISTS),
        "common": rng.choice(["standard", *bundled.TIER_NAMES]),
        "min_length": rng.choice([3, 3, 3, 3, 4, 4, 2, 5]),
    }
    # Enough for the printer's least page count.
    count = max(rng.randint(4, 60), (printer.fewest_pages - 6) * book["per_page"])
    sections = rng.randint(1, 3)
    puzzles = [_section(rng, -(-count // sections)) for _ in range(sections)]
    return {"seed": seed, "words": words, "puzzles": puzzles, "book": book}


def any_config(seed):
    """An ordinary config that may also have topics, word searches and another language."""
    config, rng = ordinary_config(seed), random.Random(f"any {seed}")
    if rng.random() < 0.5:
        language = rng.choice(bundled.OTHER_LANGUAGES)
        config["words"]["list"] = language
        config["language"] = rng.choice([language, language, "en"])
    for section in config["puzzles"]:
        if rng.random() < 0.3:
            _make_search(section, rng, config["book"])
        if rng.random() < 0.5:
            section["topics"] = rng.choice(["all", section.pop("theme", "all")])
        if section["kind"] == "search" and "topics" in section and rng.random() < 0.3:
            section["message"] = rng.choice(["topic", "Well done"])
        _keep_to_offered_themes(section, rng, config["words"])
    return config


def _keep_to_offered_themes(section, rng, words):
    """Replace a theme that the word list's language, or its children's tier, has no topics for."""
    language = words["list"] if words["list"] in bundled.OTHER_LANGUAGES else "en"
    for_children = words["common"] == bundled.KIDS
    offered = [theme for theme in sorted(bundled.themes()) if topics_on([theme], False, for_children, language)]
    for key in ("topics",) if language == "en" else ("theme", "topics"):
        if section.get(key, "all") not in ("all", *offered):
            section[key] = rng.choice(offered)


def _make_search(section, rng, book):
    section.pop("shape", None)
    section.pop("size", None)
    section |= {"kind": "search", "theme": rng.choice(sorted(bundled.themes()))}
    section |= rng.choice([{}, {"shape": rng.choice(sorted(SEARCH_SHAPES))}, {"size": rng.choice(SIZES["search"])}])
    if book["large_print"] and book["trim"] not in FULL_SIZE_TRIMS:
        section.pop("shape", None)
        section["size"] = rng.choice(SIZES["search"][:3])


class Outcome(NamedTuple):
    end: str
    seconds: float  # of CPU
    message: str = ""
    warnings: tuple[str, ...] = ()


MADE, REFUSED, FAILED, CRASHED = "made a book that verifies", "refused before any search", "failed later", "traceback"


def outcome_of(config, folder):
    started, progress, warnings = time.process_time(), [], []
    reporter = Reporter(warn=warnings.append, progress=lambda done, total: progress.append(done))
    try:
        run(config_from(config), Options(folder), reporter)
        message = " ".join(Verification().problems(folder))
        end = FAILED if message or not (folder / "book.pdf").exists() else MADE
    except PuzzlemillError as error:
        end, message = REFUSED if isinstance(error, InputError) and not progress else FAILED, str(error)
    except Exception as error:
        end, message = CRASHED, repr(error)
    return Outcome(end, time.process_time() - started, message, tuple(map(str, warnings)))
