"""The words that a config names, read and spelt for the tiles."""

from dataclasses import dataclass, field
from pathlib import Path

from puzzlemill import limits
from puzzlemill.config.fields import Entry
from puzzlemill.errors import InputError, some
from puzzlemill.kinds.kind import Warn
from puzzlemill.words.reader import WordFile, read_words
from puzzlemill.words.spelling import Accents, spell


@dataclass
class OwnWords:
    """Words that the user named, as spelt on the tiles, with the user's own text for them."""

    words: tuple[str, ...] = ()
    spellings: dict[str, str] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    name: str = ""


def own_words(value: Path | tuple[Entry, ...], key: str, accents: Accents, warn: Warn) -> OwnWords:
    if isinstance(value, Path):
        file = read_words(value)
    else:
        file = WordFile([entry.text for entry in value], {entry.text: entry.clue for entry in value if entry.clue})
    for note in file.notes:
        warn(note)
    own, typed = OwnWords(), {text: spell(text, accents) for text in file.texts}
    where = f"{key}: {value.name}" if isinstance(value, Path) else key
    if odd := [f"'{text}'" for text, word in typed.items() if not word.isalpha()]:
        raise InputError(f"{where}: tiles have only letters, so they cannot spell {some(odd)}. Retype or remove it.")
    if phrases := [f"'{text}'" for text in typed if " " in text]:
        warn(f"{where}: took {some(phrases, 20)} as one word each. To part words, put a comma between them.")
    if long := [word for word in typed.values() if len(word) > limits.LETTERS_IN_WORD]:
        raise InputError(f"{where}: {some(long)} is longer than the limit of {limits.LETTERS_IN_WORD} letters.")
    first: dict[str, str] = {}
    for text, word in typed.items():
        if first.setdefault(word, text).lower() != text.lower():
            warn(f"{where}: '{text}' has the same tiles as '{first[word]}', so they are one word.")
        elif text.upper() != word or "ß" in text:
            own.spellings.setdefault(word, text)
        if text in file.clues:
            own.clues.setdefault(word, file.clues[text])
    own.words = tuple(sorted(first))
    own.name = next((line[5:].strip() for line in file.comments if line.startswith("Find:")), "")
    return own
