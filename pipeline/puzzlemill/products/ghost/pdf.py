"""ghost.pdf: the page and the card for the table, and on request the pages to look things up in."""

from collections.abc import Callable
from functools import partial

from puzzlemill.errors import InputError, clipped
from puzzlemill.ghost.analysis import Analysis
from puzzlemill.printing.printers import PRINTERS, Trim
from puzzlemill.products.ghost.card import add_pocket_card
from puzzlemill.products.ghost.first_page import add_everyday_tables, add_first_page
from puzzlemill.products.ghost.pieces import title_of
from puzzlemill.products.ghost.reference import add_chart, add_replies, add_table
from puzzlemill.products.ghost.table import add_table_card
from puzzlemill.render.blocks import NoRoomError, Type
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.laid_out import Pages
from puzzlemill.render.pages import Document, Frame
from puzzlemill.report import Progress, no_progress

# Beyond these the table is hundreds of pages; ghost.csv has it all.
PRINTED_DEPTH = {"ghost": 3, "superghost": 2}


def lay_out_sheets(
    analysis: Analysis, depth: int, trim: Trim, fonts: Fonts, full: bool, progress: Progress = no_progress
) -> Pages:
    type_ = Type(fonts, 11)
    document = Document(Frame.of(trim, PRINTERS["home"], 0, type_), type_)
    parts: list[Callable[[Document, Analysis], None]] = [partial(add_first_page, anchor="sheet")]
    parts.append(add_table_card if analysis.players > 2 and analysis.kind != "everyday" else add_pocket_card)
    if analysis.kind == "everyday":
        parts.append(add_everyday_tables)
    if full and analysis.players == 2:
        parts += [
            add_chart,
            add_replies,
            partial(add_table, depth=min(depth, PRINTED_DEPTH[analysis.solution.variant])),
        ]
    try:
        for done, add in enumerate(parts, 1):
            add(document, analysis)
            progress("laying out sheets", done, len(parts))
    except NoRoomError as error:
        raise InputError(f"ghost: '{clipped(str(error))}' is too long to print. Put it in words.remove.") from None
    titles = {
        "sheet": title_of(analysis),
        "later": analysis.say("later_seats_title"),
        "lines": analysis.say("table_lines_title"),
        "card": analysis.say("card_title"),
        "common": analysis.say("common_tables_title"),
        "whole": analysis.say("whole_list_title"),
        "chart": analysis.say("chart_bookmark"),
        "replies": analysis.say("moves_title"),
        "table": analysis.say("table_bookmark"),
    }
    document.bookmarks = {anchor: (title, 0) for anchor, title in titles.items()}
    return document.finished({"Title": title_of(analysis)}, is_bound=False)
