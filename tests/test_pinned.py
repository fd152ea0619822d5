"""A starter's files change only when a change means them to. `make pins` then records the new ones."""

import json

import pytest

from pinned import PINS, STARTERS, digests


@pytest.mark.slow
@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_gives_its_pinned_bytes(starter, tmp_path):
    assert digests(starter, tmp_path) == json.loads(PINS.read_bytes())[starter]
