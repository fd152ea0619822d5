"""The plain sorts of value: text, a whole number, a choice and a list, each read as people ordinarily spell it."""

import re
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field, WithJsonSchema

from puzzlemill import limits
from puzzlemill.errors import clipped, suggestion
from puzzlemill.keys.form import Control
from puzzlemill.keys.scalars import Anchored
from puzzlemill.words.files import tidy


def text_of(value: Any, example: str = "text") -> str:
    if not isinstance(value, str):
        raise ValueError(f"should be {example}. Put quotes round text that has a colon or starts with [ or {{")
    if odd := re.search("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]", value):
        raise ValueError(f"has the control character U+{ord(odd[0]):04X}; take it out")
    return str(value)


def _as_typed(value: Any) -> Any:
    return value.typed if isinstance(value, Anchored) else value


def line_of_text(value: Any) -> str:
    return re.sub("[\t\r\n]+", " ", tidy(text_of(_as_typed(value)))).strip()


def _prose(value: Any) -> str:
    return "\n".join(map(line_of_text, text_of(_as_typed(value)).splitlines())).strip()


def _whole(value: Any) -> Any:
    return value.replace(",", "") if isinstance(value, str) and re.fullmatch(r"\d{1,3}(,\d{3})+", value) else value


def one_of(options: Any, **also: str) -> BeforeValidator:
    """Accept a Literal's options in any letter case. `also` maps other names to them."""
    names: tuple[str, ...] = get_args(options)

    def check(value: Any) -> str:
        typed = text_of(value, f"one of {', '.join(names)}").strip().lower()
        if also.get(typed, typed) not in names:
            raise ValueError(f"'{clipped(value)}' is not known; {suggestion(typed, names)}")
        return also.get(typed, typed)

    return BeforeValidator(check)


def listed(value: Any) -> Any:
    """Make a list of a lone value, or of text with commas between its items."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return [value] if isinstance(value, dict) else value


AS_LIST = BeforeValidator(listed)


AS_TEXT = WithJsonSchema({"type": ["string", "number", "boolean"], "x-kind": "text"})


def takes(in_words: str, control: Control, types: str | list[str] = "string") -> WithJsonSchema:
    """Describe a type of value to the JSON Schema: in words for the reference, and by its control for a form."""
    return WithJsonSchema({"type": types, "x-kind": in_words, "x-input": control})


Text = Annotated[str, Field(max_length=limits.CHARACTERS_IN_LINE), BeforeValidator(line_of_text), AS_TEXT]
ShortText = Annotated[str, Field(max_length=limits.CHARACTERS_IN_ID), BeforeValidator(line_of_text), AS_TEXT]
Prose = Annotated[str, Field(max_length=limits.CHARACTERS_IN_PROSE), BeforeValidator(_prose), AS_TEXT]
WHOLE = BeforeValidator(_whole)
