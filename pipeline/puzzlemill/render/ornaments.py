"""Rules, bands, badges and borders, as each look draws them."""

import math

from puzzlemill.render.blocks import Block, Type, rule
from puzzlemill.render.looks import CLASSIC, PLAYFUL
from puzzlemill.render.pen import BLACK, HAIRLINE, QUIET, RULE, TINT, WHITE, Ink, Pen


def diamond(pen: Pen, x: float, y: float, radius: float, fill: Ink | None = BLACK, stroke: Ink | None = None) -> None:
    side = radius * math.sqrt(2)
    with pen.turned(x, y, 45):
        pen.box(x - side / 2, y - side / 2, side, side, fill=fill, stroke=stroke)


def disc(pen: Pen, x: float, y: float, radius: float, fill: Ink) -> None:
    pen.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)


def _dots(pen: Pen, x: float, y: float, length: float, dot: float) -> None:
    step = (length - dot) / max(1, length // (dot * 2.2))
    # The line is a little long, so that rounding never loses the last dot.
    pen.lines([[(x + dot / 2, y), (x + length - dot / 2 + 0.1, y)]], dot, RULE, dash=f"0 {step:.3f}")


def underline(width: float, type_: Type, light: bool = False) -> Block:
    """The line under a puzzle's heading, or a `light` one under an answer's."""
    if type_.look is PLAYFUL:
        dot = 2 if light else 3
        return Block(dot, lambda pen, x, y: _dots(pen, x, y + dot / 2, width, dot))
    if light:
        return rule(width)
    if type_.look is CLASSIC:

        def double(pen: Pen, x: float, y: float) -> None:
            pen.rule(x, y + 0.4, width)
            pen.rule(x, y + 2.6, width)

        return Block(3, double)
    return rule(width, 1.5)


def flourish(width: float, type_: Type) -> Block:
    """The ornament under a page's title."""
    height = type_.body * 0.6

    def diamonds(pen: Pen, x: float, y: float) -> None:
        middle, arm = y + height / 2, width / 2 - height * 2.2
        diamond(pen, x + width / 2, middle, height / 2)
        for side in (-1, 1):
            diamond(pen, x + width / 2 + side * height * 1.2, middle, height / 3.5)
        pen.rule(x, middle, arm)
        pen.rule(x + width - arm, middle, arm)

    def wave(pen: Pen, x: float, y: float) -> None:
        steps = 12 * max(1, round(width / height / 3.5))
        points = [
            (x + 1.25 + (width - 2.5) * at / steps, y + height * (0.5 + 0.3 * math.sin(at * math.tau / 12)))
            for at in range(steps + 1)
        ]
        pen.lines([points], 2.5, RULE)

    if type_.look is CLASSIC:
        return Block(height, diamonds)
    if type_.look is PLAYFUL:
        return Block(height, wave)
    return rule(width, 1.5)


def band(width: float, height: float, type_: Type) -> Block:
    """What lies behind a label, or the first row of a table."""

    def draw(pen: Pen, x: float, y: float) -> None:
        if type_.look is CLASSIC:
            pen.rule(x, y, width)
            pen.rule(x, y + height, width, ink=RULE)
        else:
            pen.box(x, y, width, height, height / 2 if type_.look is PLAYFUL else 0, TINT)

    return Block(height, draw)


def badge(text: str, side: float, type_: Type) -> Block:
    """A section's number, in a square of that side."""
    weight = type_.fonts.title_weight(text)
    size = max(type_.floor, side * min(0.55, 0.42 / type_.fonts.width(text, 1, weight)))

    def draw(pen: Pen, x: float, y: float) -> None:
        across, down = x + side / 2, y + side / 2
        if type_.look is CLASSIC:
            diamond(pen, across, down, side / 2 - HAIRLINE, None, BLACK)
            diamond(pen, across, down, side / 2 - max(4, side * 0.04), None, BLACK)
            pen.capital(across, down, text, max(type_.floor, size * 0.8), BLACK, weight)
            return
        if type_.look is PLAYFUL:
            for petal in range(12):
                angle = petal * math.tau / 12
                disc(
                    pen, across + side * 0.38 * math.cos(angle), down + side * 0.38 * math.sin(angle), side * 0.12, TINT
                )
            disc(pen, across, down, side * 0.39, BLACK)
        else:
            pen.box(x, y, side, side, side * type_.look.corner, BLACK)
        pen.capital(across, down, text, size, WHITE, weight)

    return Block(side, draw)


def border_inset(width: float, type_: Type) -> float:
    """How far a page's contents keep inside its border."""
    return width * 0.075 if type_.look in (CLASSIC, PLAYFUL) else 0


def border(width: float, height: float, type_: Type) -> Block:
    """The border round a title page or a section's opener. It takes up no height."""

    def rules(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 1, y + 1, width - 2, height - 2, stroke=BLACK, line=1.75)
        pen.box(x + 5, y + 5, width - 10, height - 10, stroke=BLACK)
        for across in (x + 13, x + width - 13):
            for down in (y + 13, y + height - 13):
                diamond(pen, across, down, 4)

    def beads(pen: Pen, x: float, y: float) -> None:
        radius = width / 70
        wide, tall = width - 2 * radius, height - 2 * radius
        # An even number to each side, so that every corner has a large bead.
        across, down = (2 * round(length / radius / 5.6) for length in (wide, tall))
        for column in range(across + 1):
            for row in range(0, down + 1, 1 if column in (0, across) else down):
                centre = x + radius + wide * column / across, y + radius + tall * row / down
                if (row + column) % 2:
                    disc(pen, *centre, radius * 0.5, QUIET)
                else:
                    disc(pen, *centre, radius, TINT)

    if type_.look is CLASSIC:
        return Block(0, rules)
    if type_.look is PLAYFUL:
        return Block(0, beads)
    return Block(0)
