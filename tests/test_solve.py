import io
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlemill
import reference
from puzzlemill.errors import InputError
from puzzlemill.grids.identity import canonical, grid_id
from puzzlemill.grids.solve import Solver
from puzzlemill.grids.typed import parse_grid
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.lexicon import load_lexicon

WIDE = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΠ"


def walked(rng, grid, length):
    path = [(rng.randrange(len(grid)), rng.randrange(len(grid[0])))]
    while len(path) < length and (free := [cell for cell in reference.around(grid, *path[-1]) if cell not in path]):
        path.append(rng.choice(free))
    return "".join(grid[row][column] for row, column in path)


@pytest.mark.parametrize("rows", range(3, 9))
@pytest.mark.parametrize("columns", range(3, 9))
def test_kernel_equals_the_plain_solver(rows, columns):
    rng = random.Random(f"{rows}x{columns}")
    for tiles in (["A", "B", "E", "Q", "QU", "U", "S"], [tile.replace("Q", "QU") for tile in WIDE]):
        grids = [[rng.choices(tiles, k=columns) for _ in range(rows)] for _ in range(4)]
        words = {walked(rng, grid, rng.randint(3, 10)) for grid in grids for _ in range(120)} | {
            "".join(tiles)[:64],
            tiles[-1] * 3,
        }
        choice = WordChoice(tuple(sorted(words)), family_safe=False, accents="keep", plain_q="Q" in tiles)
        solver, plain = Solver(load_lexicon(choice)), reference.Solver(word for word in words if len(word) >= 3)
        for grid in grids:
            found, expected = solver.solve(grid), plain.solve(grid)
            assert found.common == sorted(expected)
            assert found.common_score == sum(map(reference.points, expected))
            assert found.covered == sum(1 << row * columns + column for row, column in set().union(*expected.values()))


def test_a_grid_with_more_paths_than_a_lane_holds():
    lexicon = load_lexicon(WordChoice(common="all", family_safe=False))
    grid = [
        list(row)
        for row in ("RSCLSERS", "DEIAETAL", "GNTRPINE", "IAESOTSD", "LMIDCERA", "SERSTANT", "TALIPESI", "DENGRLDN")
    ]
    found = Solver(lexicon).solve(grid).common
    assert len(found) > 3000
    assert found == sorted(reference.Solver(lexicon.names[1:]).solve(grid))


# Scores as published by Dan Vanderkam, for ENABLE2K.
@pytest.mark.parametrize(
    ("grid", "words", "score"),
    [
        ("STR/EAE/DLP", 267, 545),
        ("PERS/LATE/SIND", 600, 1651),
        ("PERS/LATG/SINE/TERS", 1045, 3625),
        ("QAIC/DRNE/ETAS/NNIL", 456, 1391),
        ("LIGDR/MANES/IETIL/DSRAC/SEPES", 2344, 10406),
    ],
)
def test_published_boards(mill, enable, grid, words, score):
    solved = json.loads(mill("solve", grid, "--words", enable, "--no-family-safe", "--json").out)
    assert (len(solved["words"]), solved["score"]) == (words, score)
    mill.write("grids.txt", f"{grid}\n")
    assert (
        mill("solve", "--batch", "grids.txt", "--words", enable, "--no-family-safe").out
        == f"{grid}\t{words}\t{score}\n"
    )


def test_words_of_26_letters_and_more_score(mill):
    word = "ABCDEFGHIJKLMNOPRSTUVWXYZABCDEFGHIJK"
    mill.write("list.txt", f"{word}\n{word[:26]}\n")
    grid = "/".join(word[at : at + 6][:: -1 if at % 12 else 1] for at in range(0, 36, 6))
    assert puzzlemill.solve(grid, words="list.txt").score == 22


def test_qu_is_two_letters_and_plain_q_is_one(mill):
    mill.write("list.txt", "quiet\nqat\nquit\n")
    assert puzzlemill.solve("QIE/ATX/XXX", words="list.txt").words == ["QUIET", "QUIT"]
    assert puzzlemill.solve("QIE/ATX/XXX", words="list.txt").score == 3
    assert puzzlemill.solve("QIE/ATX/XXX", words="list.txt", q="adjacent").words == ["QAT"]


