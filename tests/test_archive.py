"""What the archive keeps from coming again."""

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rebuilt", [False, True])
def test_a_replaced_puzzle_is_not_given_to_the_next_volume(mill, rebuilt):
    config = "archive: {name: %s}\n"
    (turned_down,) = mill.puzzles(config % "one", out="one")
    (kept,) = mill.puzzles(config % "one" + "replace: [1]", out="one")
    if rebuilt:
        (mill.folder / "archive.sqlite").unlink()
        mill.run(config % "one" + "replace: [1]", out="one")
    # With the same seed, the next volume's first choice is the puzzle that was turned down.
    (following,) = mill.puzzles(config % "two", out="two")
    for field in ("id", "featured"):
        assert len({record[field] for record in (turned_down, kept, following)}) == 3


@pytest.mark.parametrize(("day", "status"), [(6, 0), (7, 1), (13, 1), (14, 0)])
def test_the_gap_reaches_exactly_as_far_back_as_forward(mill, day, status):
    config = "words: {list: [garden, cat, dog, sun, pen]}\nnightly: {featured_gap_days: 3}\narchive:\n"
    config += "puzzles: [{featured_length: 6, rules: {every_tile_used: false}}]"
    mill.run(config, "--date", "2030-01-10")
    mill.run(config, "--date", f"2030-01-{day:02}", status=status)
    assert (mill.folder / f"out/2030-01-{day:02}/puzzles.jsonl").exists() == (status == 0)
