"""A handful of the benchmark's random configs."""

import pytest

from ordinary import MADE, ordinary_config, outcome_of


@pytest.mark.parametrize("seed", [4, 12, 22, 28, 31, 34])
def test_an_ordinary_config_makes_a_book_that_verifies(seed, tmp_path):
    outcome = outcome_of(ordinary_config(seed), tmp_path / "out")
    assert (outcome.end, outcome.message) == (MADE, "")
