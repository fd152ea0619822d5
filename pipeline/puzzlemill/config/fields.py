"""The values that name sizes, shapes, files and words, each read as people ordinarily spell it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import (
    Field,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
    ValidationInfo,
)

from puzzlemill import bundled, limits
from puzzlemill.config.choices import NEUTRAL
from puzzlemill.errors import InputError, clipped, suggestion
from puzzlemill.grids.outlines import parse_shape, typed_rows
from puzzlemill.grids.shape import Shape, Size
from puzzlemill.keys.scalars import Numbered
from puzzlemill.keys.values import AS_LIST, line_of_text, listed, takes, text_of
from puzzlemill.kinds.registry import DEFAULT_KIND, settings_of
from puzzlemill.kinds.settings import KindSettings
from puzzlemill.printing.printers import A4, A5, LETTER, Trim
from puzzlemill.words.files import encoding_named
from puzzlemill.words.reader.marks import split_clue
from puzzlemill.words.spelling import letters_to_keep

MayUse = Callable[[str, Path], bool]  # given a key's name and the file that it names


def sides_of(value: Any, example: str, unit: str = "") -> tuple[float, float]:
    number = rf"(\d{{1,4}}(?:[.,]\d{{1,4}})?)\s*{unit}"
    found = re.fullmatch(rf"\s*{number}\s*(?:[x×*х]|by)\s*{number}\s*", text_of(value, f"like {example}"), re.I)
    if not found:
        raise ValueError(f"'{clipped(value)}' should be like {example}")
    return float(found[1].replace(",", ".")), float(found[2].replace(",", "."))


class Unwritten(str):
    """A default that is read like a written value, but is held to no kind's limits."""

    __slots__ = ()


def _kind_in(info: ValidationInfo) -> KindSettings:
    """The kind of the section that is being read, or the default one if its `kind` was refused."""
    return settings_of(info.data.get("kind", DEFAULT_KIND))


def _size(value: Any, info: ValidationInfo) -> Size:
    rows, columns = sides_of(value, "4x4, rows x columns")
    kind = _kind_in(info)
    if not isinstance(value, Unwritten) and (rows not in kind.sides or columns not in kind.sides):
        raise ValueError(f"{value} is outside the sizes there are: {kind.size_rule}")
    return Size(int(rows), int(columns))


def _shape(value: Any, info: ValidationInfo) -> Shape:
    kind = _kind_in(info)
    if isinstance(value, list):
        return parse_shape([text_of(row, "rows such as [.xx., xxxx, xxxx, .xx.]") for row in value], kind.sides)
    text = text_of(value, "a shape's name, or its rows").strip()
    if text.isalpha() and text.lower() not in kind.shapes:
        raise ValueError(f"'{clipped(text)}' is not a bundled shape; {suggestion(text, kind.shapes)}")
    text = kind.shapes.get(text.lower(), text)
    return parse_shape(re.split(r"[/,\n]", text) if re.search(r"[/,\n]", text) else text.split(), kind.sides)


def parse_trim(value: Any) -> Trim:
    named = {"letter": LETTER, "us letter": LETTER, "a4": A4, "a5": A5}.get(text_of(value, "like 6x9").lower().strip())
    return named or Trim(*sides_of(value, "6x9 (in inches), letter or a4", r'(?:in\.?|inch|inches|["”″])?'))


class Naming(Protocol):
    """Where a file is named: the key, and what the config was loaded with."""

    @property
    def context(self) -> Any: ...

    @property
    def field_name(self) -> str | None: ...


def path_of(value: Any, info: Naming) -> Path:
    """Read a file's name, with either kind of slash, as a path from the config's folder."""
    text = text_of(value, "a file name").strip().replace("\\", "/")
    home = text.startswith("~/")
    return allowed(Path.home() / text[2:] if home else Path((info.context or {}).get("folder", "."), text), info)


def allowed(path: Path, info: Naming) -> Path:
    may_use = (info.context or {}).get("may_use")
    if may_use and not may_use(str(info.field_name), path):
        raise ValueError("is outside the project's folder. Put a copy in that folder, and name the copy")
    return path


def existing_file(value: Any, info: Naming, names: tuple[str, ...] = (), hint: str = "") -> Path:
    path = path_of(value, info)
    try:
        if path.exists() and not path.is_dir():
            return path
    except OSError as error:
        raise ValueError(f"'{clipped(value)}' cannot be read ({error.strerror})") from None
    advice = f", and it is not a bundled name; {suggestion(value, names)}" if names and "." not in value else hint
    raise ValueError(f"there is no file '{clipped(value)}' beside the config{advice}")


def _name_or_file(names: Callable[[], tuple[str, ...]]) -> Callable[[Any, ValidationInfo], str | Path]:
    def check(value: Any, info: ValidationInfo) -> str | Path:
        typed = text_of(value, "a name or a file").strip().lower().replace("_", "-")
        if typed in bundled.OTHER_LANGUAGES and not isinstance(value, Unwritten) and path_of(value, info).is_file():
            return path_of(value, info)  # a user's own file called `de` is still that file
        return next((name for name in names() if name.lower() == typed), None) or existing_file(value, info, names())

    return check


