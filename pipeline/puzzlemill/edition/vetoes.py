"""`replace`. Each entry is tied to the grid that it turned down, so it holds however the puzzles are renumbered."""

import copy
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import Any

from puzzlemill.config.references import Reference, is_id, number_on
from puzzlemill.config.settings import Config
from puzzlemill.errors import InputError, some
from puzzlemill.problems import Warn
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import Veto


def standing(entries: Iterable[Reference], *earlier: Sequence[Veto]) -> list[Veto]:
    """A veto for each entry, with the ids that it has in the first of the earlier lists to have it."""
    vetoes, seen = list[Veto](), defaultdict[Reference, int](int)
    for entry in entries:
        ids = [str(entry)] if is_id(entry) else []
        for saved in earlier:
            same = [veto for veto in saved if veto["entry"] == entry]
            if seen[entry] < len(same):
                ids = list(same[seen[entry]]["ids"])
                break
        seen[entry] += 1
        vetoes.append({"entry": entry, "ids": ids})
    return vetoes


def with_remembered(entries: Iterable[Reference], saved: Sequence[Veto]) -> list[Reference]:
    """A date keeps every veto that it ever had: its config is shared with other dates, and moves on."""
    remembered = [veto["entry"] for veto in saved]
    unmatched, added = remembered.copy(), []
    for entry in entries:
        if entry in unmatched:
            unmatched.remove(entry)
        else:
            added.append(entry)
    return remembered + added


def entries_on(date: str | None, entries: Sequence[Reference], saved: Sequence[Veto]) -> list[Reference]:
    """The entries of `replace` that apply to a book, or to one date of a feed."""
    if date is None:
        return list(entries)
    return with_remembered((entry for entry in entries if is_id(entry) or number_on(entry, date)), saved)


class Vetoes:
    """Resolves each new `replace` number to the first puzzle at that position that is not yet rejected."""

    def __init__(
        self, vetoes: Sequence[Veto], date: str | None, printed: Edition | None, drawn: Container[int]
    ) -> None:
        """A number means that puzzle of the `printed` edition. With none, all is new, and `drawn` has the ids."""
        vetoes = copy.deepcopy(vetoes)  # `tie` adds to them
        self.vetoes, self.date = list(vetoes), date
        self.ids = {puzzle_id for veto in vetoes for puzzle_id in veto["ids"]}
        self._waiting: dict[Any, list[Veto]] = defaultdict(list)  # under the printed puzzle's id, or under its number
        met_again = {veto["entry"] for veto in vetoes if any(int(one, 16) in drawn for one in veto["ids"])}
        for veto in vetoes:
            number = number_on(veto["entry"], date)
            if number is None or (veto["ids"] and (printed or veto["entry"] in met_again)):
                continue
            held = printed.ids_at(number) if printed else []
            # Tied at once, as the same edit may put another puzzle at that position.
            if target := next((one for one in held if one not in self.ids), None):
                self.tie(veto, target)
            else:
                self._waiting[held[-1] if held else number].append(veto)

    def claims(self, number: int, ids: Iterable[str]) -> list[Veto]:
        """The entries that wait for the position that has this number and has held these puzzles."""
        if not self._waiting:
            return []
        return [veto for key in (number, *ids) for veto in self._waiting.pop(key, [])]

    def tie(self, veto: Veto, puzzle_id: str) -> None:
        veto["ids"].append(puzzle_id)
        self.ids.add(puzzle_id)

    def _unmet(self) -> list[Veto]:
        """The new entries for which there is no such puzzle, once every position is filled."""
        for key, vetoes in self._waiting.items():
            if isinstance(key, str):  # its puzzle left the book in the same edit
                for veto in vetoes:
                    self.tie(veto, key)
        return [veto for vetoes in self._waiting.values() for veto in vetoes if not veto["ids"]]

    def worth_saving(self, known: Container[Reference], total: int, config: Config, warn: Warn) -> list[Veto]:
        """The vetoes for the manifest. Refuses a number past `total`, and warns of an id that is not `known`."""
        unmet = self._unmet()
        strangers = [veto for veto in self.vetoes if is_id(veto["entry"]) and veto["entry"] not in known]
        # The days of a feed share the entries and differ in length, so there only an entry with a date can be wrong.
        if wrong := [veto["entry"] for veto in unmet if not self.date or isinstance(veto["entry"], str)]:
            told = f"there is no puzzle {some(wrong)}; they are numbered 1 to {total}."
            raise InputError(config.problem(told, "replace"))
        if self.date:
            return [veto for veto in self.vetoes if veto not in unmet and veto not in strangers]
        if strangers:
            ids = some(veto["entry"] for veto in strangers)
            warn(config.problem(f"no puzzle of this book has the id {ids}.", "replace"))
        return self.vetoes
