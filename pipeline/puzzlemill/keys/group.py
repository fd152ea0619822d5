"""A group of keys, and the functions that declare one key."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator
from pydantic.fields import FieldInfo

from puzzlemill.keys.form import Choices, Control, Form, When
from puzzlemill.keys.scalars import Anchored, Bare
from puzzlemill.keys.values import AS_TEXT


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)

    @classmethod
    @cache
    def by_key(cls) -> dict[str, FieldInfo]:
        """The group's fields, by the names that a config gives them. The key `from` is the field `from_`."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @model_validator(mode="before")
    @classmethod
    def _blank_is_default(cls, data: Any) -> Any:
        return cls.with_values(data) if isinstance(data, dict) else data

    @classmethod
    def with_values(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Leave out each key with no value, which keeps its default. `book:` and its like ask for that stage."""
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


class NoKeys(Settings):
    """An empty group, for a kind that adds nothing."""


def joined_by(groups: Iterable[type[Settings]]) -> Callable[[type[Group]], type[Group]]:
    """A class decorator that adds the keys of these groups, with their checks, after the class's own."""
    added = tuple(group for group in dict.fromkeys(groups) if group is not NoKeys)

    def join(shared: type[Group]) -> type[Group]:
        return cast(type[Group], create_model(shared.__name__, __base__=(*added, shared), __module__=shared.__module__))

    return join


def _blank_words(field: FieldInfo | None) -> tuple[str, ...]:
    """The unquoted values that leave a key at its default. For text, null is not one: it could be a title."""
    return ("", "~") if field and field.annotation is str else ("", "~", "null")


class KeyFault(ValueError):
    """Raised by the check of a whole group or list, to blame one key inside it."""

    def __init__(self, message: str, *key: str | int) -> None:
        super().__init__(message)
        self.key = key


STAGE = object()  # marks a group of keys, such as `book`, that is switched on by being written


def key(
    default: Any,
    title: str,
    description: str,
    *,
    first: bool = False,
    control: Control | None = None,
    choices: Choices | Callable[[], Choices] | None = None,
    pictured: bool = False,
    when: When | None = None,
    see: str = "",
    enum: Sequence[object] = (),
    **options: Any,
) -> Any:
    """Declare a key. Word its title and description for someone who sees a form, and has never seen a config.

    The named options are those of `Form`, and the rest are those of pydantic's `Field`.
    """
    form = Form(first=first, control=control, choices=choices, pictured=pictured, when=when, see=see, enum=enum)
    return Field(default=default, title=title, description=description, json_schema_extra=form.add_to, **options)


def later_key(default: Any, title: str, description: str, **options: Any) -> Any:
    """Declare a key that older manifests lack. Dumps leave it out at its default, so no stored hash changes."""
    return key(default, title, description, exclude_if=lambda value: value == default, **options)
