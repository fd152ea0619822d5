"""Shapes that are large enough for a word search, and broad enough for its words."""

# Each is the same on both sides, so a row is written as far as its middle tile.
_LEFT_HALVES = {
    "arrow": """........x .......xx ......xxx .....xxxx ....xxxxx ...xxxxxx ..xxxxxxx .xxxxxxxx xxxxxxxxx
        ....xxxxx ....xxxxx ....xxxxx ....xxxxx ....xxxxx ....xxxxx ....xxxxx ....xxxxx""",
    "bell": """.......xx .....xxxx ....xxxxx ...xxxxxx ...xxxxxx ...xxxxxx ...xxxxxx ...xxxxxx ..xxxxxxx
        ..xxxxxxx ..xxxxxxx .xxxxxxxx xxxxxxxxx xxxxxxxxx ......xxx .......xx""",
    "butterfly": """.xxx...... xxxxxx.... xxxxxxx... xxxxxxxx.x xxxxxxxxxx .xxxxxxxxx ..xxxxxxxx ....xxxxxx
        ...xxxxxxx ..xxxxxxxx .xxxxxxxxx .xxxxxxx.x .xxxxxx..x ..xxxx....""",
    "circle": """......xxx ....xxxxx ..xxxxxxx ..xxxxxxx .xxxxxxxx .xxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx
        xxxxxxxxx xxxxxxxxx .xxxxxxxx .xxxxxxxx ..xxxxxxx ..xxxxxxx ....xxxxx ......xxx""",
    "cross": """.....xxxx .....xxxx .....xxxx .....xxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx
        xxxxxxxxx .....xxxx .....xxxx .....xxxx .....xxxx .....xxxx .....xxxx .....xxxx .....xxxx .....xxxx""",
    "crown": """x........x xx......xx xxx....xxx xxxx..xxxx xxxxxxxxxx xxxxxxxxxx .xxxxxxxxx .xxxxxxxxx
        .xxxxxxxxx ..xxxxxxxx ..xxxxxxxx ..xxxxxxxx ..xxxxxxxx""",
    "diamond": """.........x ........xx .......xxx ......xxxx .....xxxxx ....xxxxxx ...xxxxxxx ..xxxxxxxx
        .xxxxxxxxx xxxxxxxxxx .xxxxxxxxx ..xxxxxxxx ...xxxxxxx ....xxxxxx .....xxxxx ......xxxx .......xxx
        ........xx .........x""",
    "egg": """......xx ....xxxx ...xxxxx ..xxxxxx ..xxxxxx .xxxxxxx .xxxxxxx .xxxxxxx xxxxxxxx xxxxxxxx xxxxxxxx
        xxxxxxxx xxxxxxxx xxxxxxxx .xxxxxxx .xxxxxxx ..xxxxxx ...xxxxx .....xxx""",
    "heart": """...xxxx... .xxxxxxx.. .xxxxxxxx. xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx .xxxxxxxxx
        .xxxxxxxxx ..xxxxxxxx ...xxxxxxx ....xxxxxx .....xxxxx ......xxxx .......xxx ........xx .........x""",
    "house": """.........x ........xx .......xxx .....xxxxx ....xxxxxx ...xxxxxxx .xxxxxxxxx xxxxxxxxxx
        ..xxxxxxxx ..xxxxxxxx ..xxxxxxxx ..xxxxxxxx ..xxxxxxxx ..xxxxxx.. ..xxxxxx.. ..xxxxxx.. ..xxxxxx..""",
    "pumpkin": """.........x ........xx ...xxxx.xx ..xxxxxxxx .xxxxxxxxx xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx
        xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx .xxxxxxxxx .xxxxxxxxx ..xxxxxxxx ....xxxxxx""",
    "star": """..........x ..........x .........xx .........xx ........xxx ........xxx xxxxxxxxxxx .xxxxxxxxxx
        ..xxxxxxxxx ...xxxxxxxx ....xxxxxxx .....xxxxxx .....xxxxxx ....xxxxxxx ....xxxxxxx ....xxxxxx.
        ...xxxxx... ...xxx..... ...x.......""",
    "tree": """.........x ........xx .......xxx ......xxxx .....xxxxx .......xxx ......xxxx .....xxxxx
        ....xxxxxx ...xxxxxxx .....xxxxx ....xxxxxx ...xxxxxxx ..xxxxxxxx .xxxxxxxxx xxxxxxxxxx ........xx
        ........xx ........xx""",
}
SHAPES = {name: " ".join(half + half[-2::-1] for half in rows.split()) for name, rows in _LEFT_HALVES.items()}
