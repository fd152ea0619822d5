"""`replace`. Each entry is tied to the grid that it turned down, so it holds however the puzzles are renumbered."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import Any

from puzzlemill.config.references import Reference, is_id, number_on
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


class Vetoes:
    """A new number waits for its slot, and turns down the first puzzle there that is still in favour."""

    def __init__(self, vetoes: list[Veto], date: str | None, printed: Edition | None, drawn: Container[int]) -> None:
        """A number means that puzzle of the `printed` edition. With none, all is new, and `drawn` has the ids."""
        self.vetoes = vetoes
        self.ids = {puzzle_id for veto in vetoes for puzzle_id in veto["ids"]}
        self._waiting: dict[Any, list[Veto]] = defaultdict(list)  # under the printed puzzle's id, or under its number
        met_again = {veto["entry"] for veto in vetoes if any(int(one, 16) in drawn for one in veto["ids"])}
        for veto in vetoes:
            number = number_on(veto["entry"], date)
            if number is None or (veto["ids"] and (printed or veto["entry"] in met_again)):
                continue
            held = printed.ids_at(number) if printed else []
            # Tied at once, as the same edit may put another puzzle in that slot.
            if target := next((one for one in held if one not in self.ids), None):
                self.tie(veto, target)
            else:
                self._waiting[held[-1] if held else number].append(veto)

    def claims(self, number: int, ids: Iterable[str]) -> list[Veto]:
        """The entries that wait for the slot that has this number and has held these puzzles."""
        if not self._waiting:
            return []
        return [veto for key in (number, *ids) for veto in self._waiting.pop(key, [])]

    def tie(self, veto: Veto, puzzle_id: str) -> None:
        veto["ids"].append(puzzle_id)
        self.ids.add(puzzle_id)

    def unmet(self) -> list[Veto]:
        """Once every slot is filled: the new entries for which there is no such puzzle."""
        for key, vetoes in self._waiting.items():
            if isinstance(key, str):  # its puzzle left the book in the same edit
                for veto in vetoes:
                    self.tie(veto, key)
        return [veto for vetoes in self._waiting.values() for veto in vetoes if not veto["ids"]]
