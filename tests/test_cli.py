import pytest

GRID = "PERS/LATG/SINE/TERS"


@pytest.mark.parametrize("arguments", [[], [GRID, "--batch", "grids.txt"], ["--batch", "grids.txt", "--json"]])
def test_solve_takes_one_grid_or_one_batch(mill, arguments):
    mill.write("grids.txt", GRID)
    assert "Give one grid" in mill("solve", *arguments, status=2).err


@pytest.mark.parametrize(
    ("error", "status", "told"), [(KeyboardInterrupt, 130, "Interrupted"), (MemoryError, 1, "Out of memory")]
)
def test_a_command_that_is_cut_short_says_why(mill, monkeypatch, error, status, told):
    def stop(*arguments):
        raise error

    monkeypatch.setattr("puzzlemill.grids.typed.parse_grid", stop)
    assert mill("solve", GRID, status=status).err.startswith(told)
