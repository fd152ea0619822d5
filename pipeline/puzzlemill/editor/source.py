"""A config's text at one moment, with the files that it may use."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from puzzlemill.config.document import parse_yaml
from puzzlemill.config.load import check_document
from puzzlemill.config.settings import Config
from puzzlemill.config.values import Values, values_in
from puzzlemill.errors import InputError
from puzzlemill.problems import Problem

Named = frozenset[tuple[str, Path]]  # files, each with the name of the key that names it


@dataclass
class Checked:
    values: Values | None = None  # None if the text is not keys and values
    config: Config | None = None  # None if it has problems
    problems: list[Problem] = field(default_factory=list)
    files: set[tuple[str, Path]] = field(default_factory=set)  # that it names and may use
    refused: set[tuple[str, Path]] = field(default_factory=set)  # that it names and may not

    def required(self) -> Config:
        if self.config is None:
            raise InputError(*self.problems)
        return self.config


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    output: Path  # the folder that it writes to
    outside: Named = frozenset()  # the files beyond its folder that it named when it was opened

    def check(self) -> Checked:
        checked, folder = Checked(), self.path.parent.resolve()

        def may_use(key: str, path: Path) -> bool:
            named = key, Path(os.path.realpath(path))
            is_allowed = named[1].is_relative_to(folder) or named in self.outside
            (checked.files if is_allowed else checked.refused).add(named)
            return is_allowed

        document = None
        try:
            document = parse_yaml(self.text, self.path.name)
            checked.config = check_document(document, self.path, may_use=may_use)
        except InputError as error:
            checked.problems = error.problems
        if document and isinstance(document.data, dict):
            checked.values = values_in(document.data)
        return checked

    def all_outside(self) -> Named:
        """Every file beyond its folder that the text names."""
        source = self
        while refused := source.check().refused:  # a list is read only as far as its first refusal
            source = Source(self.path, self.text, self.output, source.outside | refused)
        return source.outside
