"""The part of ghost.json for a table of three or more."""

from typing import Any

from puzzlemill.ghost.seat_sheets import WHOLE_SEATS, Advice, SeatSheets


def _seat(advice: list[Advice]) -> dict[str, Any]:
    return {
        "safe": {one.fragment: one.safe_letters for one in advice},
        "sheets": {one.fragment: {"words": one.words, "safe": one.safe, "chances": one.odds} for one in advice},
    }


def seats_as_json(sheets: SeatSheets) -> list[dict[str, Any]]:
    return [_seat(sheets.by_seat[seat]) for seat in range(1, WHOLE_SEATS + 1)]
