"""From what a config has under `topics` to a deck of topics."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config.settings import Config
from puzzlemill.config.topics import TopicFile, WrittenTopic
from puzzlemill.edition.own_words import OwnWords, WordReader, no_topics
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.deck import Deck
from puzzlemill.kinds.registry import kind_named
from puzzlemill.problems import Place, Problem, Warn
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.spelling import has_bare_q, spell
from puzzlemill.words.topics import Topic, as_topic, topics_on

SHORTEST = 2  # of the user's words, whatever `words.min_length` is: Jo is a name


def deck_for(config: Config, entry: int, reader: WordReader) -> Deck:
    key, sources, own = ("puzzles", entry, "topics"), config.sections[entry].topics, list[Topic]()
    for at, source in enumerate(sources):
        if isinstance(source, TopicFile):
            own += _from_file(source, key, reader)
        elif isinstance(source, WrittenTopic):
            words = reader.read(source.words, *key, at, "words")
            own.append(_topic(source.title, source.name, source.text, source.picture, words, key, reader))
        if len(own) > limits.TOPICS:
            raise _refusal(f"more topics than the limit of {limits.TOPICS:,} in a section. Split them up.", key)
    themes = list(dict.fromkeys(source for source in sources if isinstance(source, str)))
    for_children = config.words.common == bundled.KIDS
    language = reader.choice.language
    listed = topics_on(themes, config.words.list == "en-GB", for_children, language) if themes else []
    if themes and not listed:
        raise _refusal(no_topics(themes, language), key)
    return Deck([*own, *map(as_topic, listed)], themes)


def _refusal(told: str, key: Place) -> InputError:
    return InputError(Problem.stated(told, key))


def _from_file(file: TopicFile, key: Place, reader: WordReader) -> Iterator[Topic]:
    read, name = reader.read(file.path, *key, as_topics=True), file.path.name
    if empty := [f"'{title}'" for title in read.details if title not in dict(read.groups)]:
        raise _refusal(f"{name}: {some(empty)} has no words.", key)
    if not read.groups:
        raise _refusal(f"{name} has no words. Put each topic in a column, with its title in the first row.", key)
    for title, words in read.groups:
        details = defaultdict(str, read.details.get(title, {}))
        if max(len(title), len(details["name"])) > limits.CHARACTERS_IN_LINE:
            told = f"a title or a name has at most {limits.CHARACTERS_IN_LINE:,} characters. Shorten it."
            raise _refusal(f"{name}, '{clipped(title)}': {told}", key)
        if len(details["text"]) > limits.CHARACTERS_IN_TOPIC_TEXT:
            told = f"its text is over the limit of {limits.CHARACTERS_IN_TOPIC_TEXT:,} characters. Shorten it."
            raise _refusal(f"{name}, '{title}': {told}", key)
        try:
            picture = file.picture(details["picture"]) if details["picture"] else None
        except ValueError as error:
            raise _refusal(f"{name}, the picture of '{title}': {error}.", key) from None
        yield _topic(title or read.title, details["name"], details["text"], picture, words, key, reader)


def _topic(
    title: str, name: str, text: str, picture: Path | None, own: OwnWords, key: Place, reader: WordReader
) -> Topic:
    """A name that tiles cannot spell, such as 'Summer of 1976', is only printed."""
    tiles = spell(name, reader.choice.tiles, reader.choice.kept)
    tiles = tiles if tiles.isalpha() and SHORTEST <= len(tiles) <= limits.LETTERS_IN_WORD else ""
    spellings = own.spellings | ({tiles: name} if tiles and name.upper() != tiles else {})
    topic = Topic(title, name, text, own.words, tiles, spellings, own.clues, picture=picture)
    if len(own.words) > limits.WORDS_IN_TOPIC:
        told = f"'{topic.called}' has {len(own.words):,} words, over the limit of {limits.WORDS_IN_TOPIC:,}."
        raise _refusal(told, key)
    return topic


def _fault(word: str, topic: Topic, choice: WordChoice, blocked: frozenset[str], is_straight: bool) -> str:
    """Why the word cannot be used, if it cannot. The user's own words are held to less, as words to hide are."""
    if word in choice.remove or word in choice.block:
        return "it is in words.remove or words.block"
    if word in blocked:
        return "it is a blocked word. To use it even so, put it in words.add"
    if len(word) < (SHORTEST if topic.is_own else choice.min_length):
        return "it is too short"
    if is_straight:
        return ""
    if has_bare_q(word):
        return "it has a Q with no U after it"
    if not topic.is_own and forced_words(word, "adjacent", blocked):
        return "its path would spell a blocked word"
    return ""


def usable(
    topic: Topic, kind: str, choice: WordChoice, blocked: frozenset[str], warn: Warn = lambda line: None
) -> Topic:
    """The topic with only the words that can go on a grid. Warns of the rest, if they are the user's."""
    left_out = defaultdict[str, list[str]](list)
    for word in topic.words:
        if fault := _fault(word, topic, choice, blocked, kind_named(kind).has_straight_words):
            left_out[fault].append(word)
    if topic.is_own:
        for fault, words in left_out.items():
            warn(f"left out {some(words, 20)} from '{topic.called}', as {fault}.")
    gone = {word for words in left_out.values() for word in words}
    if topic.name_tiles in choice.remove or topic.name_tiles in choice.block:
        topic = replace(topic, name_tiles="")
    return replace(topic, words=tuple(word for word in topic.words if word not in gone))
