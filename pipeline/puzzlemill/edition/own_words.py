"""The words that a config names, read and spelt for the tiles."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config import fields
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.problems import Place, Problem, Warn, dotted
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.files import read_bytes
from puzzlemill.words.language import ENGLISH, language_named
from puzzlemill.words.reader.parts import give_tiles
from puzzlemill.words.reader.read import read_table
from puzzlemill.words.reader.table import Entry, Table
from puzzlemill.words.reader.topics import read_topics
from puzzlemill.words.tiers import bundled_levels, kids_words
from puzzlemill.words.topics import as_topic, topics_on

MOST_PROBLEMS = 20  # that are listed for one file


@dataclass
class OwnWords:
    """Words that the user named, as spelt on the tiles, with the user's own text for them."""

    words: tuple[str, ...] = ()  # sorted, so that the order of a file shapes no grid
    spellings: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    name: str = ""  # as in "Find 5 birds"
    title: str = ""
    bundled_clues: dict[str, str] = field(default_factory=dict)  # printed only for a star word
    typed: dict[str, str] = field(default_factory=dict)  # every word as it was typed, in the file's order
    groups: tuple[tuple[str, "OwnWords"], ...] = ()  # each with its title; a word may be in several
    details: dict[str, dict[str, str]] = field(default_factory=dict)  # of a file of topics, by title
    is_from_topics: bool = False  # a theme that is the words of bundled topics


@dataclass(frozen=True)
class WordReader:
    """Reads the words under a config's keys. What is wrong with them is gathered, to be reported together."""

    choice: WordChoice  # says how files are read and words are spelt
    warn: Warn
    note: Warn
    problems: list[Problem] = field(default_factory=list)

    def read(
        self,
        value: Path | tuple[fields.Entry, ...],
        *key: str | int,
        to_hide: bool = False,
        every_sheet: bool = False,
        as_topics: bool = False,
        is_short: bool = False,
    ) -> OwnWords:
        """Return the words that could be read, even if others could not. `is_short` holds a file to a lower limit."""
        try:
            table = self._table(value, key, every_sheet, as_topics, is_short)
        except InputError as error:
            self.problems.extend(replace(problem, key=key) for problem in error.problems)
            return OwnWords()
        problems = table.problems() + _too_long(table)
        if (more := len(problems) - MOST_PROBLEMS) > 1:
            told = f"{table.name}: and {more:,} more."
            if isinstance(value, Path):
                told += " `puzzlemill read` lists them all."
            problems[MOST_PROBLEMS:] = [Problem.stated(told)]
        self.problems.extend(replace(problem, key=key) for problem in problems)
        if isinstance(value, Path) and not problems:
            self.note(table.understood)
        for warning in table.warnings:
            self.warn(warning)
        return _topics_in(table) if as_topics else self._own(table, to_hide)

    def _table(
        self, value: Path | tuple[fields.Entry, ...], key: Place, every_sheet: bool, as_topics: bool, is_short: bool
    ) -> Table:
        choice, language = self.choice, self.choice.language
        if not isinstance(value, Path):
            # In English a config's list is hidden as it is written, so `El Paso` and `la la` keep their first words.
            table = Table(dotted(key), [Entry(0, "", entry.text, "", entry.clue) for entry in value])
        elif as_topics:
            table, language = read_topics(read_bytes(value), value.name, choice.encoding), ""
        else:
            table = Table(value.name, most_entries=limits.ENTRIES_IN_OWN_FILE if is_short else None)
            read_table(read_bytes(value), table, choice.encoding, every_sheet)
            language = "" if language == ENGLISH else language  # so that the list's own articles tell
        return give_tiles(table, choice.tiles, choice.kept, language)

    def _own(self, table: Table, to_hide: bool) -> OwnWords:
        letters = {entry.tiles: None for entry in table.entries if to_hide and len(entry.tiles) == 1}
        if letters:
            self.warn(f"{table.name}: left out {some(letters, 26)}, as one letter is too short to hide.")
        entries, clues = [entry for entry in table.entries if entry.tiles not in letters], table.clues
        own = _gathered(entries, clues)
        for typed, word in {entry.typed: entry.tiles for entry in entries}.items():
            if own.typed[word].lower() != typed.lower():
                self.warn(f"{table.name}: '{typed}' has the same tiles as '{own.typed[word]}', so they are one word.")
        own.name, own.title = (_heading(table, name) for name in ("Find:", "Title:"))
        groups = {title: [one for one in group if one.tiles not in letters] for title, group in _groups(table).items()}
        if len(groups) > 1:
            own.groups = tuple((title, _gathered(group, clues)) for title, group in groups.items() if group)
        return own


