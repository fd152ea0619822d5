"""From a request to its promises. What cannot fit is refused by name, before any search."""

from collections.abc import Iterable, Iterator

from puzzlemill.errors import InputError, counted, some
from puzzlemill.grids.solve import Solver
from puzzlemill.kinds.promises import Request, blame
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.search.board import frame_of
from puzzlemill.kinds.search.deal import fitting, usual_count
from puzzlemill.kinds.search.promises import SearchPromises, letters_of
from puzzlemill.kinds.search.settings import BY_LEVEL
from puzzlemill.kinds.section import Section
from puzzlemill.problems import Warn

SHORTEST = 2
MOST_LETTERS = 1.2  # to a tile; crossings could not save more


def plan(request: Request, solver: Solver, warn: Warn) -> SearchPromises:
    if not request.hide and request.theme is None and not request.has_topics:
        told = "a word search needs words. Add `topics: animals`, a theme, or your own words under `hide`."
        raise InputError(blame("theme", told))
    spells_topic = request.own["message"].lower() == "topic"
    typed = "" if spells_topic else request.own["message"]
    if spells_topic and not request.has_topics:
        told = "'topic' stands for each topic's name, and there are no `topics`. For the word itself, write 'Topic.'"
        raise InputError(blame("message", told))
    directions = request.own["directions"] or BY_LEVEL[request.difficulty or "medium"]
    promises = SearchPromises(
        size=request.shape.size,
        holes=request.shape.holes,
        min_length=request.min_length,
        difficulty=request.difficulty,
        hide=request.hide,
        theme=request.theme or (),
        directions=directions[:2] if request.gentle else directions,  # the easiest come first
        words=request.theme_words,
        message=_message(typed, request),
        typed_message=typed,
        fitted=request.any_size and bool(request.own["message"]),
        topics=request.has_topics,
        spells_topic=spells_topic,
    )
    if promises.hide:
        _refuse_hide_words(promises)
        _refuse_count(promises, request.count)
    elif promises.topics:
        _refuse_message(promises, SHORTEST)
    else:
        _refuse_theme(promises)
    return promises


def check_topic(section: Section[SearchPromises], solver: Solver, warn: Warn) -> None:
    promises, topic = section.promises, section.topic
    if promises.spells_topic and (not promises.message or any(map(str.isdigit, promises.typed_message))):
        raise InputError("its message would be its name, or else its title. Give it a name that is all letters.")
    if not promises.theme:
        raise InputError("it has no word but its name, which is its message. Add others.")
    if too_long := _too_long(promises.theme, promises):
        raise InputError(*too_long)
    _refuse_message(promises, max(map(len, promises.theme)))
    if topic and promises.words == promises.words_held < len(promises.theme):
        told = f"'{topic.called}' has {len(promises.theme)} words, and {promises.shape} lists {promises.words} of them."
        warn(f"{told} For more, use a larger size, or part the topic in two.")


def _message(message: str, request: Request) -> str:
    if any(map(str.isdigit, message)):
        raise InputError(blame("message", "tiles have only letters. Write its numbers as words."))
    letters = letters_of(message, request.accents, request.kept_letters)
    if message and not letters:
        raise InputError(blame("message", "it has no letters. Write some, or take it out."))
    return letters


def _too_long(words: Iterable[str], promises: SearchPromises) -> list[str]:
    """A sentence for each word that no line of the grid can hold."""
    longest = frame_of(promises.shape).longest(promises.directions)
    return [
        f"{word} has {len(word)} letters, and the longest line that it could take on {promises.shape} has {longest}. "
        "Use a larger size, or leave it out."
        for word in words
        if len(word) > longest
    ]


def _refuse_hide_words(promises: SearchPromises) -> None:
    told = [f"{word} is a single letter. Leave it out." for word in promises.hide if len(word) < SHORTEST]
    if told := told + _too_long(promises.hide, promises):
        raise InputError(*(blame("hide", one) for one in told))
    _refuse_message(promises, max(map(len, promises.hide)))


def _refuse_message(promises: SearchPromises, letters: int) -> None:
    if promises.message and len(promises.message) + letters > promises.shape.cells:
        told = (
            f"its {len(promises.message)} letters leave no room for the words on {promises.shape}, which has "
            f"{promises.shape.cells} tiles. Shorten it, or use a larger size."
        )
        raise InputError(blame("message", told))


def _refuse_count(promises: SearchPromises, count: int | None) -> None:
    if not count:
        return
    words, grids = promises.hide, counted(count, "grid")
    if count > len(words):
        told = (
            f"{counted(len(words), 'word')} cannot be shared among {grids}. Lower count, or for the same words on "
            "other grids, use `versions`."
        )
        raise InputError(blame("count", told))
    if promises.words and count * promises.words < len(words):
        told = f"{grids} of {promises.words} words cannot hold all {len(words)}. Raise count, or take it out."
        raise InputError(blame("count", told))
    if (letters := len("".join(words))) > MOST_LETTERS * count * (promises.shape.cells - len(promises.message)):
        told = (
            f"the words have {letters} letters, which is too many for {grids} of {promises.shape}. "
            "Raise count, take it out, or use a larger size."
        )
        raise InputError(blame("count", told))


def _refuse_theme(promises: SearchPromises) -> None:
    words, shape = sorted(fitting(promises.theme, promises), key=len), promises.shape
    if not words:
        raise InputError(blame("theme", f"none of the theme's words can be used on {shape}. Add others."))
    if promises.words and len(words) < promises.words:
        told = f"only {len(words)} of the theme's words can be used on {shape}. Lower it, or use a larger size."
        raise InputError(blame("theme_words", told))
    letters = len("".join(words[: promises.words or usual_count(shape.cells)]))
    if letters > MOST_LETTERS * shape.cells:
        told = f"even the theme's shortest words have {letters} letters, too many for {shape}. Ask for fewer."
        raise InputError(blame("theme_words", told))
    _refuse_message(promises, int(letters / MOST_LETTERS))


def remarks(section: Section[SearchPromises], records: Iterable[Record]) -> Iterator[str]:
    if numbers := [record["number"] for record in records if record.get("cramped")]:
        yield (
            f"the words of puzzle {some(numbers)} could not spread, cross and use the directions as the level "
            "asks. Each is still there just once. A larger size, or other words, would help."
        )
