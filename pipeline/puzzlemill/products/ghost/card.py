"""The pocket card: the first page's lines, on four panels."""

from puzzlemill.ghost.analysis import Analysis
from puzzlemill.products.ghost.everyday_table import card_blocks
from puzzlemill.products.ghost.first_page import sheet_for
from puzzlemill.products.ghost.pieces import BOTH, holds_for, title_of
from puzzlemill.render.blocks import Block, NoRoomError, Type, beside, spaced, stack
from puzzlemill.render.pages import Document, Page, fill_columns, heading
from puzzlemill.render.pen import BLACK, INCH, QUIET, RULE, Pen


def _blocks_for_two(analysis: Analysis, type_: Type, width: float) -> list[Block]:
    sheet, say = sheet_for(analysis, type_), analysis.say
    notice = f"{holds_for(analysis, 'card_holds_for')} {sheet.card_key()}"
    if analysis.second_name:
        notice += " " + say("card_mark_key", mark=BOTH, list=analysis.second_name)
    hint = [] if sheet.either_end else type_.paragraph(say("card_second_hint"), type_.floor, width, ink=QUIET)
    return [
        *type_.paragraph(notice, type_.floor, width, ink=QUIET),
        spaced(8, type_.line(say("card_first"), 9, True), keep=True),
        *sheet.openings(width, brief=True),
        spaced(8, stack([type_.line(say("card_second"), 9, True), stack(hint)]), keep=True),
        *sheet.replies(width, brief=True),
    ]


def add_pocket_card(document: Document, analysis: Analysis) -> None:
    """Four panels that fold up like a fan. Sheets too long for any card leave the page out."""
    type_, width = Type(document.type.fonts, 8, 8 if analysis.kind == "everyday" else 7), document.frame.width
    panel, pad, say = width / 4, 7, analysis.say
    inner, blocks_for = panel - 2 * pad, card_blocks if analysis.players > 2 else _blocks_for_two
    try:
        blocks = [type_.title(title_of(analysis), 13, inner, 40), *blocks_for(analysis, type_, inner)]
    except NoRoomError:
        return
    top = stack(
        [
            heading(say("card_title"), width, document.type),
            stack(document.type.paragraph(say("card_folding"), document.type.body, width)),
        ]
    )
    room = document.frame.height - top.height - 24
    trials = (
        (height, *fill_columns(blocks, 0, 4, height - 2 * pad)) for height in range(int(2.4 * INCH), int(room), 6)
    )
    height, columns = next(((height, columns) for height, columns, end in trials if end == len(blocks)), (0, []))
    if not columns:
        return

    def outline(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 0.5, y, width - 1, height, 6, stroke=BLACK)
        pen.lines([[(x + panel * fold, y), (x + panel * fold, y + height)] for fold in (1, 2, 3)], 1, RULE, dash="0 3")

    card = beside(
        [
            (0, Block(height, outline)),
            *((at * panel + pad, stack([Block(pad), stack(column)])) for at, column in enumerate(columns)),
        ]
    )
    document.add(
        Page(
            stack([top, *[spaced(24, card)] * min(2, int((room + 24) // (height + 24)))]), ["card"], title_of(analysis)
        )
    )