def test_an_endless_search_is_stopped(mill):
    mill.write("list.txt", "A" * 40)
    assert "too many ways" in mill("solve", "A" * 64, "--words", "list.txt", status=2).err


def test_solve_draws_the_grid_and_filters_by_default(mill):
    shown = mill("solve", "CRA/XXP/QIT").out
    assert "| Qu| I | T |" in shown
    assert "4 letters, 1 point each" in shown
    assert "CRAP" not in shown
    assert "CRAP" in mill("solve", "CRA/XXP/QIT", "--no-family-safe").out


@pytest.mark.parametrize(
    "typed",
    [
        "QIEA/STRN/OBCD/EFGH",
        "quiea/strn/obcd/efgh",
        "QIEA STRN OBCD EFGH",
        "qiea, strn, obcd, efgh",
        "Qu I E A\r\nS T R N\r\nO B C D\r\nE F G H\r\n",
        "q,i,e,a,s,t,r,n,o,b,c,d,e,f,g,h",
        "QIEASTRNOBCDEFGH",
        "QUIEASTRNOBCDEFGH",
        " qíea / strn / obcd / efgh /",
    ],
)
def test_grids_as_typed(typed):
    assert parse_grid(typed) == [["QU", "I", "E", "A"], list("STRN"), list("OBCD"), list("EFGH")]


def test_q_then_u_is_two_tiles_where_the_row_has_room():
    assert parse_grid("QUI/ABC/DEF")[0] == ["QU", "U", "I"]
    assert parse_grid("QUI/ABC/DEF", "adjacent")[0] == ["Q", "U", "I"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ABC/DE/FGH", "differ in length"),
        ("AB1/DEF/GHI", "'1'"),
        ("ABCDEFGHIJ", "no square"),
        ("A" * 81, "9x9"),
        ("", "empty"),
    ],
)
def test_bad_grids_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_grid(typed)


@given(st.text("QUAquß é/,\n1", max_size=40) | st.text(max_size=20))
def test_any_text_is_a_grid_or_a_clear_error(typed):
    try:
        rows = parse_grid(typed)
    except InputError:
        return
    assert len({len(row) for row in rows}) == 1
    assert all(tile is None or tile.isalpha() for row in rows for tile in row)


def test_batch_agrees_with_single_grids_in_any_form(mill):
    grids = ["pers/latg/sine/ters", "QUIE/AST/RNO", "STREAEDLP", "qie/ast/rno", "pérs latg sine ters", "TEAS/RNIO/DLPE"]
    mill.write("grids.txt", "\ufeff# boards\r\n" + "\r\n\r\n".join(grids))
    solved = [puzzlemill.solve(grid) for grid in grids]
    expected = [f"{grid}\t{len(one.words)}\t{one.score}" for grid, one in zip(grids, solved, strict=True)]
    assert mill("solve", "--batch", "grids.txt").out.splitlines() == expected
    mill.write("grids.txt", "ABC/DEF/GHI\nABC/DE\n")
    assert "line 2" in mill("solve", "--batch", "grids.txt", status=2).err


def test_a_grid_or_a_pipe_past_its_limit_is_refused(mill, monkeypatch):
    assert "limit of 10,000 characters" in mill("solve", "ab " * 4000, status=2).err
    monkeypatch.setattr("puzzlemill.limits.GRID_FILE_BYTES", 1 << 20)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"ABC/DEF/GHI\n" * 100_000)))
    assert "standard input: larger than the limit of 1 MB" in mill("solve", "--batch", "-", status=2).err


@pytest.mark.parametrize("grid", ["ABC/DEF/GHI", "ABCD/EFGH/IJKQ"])
def test_turns_and_reflections_share_an_id(grid):
    rows = parse_grid(grid)
    assert {grid_id(view) for view in reference.symmetries(rows)} == {grid_id(rows)}
    assert canonical([rows[1], rows[0], rows[2]]) != canonical(rows)