def _groups(table: Table) -> dict[str, list[Entry]]:
    """The entries by their group's title."""
    groups: dict[str, list[Entry]] = {}
    for entry in table.entries:
        groups.setdefault(entry.group, []).append(entry)
    return groups


def _topics_in(table: Table) -> OwnWords:
    """Even a lone group is a topic, and a word has its own clue in each."""
    topics = tuple((title, _gathered(entries, Table("", entries).clues)) for title, entries in _groups(table).items())
    return OwnWords(title=_heading(table, "Title:"), groups=topics, details=table.details)


def _too_long(table: Table) -> list[Problem]:
    """Find the clues and headings that no page could set."""
    titles = groups if len(groups := _groups(table)) > 1 else {}
    texts = (*reversed(table.clues.values()), *titles, _heading(table, "Find:"), _heading(table, "Title:"))
    return [
        Problem.stated(
            f"{table.name}: '{clipped(text)}' is longer than the limit of {limits.CHARACTERS_IN_CLUE:,} characters "
            "for a clue or a heading. Shorten it."
        )
        for text in texts
        if len(text) > limits.CHARACTERS_IN_CLUE
    ]


def _gathered(entries: list[Entry], clues: dict[str, str]) -> OwnWords:
    """`clues` are the whole file's, by the word as typed, so a word has the same clue in every group."""
    own = OwnWords()
    for _, _, typed, word, _ in entries:
        is_first = own.typed.setdefault(word, typed).lower() == typed.lower()
        if is_first and (typed.upper() != word or "ß" in typed):
            own.spellings.setdefault(word, typed)
        if typed in clues:
            own.clues.setdefault(word, clues[typed])
    own.words = tuple(sorted(own.typed))
    return own


def _heading(table: Table, name: str) -> str:
    comments = (line.text.lstrip("#/").strip() for line in table.skipped if line.why == "a comment")
    return next((line.removeprefix(name).strip() for line in comments if line.startswith(name)), "")


def bundled_theme(name: str, for_children: bool) -> OwnWords:
    path = bundled.themes()[name]
    clues = bundled.clued_words(path)
    words = list(clues)
    if for_children:
        # A name such as SANTA is in no list.
        words = [word for word in words if word in kids_words() or word not in bundled_levels("en-large")]
    return OwnWords(tuple(sorted(words)), bundled_clues=clues)


def theme_from_topics(name: str, for_children: bool, language: str) -> OwnWords:
    """A language with no files of themes has, for each, the words of all its topics."""
    topics = [as_topic(listed) for listed in topics_on([name], for_children=for_children, language=language)]
    words = sorted({word for topic in topics for word in topic.words})
    spellings = {word: text for topic in topics for word, text in topic.spellings.items()}
    return OwnWords(tuple(words), spellings, is_from_topics=True)


def no_topics(themes: Sequence[str], language: str) -> str:
    """Why these themes gave no topic: the language has none, or none for children."""
    if topics_on(themes, language=language):
        return f"none of the topics of {some(themes)} is for children, as `words.common: kids` asks. Choose others."
    return (
        f"{language_named(language).name} has no words for {some(themes)}. "
        f"`puzzlemill topics --language {language}` lists what it has."
    )
