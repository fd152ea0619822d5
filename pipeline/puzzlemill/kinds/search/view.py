"""What a word search's page asks: a list to tick, or clues or jumbles, and blanks for a message."""

from functools import lru_cache

from puzzlemill import bundled
from puzzlemill.grids.shape import Shape, Size, tiles_on
from puzzlemill.kinds.prompts import asked_words, hints_for, listing
from puzzlemill.kinds.record import Record, planted_paths, topic_of
from puzzlemill.kinds.search.promises import SearchPromises
from puzzlemill.kinds.search.settings import BY_LEVEL, EVERY, Direction
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.view import Heading, Prompt, Rules, View, Wording
from puzzlemill.words.spelling import capitals

_EXAMPLE_PATHS = ((0, 0), (0, 1), (0, 2)), ((1, 3), (2, 3), (3, 3))


@lru_cache(maxsize=16)
def rules(wording: Wording, min_length: int, directions: tuple[Direction, ...]) -> Rules:
    """The full rules are the same for every level, so that a book prints them once."""
    first, second = wording.label("search_example_first").upper(), wording.label("search_example_second").upper()
    tiles = list(wording.label("search_example_spare").upper())
    for (row, column), letter in zip(sum(_EXAMPLE_PATHS, ()), first + second, strict=True):
        tiles.insert(4 * row + column, letter)
    return Rules(
        wording.label("search"),
        wording.label("search_rules"),
        f"{wording.label('search_brief_rules')} {_directions_in_words(directions, wording)}",
        Shape(Size(4, 4)).rows_of(tiles),
        _EXAMPLE_PATHS,
        wording.label("search_example", first=first, second=second),
        min_length,
    )


def _directions_in_words(directions: tuple[Direction, ...], wording: Wording) -> str:
    for level, usual in BY_LEVEL.items():
        if directions == usual:
            return wording.label(f"search_{level}")
    names = dict(zip(EVERY, wording.label("search_direction_names").split(","), strict=True))
    return wording.label("search_directions", directions=", ".join(names[one].strip() for one in directions))


def view(record: Record, section: Section[SearchPromises], wording: Wording) -> View:
    promises, planted, asked = section.promises, planted_paths(record), asked_words(record, section, wording)
    if not section.asking.typed:  # only the user's own list is printed as it was typed
        asked = [one._replace(typed=wording.cased(one.typed.upper())) for one in asked]
    if hints_for(section, wording) == "bank":
        asked.sort(key=lambda one: (capitals(wording.sort_key(one.word), "fold"), one.word))
    prompts = [listing(asked, section, wording)._replace(note=_directions_in_words(promises.directions, wording))]
    message = (promises.about(topic_of(record)) if promises.spells_topic else promises).typed_message
    if message:
        prompts.append(_message_prompt(record, message, wording))
    return View(
        Heading.of(record, section),
        rules(wording, record["min_length"], promises.directions),
        play="lines",
        tiles=record["grid"],
        shown=record["grid"],
        featured=record["featured"],
        words=record["hidden"],
        hidden=record["hidden"],
        prompts=prompts,
        asked=asked,
        solution=list(planted.values()),
        planted=planted,
        message=message,
    )


def _message_prompt(record: Record, message: str, wording: Wording) -> Prompt:
    letters = len(record["message"] or "")
    covered = {(row, column) for planted in record["planted"] for row, column in planted["path"]}
    is_exact = len(tiles_on(record["grid"])) - len(covered) == letters
    note = wording.label("search_message_all" if is_exact else "search_message_first", count=letters)
    # Ä is one letter or two, by the language and whether accents were kept.
    for accents in ("keep", "fold", *bundled.OTHER_LANGUAGES):
        sizes = [sum(map(str.isalpha, capitals(part, accents))) for part in message.split()]
        if sum(sizes) == letters:
            break
    else:
        sizes = [letters]
    return Prompt(wording.label("search_message"), blanks=["_" * size for size in sizes if size], note=note)
