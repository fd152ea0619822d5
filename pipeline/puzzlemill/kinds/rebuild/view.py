"""What a rebuild's page shows: the given tiles, the letters left and the words."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from puzzlemill.grids.grid import TilePath
from puzzlemill.grids.shape import Rows
from puzzlemill.kinds.rebuild.promises import LEVELS, RebuildPromises
from puzzlemill.kinds.rebuild.steps import Explainer, joined
from puzzlemill.kinds.rebuild.verify import Position
from puzzlemill.kinds.record import Record, planted_paths
from puzzlemill.kinds.section import Section
from puzzlemill.kinds.view import Heading, Prompt, Rules, View, Wording
from puzzlemill.words.language import ENGLISH

STEPS = 4
# Where each of the example's nine letters goes. The first six spell its word.
_EXAMPLE_CELLS = ((0, 0), (0, 1), (1, 1), (2, 0), (2, 1), (1, 2), (0, 2), (2, 2), (1, 0))
_EXAMPLE_GIVEN = ((0, 0), (0, 1), (1, 0), (1, 2), (2, 0), (2, 2))
_EXAMPLE_LENGTH = 6


def _shown(rows: Rows, given: TilePath) -> Rows:
    shown: list[list[str | None]] = [[""] * len(row) for row in rows]
    for row, column in given:
        shown[row][column] = rows[row][column]
    return shown


@lru_cache(maxsize=8)
def rules(wording: Wording, min_length: int, difficulty: str) -> Rules:
    """With the deductions that this level needs, and no harder ones."""
    told = ("rebuild_rules", "rebuild_medium_rules", "rebuild_hard_rules")[: LEVELS.index(difficulty) + 1]
    letters = wording.labels["rebuild_example_letters"].upper()
    word, tile_at = letters[:_EXAMPLE_LENGTH], dict(zip(_EXAMPLE_CELLS, letters, strict=True))
    rows = [[tile_at[row, column] for column in range(3)] for row in range(3)]
    position = Position(rows, _EXAMPLE_GIVEN, [word])
    opening = wording.label("rebuild_example", word=word, letters=joined(position.open, wording))
    return Rules(
        wording.label("rebuild"),
        "\n".join(map(wording.label, told)),
        wording.label("rebuild_brief_rules"),
        rows,
        [_EXAMPLE_CELLS[:_EXAMPLE_LENGTH]],
        " ".join([opening, *Explainer(position, 3, wording).steps()]),
        min_length,
        example_shown=_shown(rows, _EXAMPLE_GIVEN),
        reminder=wording.label("rebuild_reminder"),
    )


def _listed(word: str, spellings: Mapping[str, str]) -> str:
    """With its accents, but only if it is still a letter to a tile: the solver has to place the A and E of Ä."""
    written = spellings.get(word, word).upper()
    return written if len(written) == len(word) else word


def view(record: Record, section: Section[RebuildPromises], wording: Wording) -> View:
    rows, words = record["grid"], record["hidden"]
    position = Position(rows, record["given"], words)
    spellings = {} if wording.words_language == ENGLISH else record["spellings"]
    letters, listed = sorted(position.open, key=wording.sort_key), sorted(words, key=wording.sort_key)
    return View(
        Heading.of(record, section),
        rules(wording, record["min_length"], section.promises.difficulty),
        play="fill",
        tiles=rows,
        shown=_shown(rows, record["given"]),
        featured=record["featured"],
        words=words,
        hidden=words,
        prompts=[
            Prompt(wording.label("rebuild_letters"), letters=letters, to_note=wording.label("rebuild_touching")),
            Prompt(wording.label("rebuild_words"), bank=[wording.cased(_listed(word, spellings)) for word in listed]),
        ],
        steps=list(islice(Explainer(position, len(rows[0]), wording).steps(), STEPS)),
        planted=planted_paths(record),
    )
