import hashlib
import json

import pytest

CONFIG = "puzzles: [{count: 3, difficulty: medium}]\nexport: csv"


def rewrite(mill, records=None, promises=None):
    """Alter a run and mend its hashes, so that only solving again can tell."""
    manifest = mill.json("out/manifest.json")
    if records:
        data = "".join(json.dumps(record) + "\n" for record in records).encode()
        mill.write("out/puzzles.jsonl", data)
        manifest["files"]["puzzles.jsonl"] = hashlib.sha256(data).hexdigest()
    manifest["puzzles"]["sections"][0]["promises"] |= promises or {}
    mill.write("out/manifest.json", json.dumps(manifest))


@pytest.mark.parametrize(
    ("alter", "told"),
    [
        (lambda record: record["grid"][0].__setitem__(0, "X" if record["grid"][0][0] != "X" else "Z"), "a letter"),
        (lambda record: record["common"].pop(), "common words lack"),
        (lambda record: record["bonus"].append("ZEBU"), "wrongly include ZEBU"),
        (lambda record: record["planted"][0]["path"].reverse(), "does not spell"),
        (lambda record: record["planted"][0]["path"][0].__setitem__(0, -4), "does not spell"),
        (lambda record: record.update(common_score=record["common_score"] + 1), "common_score"),
        (lambda record: record.update(featured="ZEBRAS"), "not planted"),
        (lambda record: record.update(hidden=record["common"][:1]), "hidden words"),
        (lambda record: record.update(exceptions=[{"rule": "blocked", "word": "CLASS"}]), "exceptions"),
        (lambda record: record.update(number=7), "number should be 2"),
        (lambda record: record.pop("grid"), "not a whole record"),
    ],
)
def test_an_altered_puzzle_is_named(mill, alter, told):
    records = mill.puzzles(CONFIG)
    alter(records[1])
    rewrite(mill, records)
    lines = mill("verify", "out", status=1).out.splitlines()
    assert all(line.startswith("Puzzle 2: ") for line in lines)
    assert told in " ".join(lines)


@pytest.mark.parametrize(
    ("promises", "told"),
    [
        ({"common_words": [1, 2]}, "common_words must be 1 to 2"),
        ({"common_score": [1, 2]}, "common_score must be 1 to 2"),
        ({"featured_length": 15}, "featured_length is 15"),
        ({"rare_letters": "AEIOU"}, "max_rare"),
        ({"long_share": [90, 100]}, "words long"),
        ({"basic_share": [0, 1]}, "very familiar"),
        ({"plural_share": [90, 100]}, "plus S"),
        ({"twist": [0, 0]}, "featured path"),
        ({"hide": ["ZEBRA"]}, "no puzzle hides ZEBRA"),
    ],
)
def test_each_promise_is_checked(mill, promises, told):
    mill.run(CONFIG)
    rewrite(mill, promises=promises)
    assert told in mill("verify", "out", status=1).out


def test_unused_tiles_blocked_words_and_lone_qs_are_seen():
    from puzzlemill.grids.identity import grid_id
    from puzzlemill.grids.shape import Size
    from puzzlemill.grids.solve import Solver
    from puzzlemill.kinds.hunt.promises import HuntPromises
    from puzzlemill.kinds.hunt.verify import faults
    from puzzlemill.words.choice import WordChoice
    from puzzlemill.words.lexicon import load_lexicon

    solver, grid = Solver(load_lexicon(WordChoice())), [list("CAP"), list("RVV"), list("VVQ")]
    found = solver.solve(grid)
    record = {
        "id": grid_id(grid),
        "grid": grid,
        "common": found.common,
        "bonus": found.bonus,
        "common_score": found.common_score,
    }
    record |= {"min_length": 3, "difficulty": None, "featured": "CAP", "hidden": [], "exceptions": []}
    record["planted"] = [{"word": "CAP", "path": [[0, 0], [0, 1], [0, 2]]}]
    told = " ".join(faults(record, HuntPromises(size=Size(3, 3)), solver))
    assert all(part in told for part in ("uses 5 of the tiles", "C***", "no U beside it", "plain Q"))


def test_repeats_and_gaps_are_seen(mill):
    first, second, _ = mill.puzzles(CONFIG)
    rewrite(mill, [first, second, first | {"number": 3}])
    said = mill("verify", "out", status=1).out
    assert "Puzzle 3: its grid repeats" in said
    assert "Puzzle 3: the featured word is a repeat" in said
    rewrite(mill, [first, second])
    assert "Puzzle 3 and any after it are missing" in mill("verify", "out", status=1).out


def test_files_are_held_to_the_manifest(mill):
    mill.run(CONFIG)
    mill.write("out/puzzles.csv", "edited")
    assert "puzzles.csv does not match" in mill("verify", "out", status=1).out
    next((mill.folder / "out").glob("words-*")).unlink()
    assert "saved word list" in mill("verify", "out", status=1).out
    mill.write("out/manifest.json", "{")
    assert "damaged" in mill("verify", "out", status=1).out
    assert "no such folder" in mill("verify", "nowhere", status=2).err


def test_verify_needs_only_the_folder(mill):
    mill.write("list.txt", "garden\nwindow\ncat\ndog\nsun\npen\nred")
    mill.run("words: {list: list.txt}")
    (mill.folder / "list.txt").unlink()
    (mill.folder / "out").rename(mill.folder / "moved")
    assert "1 puzzle" in mill("verify", "moved").out
