"""What a hunt's page asks: first any hidden words, then the star word, the counts by length and the score targets."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.hunt.record import targets
from puzzlemill.kinds.prompts import as_typed, asked_words, find_topic, first_letter, lengths, listing, theme_words_name
from puzzlemill.kinds.record import Record, planted_paths
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.view import Asked, Heading, Picture, Prompt, Rules, Scoring, Star, View, Wording

_EXAMPLE_PATH = ((0, 0), (0, 1), (1, 1), (2, 0), (2, 1), (1, 2), (0, 2), (2, 2), (1, 0))
_FULL_PATH = ((0, 0), (0, 1), (1, 0), (2, 0), (2, 1), (1, 1), (0, 2), (1, 2), (2, 2))


@lru_cache(maxsize=8)
def rules(wording: Wording, min_length: int, asks_words: bool = False) -> Rules:
    word = wording.labels["example_word"]
    cells = _EXAMPLE_PATH if len(word) <= 7 else _FULL_PATH
    rows = [[""] * 3 for _ in range(3)]
    for (row, column), letter in zip(cells, word + wording.labels["example_letters"], strict=False):
        rows[row][column] = letter
    full = wording.label("hunt_rules", min_length=min_length)
    if asks_words:
        full += "\n" + wording.label("hunt_asked_rules")
    return Rules(
        wording.label("hunt"),
        full,
        wording.label("brief_rules" if wording.scoring else "plain_rules", min_length=min_length),
        rows,
        [cells[: len(word)]],
        wording.label("example", word=wording.cased(word)),
        min_length,
    )


def view(record: Record, section: Section[HuntPromises], wording: Wording) -> View:
    featured, planted = record["featured"], planted_paths(record)
    lists_words = section.promises.hide or section.asking.hints in ("bank", "jumbles", "both")
    asked = asked_words(record, section, wording) if lists_words else []
    prompts = _prompts(record, asked, section, wording)
    return View(
        Heading.of(record, section),
        rules(wording, record["min_length"], bool(prompts)),
        play="list" if asked and not wording.scoring else "collect",
        tiles=record["grid"],
        shown=record["grid"],
        featured=featured,
        words=record["common"],
        hidden=record["hidden"],
        bonus=record["bonus"],
        prompts=prompts,
        asked=asked,
        star=_star(record, asked, wording),
        scoring=_scoring(record, prompts, wording) if wording.scoring else None,
        solution=[planted[featured]],
        pictures=_pictures(record, asked) if section.promises.hide else [],
        typed={word: as_typed(word, record, section, wording) for word in record["hidden"]},
        planted=planted,
    )


def _scoring(record: Record, prompts: Sequence[Prompt], wording: Wording) -> Scoring:
    words, scores = record["common"], targets(record["common_score"])
    named = [
        (wording.label(name), wording.label("target_points", count=score))
        for name, score in zip(("good", "great", "expert"), scores, strict=True)
    ]
    more = ""
    if prompts and len(words) > len(record["hidden"]):
        more = wording.label("among_all", ask=prompts[0].heading, count=len(words))
    return Scoring(sorted(Counter(map(len, words)).items()), record["common_score"], scores, named, more)


def _star(record: Record, asked: Sequence[Asked], wording: Wording) -> Star | None:
    """A word that the page lists needs no hint, and a page with no scores asks only for its list."""
    featured = record["featured"]
    if any(one.word == featured or not wording.scoring for one in asked):
        return None
    return Star(featured, wording.cased(first_letter(featured)), record.get("featured_clue"))


def _prompts(record: Record, asked: Sequence[Asked], section: Section[HuntPromises], wording: Wording) -> list[Prompt]:
    if asked:
        return [listing(asked, section, wording)]
    return [_theme_prompt(record, section, wording)] if record["hidden"] else []


def _theme_prompt(record: Record, section: Section[HuntPromises], wording: Wording) -> Prompt:
    """Each word's first letter and blanks, and the user's clues. The star word's clue has a place of its own."""
    count, name = len(record["hidden"]), theme_words_name(section, wording)
    heading = wording.label("find_one" if count == 1 else "find_theme", count=count, theme=name)
    if "topic" in record:
        heading = find_topic(record, wording)
    clues = dict(record["clues"]) if (section.asking.hints or wording.hints) != "bank" else {}
    if record.get("featured_clue"):
        clues.pop(record["featured"], None)
    spellings = record["spellings"]
    in_order = sorted(record["hidden"], key=lambda word: (len(word), wording.sort_key(word)))
    return Prompt(
        heading,
        clues=[f"{clue} ({lengths(word, spellings.get(word, word))})" for word, clue in clues.items()],
        blanks=[wording.cased(word[0]).ljust(len(word), "_") for word in in_order],
    )


def _pictures(record: Record, asked: Sequence[Asked]) -> list[Picture]:
    """A teacher needs to see where each word is, so each has a grid of its own."""
    planted = planted_paths(record)
    return [
        Picture(f"{number}. {one.typed}" if one.hint else one.typed, [planted[one.word]])
        for number, one in enumerate(asked, 1)
    ]
