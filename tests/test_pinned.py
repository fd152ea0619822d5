"""A starter's files change only when a change means them to. `make pins` then records the new ones."""

import json

import pytest

from pinned import PINS, STARTERS, digests
from puzzlemill import bundled


@pytest.mark.slow
@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_gives_its_pinned_bytes(starter, tmp_path):
    assert digests(starter, tmp_path) == json.loads(PINS.read_bytes())[starter]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3, 4, 9])
def test_the_feed_starters_slot_has_room_for_other_puzzles_than_those_pinned(mill, seed):
    starter = (bundled.CONFIGS / "nightly.yaml").read_text(encoding="utf-8")
    assert "\nseed: 1\n" in starter
    config = starter.replace("\nseed: 1\n", f"\nseed: {seed}\n")
    assert "Warning" not in mill.run(config, "--date", "2026-03-01", "--days", 2).err
