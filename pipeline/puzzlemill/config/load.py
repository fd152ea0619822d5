"""Reading a config, and saying all that is wrong with it at once."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from puzzlemill import limits
from puzzlemill.config.document import Document, parse_yaml
from puzzlemill.config.fields import MayUse
from puzzlemill.config.settings import Config
from puzzlemill.errors import InputError, clipped, suggestion
from puzzlemill.keys.group import KeyFault, Settings
from puzzlemill.keys.scalars import Bare
from puzzlemill.problems import Place, Problem, dotted
from puzzlemill.words.files import decode, read_bytes

MOST_PROBLEMS = 30
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "tuple": "a list, such as [one, two]",
}
_OTHER_NAMES = {
    "color": "colour",
    "dictionary": "list",
    "sections": "puzzles",
    "number": "count",
    "level": "difficulty",
}


def load_config(path: Path, overrides: Iterable[str] = ()) -> Config:
    if not path.suffix and not path.is_file() and path.name and (meant := path.with_suffix(".yaml")).is_file():
        raise InputError(f"{path}: there is no such file; did you mean {meant}?")
    return parse_config(read_bytes(path, limits.CONFIG_BYTES), path, overrides)


def parse_config(data: bytes, path: Path, overrides: Iterable[str] = ()) -> Config:
    return check_document(parse_yaml(decode(data, path.name), path.name), path, overrides)


def check_document(
    document: Document, path: Path, overrides: Iterable[str] = (), may_use: MayUse | None = None
) -> Config:
    """`may_use` is asked about each file that the config names, before anything looks at that file."""
    if not isinstance(document.data, dict):
        told = (
            "a config is keys and values, such as `seed: 7`. `puzzlemill init` writes one, "
            "and `puzzlemill worksheet` takes a plain list of words."
        )
        raise InputError(Problem.stated(told, origin=f"{path.name}, line 1"))
    return _checked(document, path.absolute(), overrides, may_use)


def config_from(values: Mapping[str, Any], overrides: Iterable[str] = ()) -> Config:
    """A config that a program gives as a dict. Its files are relative to the working folder."""
    return _checked(Document("config", _as_written(values, 0)), None, overrides)


def _as_written(value: Any, depth: int) -> Any:
    """Turn a program's values into what the YAML reader would give, so that one set of rules reads both."""
    if depth > limits.YAML_DEPTH:
        raise InputError(f"config: nested too deeply. The limit is {limits.YAML_DEPTH} levels.")
    if isinstance(value, Mapping):
        return {str(key): _as_written(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(item, depth + 1) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    if isinstance(value, str):
        return value
    return Bare("" if value is None else value)


def _checked(document: Document, path: Path | None, overrides: Iterable[str], may_use: MayUse | None = None) -> Config:
    for assignment in overrides:
        document.override(assignment)
    problems = list(document.repeats)
    asked = Config.with_values(document.data)
    context = {"folder": path.parent if path else Path.cwd(), "nightly": "nightly" in asked, "book": "book" in asked}
    try:
        config = _validated(document, context | {"may_use": may_use})
    except ValidationError as failure:
        for error in failure.errors(include_url=False)[: MOST_PROBLEMS + 1]:
            place = _blamed(error)
            line, where = document.where(place)
            message = _explained(error)
            if not message.endswith("?"):
                message += "."
            problems.append((line, Problem.stated(message, place, where)))
    if problems:
        messages = [message for _, message in sorted(problems, key=lambda problem: problem[0])]
        if len(messages) > MOST_PROBLEMS:
            messages[MOST_PROBLEMS:] = [Problem.stated("There are more.")]
        raise InputError(*messages)
    return config.read_from(document, path)


def _blamed(error: ErrorDetails) -> Place:
    cause = error.get("ctx", {}).get("error")
    return (*error["loc"], *cause.key) if isinstance(cause, KeyFault) else error["loc"]


def _validated(document: Document, context: dict[str, Any]) -> Config:
    """Check the document. A refused value that ends like `7 #1 was dull` is tried again without that comment."""
    while True:
        try:
            return Config.model_validate(document.data, context=context)
        except ValidationError as failure:
            dropped = [document.drop_comment(error["loc"]) for error in failure.errors(include_url=False)]
            if not any(dropped):
                raise


def group_in(annotation: Any) -> type[Settings] | None:
    """The group of keys that a key holds, alone or in a list."""
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        return annotation
    return next(filter(None, map(group_in, get_args(annotation))), None)


def _group_at(place: Place) -> type[Settings]:
    group: type[Settings] = Config
    for step in place:
        if isinstance(step, str) and (inner := group_in(group.by_key()[step].annotation)):
            group = inner
    return group


def _homes(name: str, group: type[Settings] = Config, place: Place = ()) -> Iterator[Place]:
    if name in group.by_key():
        yield place
    for other, field in group.by_key().items():
        if other != "labels" and (inner := group_in(field.annotation)):
            yield from _homes(name, inner, (*place, other))


def _described(typed: object) -> str:
    if isinstance(typed, str):
        return f"'{clipped(typed)}'"
    return "a list" if isinstance(typed, list) else "keys"


def _explained(error: ErrorDetails) -> str:
    kind, place, facts = error["type"], error["loc"], error.get("ctx", {})
    typed = error["input"]
    found = _described(typed)
    if kind == "value_error":
        return str(facts["error"])
    if kind == "extra_forbidden":
        name, known = str(place[-1]), _group_at(place[:-1]).by_key()
        if " " in name and typed == "":
            return "unknown key; if this is part of the text before it, put quotes round that text"
        if (home := next(_homes(name), None)) is not None:
            return f"unknown key here; it belongs {f'under {dotted(home)}' if home else 'at the top, not indented'}"
        return f"unknown key; {suggestion(_OTHER_NAMES[name] if _OTHER_NAMES.get(name) in known else name, known)}"
    if kind == "model_type":
        names = list(_group_at(place).by_key())[:3]
        return f"should be keys and values, such as {{{', '.join(f'{name}: ...' for name in names)}}}, not {found}"
    if kind == "greater_than_equal":
        return f"should be at least {facts['ge']:,.0f}, not {found}"
    if kind == "less_than_equal":
        return f"{found} is over the limit of {facts['le']:,.0f}"
    if kind in ("too_long", "string_too_long"):
        is_text = isinstance(typed, str) and facts.get("field_type") != "Tuple"
        return (
            f"is longer than the limit of {facts['max_length']:,} {'characters' if is_text else 'entries'}; shorten it"
        )
    wanted = _WANTED.get(kind.split("_")[0])
    return f"should be {wanted}, not {found}" if wanted else error["msg"]
