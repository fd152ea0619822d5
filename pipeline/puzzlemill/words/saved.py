"""The words as a run used them, in the file that goes with its puzzles."""

import gzip
from collections.abc import Callable

from puzzlemill.errors import CheckError
from puzzlemill.words.files import unpack
from puzzlemill.words.filter import WordList
from puzzlemill.words.language import ENGLISH, LANGUAGES

HEADER = "# puzzlemill words, format 1"
LANGUAGE_HEADER = "# puzzlemill words, format 2, in "  # for a list that is not English; the language's code follows


def pack_words(listing: WordList) -> bytes:
    tiers = ("common" if common else "bonus" for common in listing.common)
    rows = [f"{word}\t{tier}\t{level}" for word, tier, level in zip(listing.words, tiers, listing.levels, strict=True)]
    rows += [f"{word}\tblocked\t0" for word in listing.blocked]
    header = HEADER if listing.language == ENGLISH else LANGUAGE_HEADER + listing.language
    packed = gzip.compress("\n".join([header, *rows, ""]).encode(), compresslevel=5, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]  # byte 9 names the operating system


def unpack_words(data: bytes, name: str) -> WordList:
    header, *rows = unpack(data, name, most=1 << 30).decode().splitlines()
    language = ENGLISH if header == HEADER else header.removeprefix(LANGUAGE_HEADER)
    if language not in LANGUAGES:
        raise CheckError(f"{name} was written by a later version of puzzlemill. Upgrade to open it.")
    listing = WordList([], [], [], [], english=language == ENGLISH, language=language)
    for row in rows:
        word, tier, level = row.split("\t")
        if tier == "blocked":
            listing.blocked.append(word)
        else:
            listing.words.append(word)
            listing.common.append(tier == "common")
            listing.levels.append(int(level))
    return listing


def with_edits(saved: WordList, today: WordList, edited: Callable[[str], bool]) -> WordList:
    """The saved list, except that each edited word is as it is today."""
    rows, blocked = list[tuple[str, int, bool]](), list[str]()
    for listing, wanted in ((saved, False), (today, True)):
        every = zip(listing.words, listing.levels, listing.common, strict=True)
        rows += [row for row in every if edited(row[0]) == wanted]
        blocked += [word for word in listing.blocked if edited(word) == wanted]
    rows.sort()
    words, levels, common = [row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows]
    return WordList(words, levels, common, sorted(blocked), language=today.language)