class Entry(NamedTuple):
    text: str
    clue: str = ""


def source_of(value: str | Path | tuple[Entry, ...]) -> str | Path | tuple[str, ...]:
    """Drop the clues from a list of words, which `words/` has no use for. A name or a file is returned as it is."""
    return tuple(entry.text for entry in value) if isinstance(value, tuple) else value


def _file_of_words(value: Any, info: ValidationInfo) -> Path:
    return existing_file(value, info, hint=". To give words here, put them in brackets: [one, two]")


def entries_of(value: Any) -> tuple[Entry, ...]:
    """The words that are written in a config itself."""
    entries = []
    for item in listed(value):
        if isinstance(item, dict):
            entries += [Entry(line_of_text(text), line_of_text(clue)) for text, clue in item.items()]
            continue
        if isinstance(item, Numbered) and not split_clue(item.uncommented)[1]:
            item = item.uncommented  # a clue can have a #2, and a word cannot
        text, clue = split_clue(line_of_text(text_of(item, "a list of words")))
        entries += [Entry(word, clue) for word in listed(text)]
    return tuple(entries)


def _or_words(named: Callable[[Any, ValidationInfo], str | Path]) -> PlainValidator:
    """Check a key that takes words written in place, or else a name that `named` reads."""

    def check(value: Any, info: ValidationInfo) -> str | Path | tuple[Entry, ...]:
        is_name = isinstance(value, str) and ("," not in value or "." in value)
        return named(value, info) if is_name else entries_of(value)

    return PlainValidator(check)


def _read_by(read: Callable[[str], str]) -> PlainValidator:
    """Check a key with a function that reads the same text for a command's option."""

    def check(value: Any) -> str:
        try:
            return read(" ".join(map(text_of, value if isinstance(value, list) else [value])))
        except InputError as error:
            raise ValueError(str(error)) from None

    return PlainValidator(check)


def dumped_path(path: Path, info: SerializationInfo) -> str:
    """A file keeps its folder in a dump that is to be loaded again. In an output it has only its name."""
    return path.as_posix() if info.round_trip else path.name


def _dumped(value: Any, info: SerializationInfo) -> Any:
    if isinstance(value, Size | Trim):
        return str(value)
    if isinstance(value, Path):
        return dumped_path(value, info)
    if isinstance(value, tuple):
        return [dumped_entry(entry, info) for entry in value]
    return value


def dumped_entry(entry: Entry, info: SerializationInfo) -> str | dict[str, str]:
    would_be_split = "," in entry.text or split_clue(entry.text)[0] != entry.text
    if entry.clue or (info.round_trip and would_be_split):
        return {entry.text: entry.clue}
    return entry.text


_LIST = ["array", "string", "object"]


SAVED = PlainSerializer(_dumped)
Encoding = Annotated[str, _read_by(encoding_named), takes("encoding", "text")]
KeptLetters = Annotated[str, _read_by(letters_to_keep), takes("letters", "text", ["string", "array"])]
GridSize = Annotated[Size, PlainValidator(_size), SAVED, takes("rows x columns", "size")]
GridShape = Annotated[
    Shape, PlainValidator(_shape), PlainSerializer(typed_rows), takes("name or rows", "shape", ["string", "array"])
]
TrimSize = Annotated[Trim, PlainValidator(parse_trim), SAVED, takes("trim", "size")]
File = Annotated[Path, PlainValidator(lambda value, info: existing_file(value, info)), SAVED, takes("file", "file")]
NewFile = Annotated[Path, PlainValidator(path_of), SAVED, takes("file", "file")]
Words = Annotated[tuple[Entry, ...] | Path, _or_words(_file_of_words), SAVED, takes("words or file", "words", _LIST)]
ListSource = Annotated[
    str | Path | tuple[Entry, ...],
    _or_words(_name_or_file(lambda: bundled.LISTS)),
    SAVED,
    takes(f"{', '.join(bundled.LISTS)}, words or file", "words", _LIST),
]
Tier = Annotated[
    str | Path | tuple[Entry, ...],
    _or_words(_name_or_file(lambda: bundled.TIER_NAMES)),
    SAVED,
    takes("kids, basic, standard, wide, all, words or file", "words", _LIST),
]
Theme = Annotated[
    str | Path | tuple[Entry, ...],
    _or_words(_name_or_file(lambda: tuple(bundled.themes()))),
    SAVED,
    takes("theme name, words or file", "words", _LIST),
]
Pictures = Annotated[
    tuple[
        Annotated[
            str | Path,
            PlainValidator(_name_or_file(lambda: (*bundled.themes(), NEUTRAL))),
            SAVED,
            takes("theme name or file", "picture"),
        ],
        ...,
    ],
    AS_LIST,
    Field(max_length=limits.PICTURES),
]
Featured = Annotated[
    str | Path | tuple[Entry, ...],
    _or_words(_name_or_file(lambda: ("theme",))),
    SAVED,
    takes("`theme`, words or file", "words", _LIST),
]
