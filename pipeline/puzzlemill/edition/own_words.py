"""The words that a config names, read and spelt for the tiles."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from puzzlemill import bundled, limits
from puzzlemill.config.fields import Entry
from puzzlemill.errors import InputError, clipped, some
from puzzlemill.problems import Warn, dotted
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.reader import WordFile, described, read_words, written_out
from puzzlemill.words.spelling import kept_for, spell
from puzzlemill.words.tiers import bundled_levels, kids_words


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


@dataclass(frozen=True)
class WordReader:
    """Reads the words under a config's keys."""

    choice: WordChoice  # says how files are read and words are spelt
    warn: Warn
    note: Warn

    def read(
        self, value: Path | tuple[Entry, ...], *key: str | int, to_hide: bool = False, every_sheet: bool = False
    ) -> OwnWords:
        return own_words(value, dotted(key), self.choice, self.warn, self.note, to_hide, every_sheet)


def own_words(
    value: Path | tuple[Entry, ...],
    key: str,
    choice: WordChoice,
    warn: Warn,
    note: Warn,
    to_hide: bool = False,
    every_sheet: bool = False,
) -> OwnWords:
    """`choice` says how files are read and words are spelt."""
    if isinstance(value, Path):
        file = _in_full(read_words(value, choice.encoding, every_sheet))
        note(described(file, value.name))
    else:
        clues = {entry.text: entry.clue for entry in value if entry.clue}
        file = _in_full(WordFile([entry.text for entry in value], clues))
    for warning in file.warnings:
        warn(warning)
    where = value.name if isinstance(value, Path) else key
    _check_lengths(file, where)
    kept = kept_for(file.texts, choice.accents, choice.kept)
    typed = {text: spell(text, choice.accents, kept) for text in file.texts}
    if to_hide and (letters := [text for text, word in typed.items() if len(word) == 1 and word.isalpha()]):
        warn(f"{where}: left out {some((typed[text] for text in letters), 26)}, as one letter is too short to hide.")
        typed = {text: word for text, word in typed.items() if text not in letters}
    if odd := [f"'{text}'" for text, word in typed.items() if not word.isalpha()]:
        raise InputError(f"{where}: tiles have only letters, so they cannot spell {some(odd)}. Retype or remove it.")
    if phrases := [f"'{text}'" for text in typed if " " in text]:
        each = " each" if len(phrases) > 1 else ""
        warn(f"{where}: took {some(phrases, 20)} as one word{each}. To part words, put a comma between them.")
    if long := [word for word in typed.values() if len(word) > limits.LETTERS_IN_WORD]:
        raise InputError(f"{where}: {some(long)} is longer than the limit of {limits.LETTERS_IN_WORD} letters.")
    own = _gathered(file, typed)
    for text, word in typed.items():
        if own.typed[word].lower() != text.lower():
            warn(f"{where}: '{text}' has the same tiles as '{own.typed[word]}', so they are one word.")
    own.name, own.title = (_heading(file, name) for name in ("Find:", "Title:"))
    groups = ((title, {text: typed[text] for text in texts if text in typed}) for title, texts in file.groups.items())
    own.groups = tuple((title, _gathered(file, spelt)) for title, spelt in groups if spelt)
    return own


def _check_lengths(file: WordFile, where: str) -> None:
    """Of whatever a page may have to set."""
    for text in (*file.clues.values(), *file.groups, _heading(file, "Find:"), _heading(file, "Title:")):
        if len(text) > limits.CHARACTERS_IN_CLUE:
            raise InputError(
                f"{where}: '{clipped(text)}' is longer than the limit of {limits.CHARACTERS_IN_CLUE:,} characters "
                "for a clue or a heading. Shorten it."
            )


def _in_full(file: WordFile) -> WordFile:
    """With `backward(s)` as two words. The clue is for the first."""

    def each(texts: list[str]) -> list[str]:
        return [word for text in texts for word in written_out(text)]

    clues = {written_out(text)[0]: clue for text, clue in reversed(file.clues.items())}
    groups = {title: each(texts) for title, texts in file.groups.items()}
    account = file.account
    if several := [f"'{text}'" for text in dict.fromkeys(file.texts) if len(written_out(text)) > 1]:
        account = "; ".join(filter(None, (account, f"counted each form of {some(several, 3)}")))
    return replace(file, texts=each(file.texts), clues=clues, groups=groups, account=account)


def _gathered(file: WordFile, spelt: dict[str, str]) -> OwnWords:
    """`spelt` has some of the file's texts, each with its tiles."""
    own = OwnWords()
    for text, word in spelt.items():
        is_first = own.typed.setdefault(word, text).lower() == text.lower()
        if is_first and (text.upper() != word or "ß" in text):
            own.spellings.setdefault(word, text)
        if text in file.clues:
            own.clues.setdefault(word, file.clues[text])
    own.words = tuple(sorted(own.typed))
    return own


def _heading(file: WordFile, name: str) -> str:
    return next((line.removeprefix(name).strip() for line in file.comments if line.startswith(name)), "")


def bundled_theme(name: str, for_children: bool) -> OwnWords:
    path = bundled.themes()[name]
    clues = bundled.clued_words(path)
    words = list(clues)
    if for_children:
        # A name such as SANTA is in no list.
        words = [word for word in words if word in kids_words() or word not in bundled_levels("en-large")]
    title = bundled.heading_of(path, "Title") or name.capitalize()
    return OwnWords(tuple(sorted(words)), name=bundled.heading_of(path, "Find"), title=title, bundled_clues=clues)
