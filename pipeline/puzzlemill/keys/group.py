"""A group of keys, and the functions that declare one key."""

from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo

from puzzlemill.keys.scalars import Anchored, Bare
from puzzlemill.keys.values import AS_TEXT


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)

    @classmethod
    @cache
    def by_key(cls) -> dict[str, FieldInfo]:
        """By the names that a config gives them: `from` cannot be a name in Python."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _blank_is_default(cls, data: Any) -> Any:
        """A key with no value keeps its default, except that `book:` and its like ask for that stage."""
        if not isinstance(data, dict):
            return data
        kept: dict[str, Any] = {}
        for key, value in data.items():
            field = cls.by_key().get(key)
            word = value.lower() if isinstance(value, Bare) and field else "?"
            if isinstance(value, Anchored) and field and AS_TEXT in field.metadata:
                word = value.typed
            is_stage = field is not None and STAGE in field.metadata
            if is_stage and word in ("", "true", "yes", "on"):
                kept[key] = {}
            elif is_stage and word in ("false", "no", "off", "none"):
                continue
            elif word not in _blank_words(field):
                kept[key] = value
        return kept


Group = TypeVar("Group", bound=Settings)


def _blank_words(field: FieldInfo | None) -> tuple[str, ...]:
    """A title can be the word null."""
    return ("", "~") if field and field.annotation is str else ("", "~", "null")


class KeyFault(ValueError):
    """Raised by the check of a whole group or list, to blame one key inside it."""

    def __init__(self, message: str, *key: str | int) -> None:
        super().__init__(message)
        self.key = key


STAGE = object()  # marks a group of keys whose presence asks for something


def key(default: Any, meaning: str, **limits: Any) -> Any:
    return Field(default=default, description=meaning, **limits)


def later_key(default: Any, meaning: str, **limits: Any) -> Any:
    """A key that format 1 began without. A manifest names it only where it is used, which keeps old bytes."""
    return key(default, meaning, exclude_if=lambda value: value == default, **limits)
