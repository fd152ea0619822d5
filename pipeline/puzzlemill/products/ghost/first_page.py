"""The page that a player takes to the table."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from puzzlemill.ghost.analysis import Analysis
from puzzlemill.products.ghost.cheat_sheet import CheatSheet
from puzzlemill.products.ghost.everyday import EverydaySheet
from puzzlemill.products.ghost.everyday_table import add_lines_to_look_up, add_page_to_learn
from puzzlemill.products.ghost.pieces import holds_for, spelling_notes, subhead
from puzzlemill.products.ghost.super_lesson import CommonTables, LessonSheet, WholeListTables
from puzzlemill.products.ghost.superghost import SuperghostSheet
from puzzlemill.products.ghost.table import add_table_pages
from puzzlemill.render.blocks import Block, NoRoomError, Type, spaced, stack
from puzzlemill.render.pages import Document, heading
from puzzlemill.render.pen import QUIET


def sheet_for(analysis: Analysis, type_: Type) -> CheatSheet:
    if analysis.everyday_super:
        return LessonSheet(analysis, type_, analysis.everyday_super)
    if analysis.solution.variant == "superghost":
        return SuperghostSheet(analysis, type_)
    if analysis.kind == "everyday":
        return EverydaySheet(analysis, type_)
    return CheatSheet(analysis, type_)


def add_first_page(document: Document, analysis: Analysis, anchor: str = "appendix") -> None:
    if analysis.players > 2:
        add_pages = add_page_to_learn if analysis.kind == "everyday" else add_table_pages
        add_pages(document, analysis, anchor)
    else:
        _add_fitted(document, partial(sheet_for, analysis), anchor)


def add_everyday_tables(document: Document, analysis: Analysis) -> None:
    """The lines that an everyday first page leaves out. In Ghost for two, it leaves out none."""
    if analysis.players > 2:
        add_lines_to_look_up(document, analysis)
    elif analysis.everyday_super:
        _add_fitted(document, partial(CommonTables, analysis, everyday=analysis.everyday_super), "common")
        _add_fitted(document, partial(WholeListTables, analysis), "whole")


def _add_fitted(document: Document, sheet_in: Callable[[Type], CheatSheet], anchor: str) -> None:
    """Add a sheet in the largest type that fits one page, or else on as few pages as stay readable."""
    lengths = {}
    for ratio in (1.05, 1, 0.95, 0.9, 0.85, 0.8, 0.775, 0.75, 0.7, 0.65):
        trial = Document(document.frame, document.type)
        with contextlib.suppress(NoRoomError):
            _add(trial, sheet_in(document.type.scaled(ratio)), anchor)
            lengths[ratio] = len(trial.pages)
        if len(trial.pages) == 1 and ratio in lengths:
            document.add(trial.pages[0])
            return
    ratio = min((0.85, 0.8, 0.775, 0.75), key=lambda ratio: lengths.get(ratio, math.inf))
    _add(document, sheet_in(document.type.scaled(ratio)), anchor)


def _top(sheet: CheatSheet, width: float) -> list[Block]:
    analysis, type_, gain = sheet.analysis, sheet.type, sheet.gain()
    game = analysis.say(f"rules_{analysis.solution.variant}", min_length=analysis.min_length)
    rules = f"{game} {sheet.how_to_use()}"
    notice = " ".join([holds_for(analysis, "page_holds_for"), *spelling_notes(analysis), sheet.mark_key()]).strip()
    return [
        heading(sheet.title(), width, type_),
        stack(type_.paragraph(rules, type_.body, width)),
        *([spaced(type_.body * 0.6, stack(type_.paragraph(gain, type_.body, width, True)))] if gain else []),
        spaced(type_.body * 0.5, stack(type_.paragraph(notice, type_.small, width, True))),
        stack(type_.paragraph(analysis.credit, type_.size(0.6), width, ink=QUIET)),
    ]


def _add(document: Document, sheet: CheatSheet, anchor: str) -> None:
    width, size, title = document.frame.width, sheet.type.body, sheet.title()
    top = _top(sheet, width)
    lead = [*sheet.lead(width), subhead(sheet.type, sheet.say.parts("going_second"), width)]
    head = stack([*top, *lead, Block(size * 0.55)])
    if head.height < document.frame.height * 0.8:
        columns = 2 if width > size * 32 else 1
        document.flow(sheet.replies(document.column_width(columns)), title, columns, replace(head, anchor=anchor))
    else:
        document.flow([*lead, *sheet.replies(width)], title, 1, replace(stack([*top, Block(size)]), anchor=anchor))
