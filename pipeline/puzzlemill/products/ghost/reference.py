"""The pages to look things up in: the chart, every winning move and the opening table."""

from dataclasses import replace

from puzzlemill.ghost.analysis import Analysis, RatedMove, Row
from puzzlemill.products.ghost.cheat_sheet import CheatSheet
from puzzlemill.products.ghost.pieces import Words, alphabet, key_tile, line_mark, named, plain, steering, title_of
from puzzlemill.render.blocks import Block, Span, beside, hanging, rule, spaced, stack
from puzzlemill.render.pages import Document, Page, heading
from puzzlemill.render.pen import BLACK, QUIET, RULE, WHITE, Pen


def _head(document: Document, anchor: str, title: str, note: str) -> Block:
    type_, width = document.type, document.frame.width
    return replace(
        stack([heading(title, width, type_), stack(type_.paragraph(note, type_.body, width)), Block(type_.body)]),
        anchor=anchor,
    )


def add_chart(document: Document, analysis: Analysis) -> None:
    letters = alphabet(analysis)
    replies = {reply.fragment: reply for opening in analysis.openings for reply in opening.replies}
    note = analysis.say("chart_key")
    if analysis.second_name:
        note += " " + analysis.say("chart_ring_key", list=analysis.second_name)
    head, pitch = _head(document, "chart", analysis.say("chart_title"), note), document.frame.width / (len(letters) + 1)
    size = max(7, min(11, pitch * 0.52))

    def draw(pen: Pen, x: float, y: float) -> None:
        for row, first in enumerate(letters, 1):
            pen.capital(x + pitch * (row + 0.5), y + pitch / 2, first, size)
            pen.capital(x + pitch / 2, y + pitch * (row + 0.5), first, size)
            for column, second in enumerate(letters, 1):
                left, top = x + pitch * column, y + pitch * row
                if move := replies.get(first + second):
                    pen.box(left, top, pitch, pitch, fill=BLACK if move.wins else 0.82)
                    if move.wins:
                        pen.capital(left + pitch / 2, top + pitch / 2, second, size, WHITE)
                    if move.under_both:
                        pen.box(left + 1.5, top + 1.5, pitch - 3, pitch - 3, pitch / 2 - 1.5, stroke=WHITE)
        near, far = pitch, pitch * (len(letters) + 1)
        steps = [pitch * at for at in range(1, len(letters) + 2)]
        pen.lines(
            [[(x + step, y + near), (x + step, y + far)] for step in steps]
            + [[(x + near, y + step), (x + far, y + step)] for step in steps],
            ink=RULE,
        )

    document.add(Page(stack([head, Block(document.frame.width, draw)]), ["chart"], title_of(analysis)))


def add_replies(document: Document, analysis: Analysis) -> None:
    type_, width, size = document.type, document.column_width(2), document.type.small
    indent, blocks, say = size * 2, [], analysis.say

    def way(label: str, words: Words) -> list[Block]:
        lines = type_.words(words, size, width - indent - size * 2.8, " ")
        first, *rest = hanging(type_.line(label, size, True), size * 2.8, lines)
        return [spaced(size * 0.25, first), *rest]

    def sheets(move: RatedMove) -> list[Block]:
        if not move.lines:
            return way(named(move), plain(say("as_in", word=analysis.printable(move.example)), ink=QUIET))
        fewest, easiest = move.lines["fewest"], move.lines["easiest"]
        ways = way(move.fragment + line_mark(analysis, fewest), steering(analysis, fewest))
        if easiest != fewest:
            lead = plain(say("easiest", mark=line_mark(analysis, easiest)), ink=QUIET)
            ways += way("", lead + steering(analysis, easiest))
        return ways

    for opening in sorted(analysis.openings, key=lambda one: analysis.words_language.sort_key(one.move.fragment)):
        winners = [opening.move] if opening.move.wins else opening.winning_replies
        lines = [block for move in winners for block in sheets(move)]
        if not lines:
            lines = [type_.line(say("is_a_word"), size)]
        first, *rest = hanging(key_tile(opening.move.fragment, size, opening.move.wins), indent, lines)
        blocks += [
            spaced(size, first, keep=bool(rest)),
            *(replace(block, space=line.space) for block, line in zip(rest, lines[1:], strict=True)),
        ]
    note = say("moves_key")
    if analysis.solution.variant == "ghost":
        note += " " + say("moves_sheets_key")
    if analysis.second_name:
        note += f" {CheatSheet(analysis, type_).mark_key()}"
    document.flow(blocks, title_of(analysis), 2, _head(document, "replies", say("moves_title"), note))


def add_table(document: Document, analysis: Analysis, depth: int) -> None:
    type_, size, say = document.type, 7.5, analysis.say
    rows = list(analysis.printed_table(depth))
    longest = max((type_.fonts.width(row.challenge_word, size) for row in rows), default=0)
    if longest < 82 and analysis.solution.variant == "ghost":
        columns = 3
    elif longest < 130:
        columns = 2
    else:
        columns = 1
    width = document.column_width(columns)
    moves, words = 38, min(width * 0.7, width - longest - 12)

    last = width - max(16, type_.fonts.width(say("table_left"), 7, True))
    names = (17, say("table_wins")), (moves, say("table_with")), (words, say("table_word")), (last, say("table_left"))
    header = stack([beside([(left, type_.line(name, 7, True, QUIET)) for left, name in names]), Block(2)])

    def entry(row: Row) -> list[Block]:
        letters = type_.words([[Span(letter, True)] for letter in row.winning_letters], size, words - moves - 2, " ")
        cells = [
            (0, type_.line(row.fragment, size, True)),
            (22, type_.line(say(f"table_{row.winner}"), size)),
            (moves, stack(letters)),
            (words, type_.line(row.challenge_word, size, ink=QUIET)),
            (width - 12, type_.line(str(row.letters_left), size, align=1, width=12)),
        ]
        if len(row.fragment) == 1:
            blocks = [spaced(3, rule(width, ink=RULE), keep=True), spaced(1.5, beside(cells))]
        else:
            blocks = [spaced(0, beside(cells))]
        return [replace(block, resume=header) for block in blocks]

    note = say("table_key")
    if analysis.solution.variant == "superghost":
        note += " " + say("table_ends_key")
    document.flow(
        [block for row in rows for block in entry(row)],
        title_of(analysis),
        columns,
        _head(document, "table", say("table_title", count=depth), note),
    )
