"""Seeded sequences of edits and kills: no puzzle that an edit does not concern is ever changed or lost."""

import copy
import itertools
import json
import os
import random
import signal
import sys
from pathlib import Path

import pytest

import puzzlemill

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
SEEDS = range(int(os.environ.get("EDIT_SEEDS", "3")))
# With no band to fall out of, only an edit that names its star word or blocks a word on it concerns a plain puzzle.
LOOSE = {"rules": {"every_tile_used": False}}
RECIPES = [LOOSE, LOOSE, LOOSE | {"size": "3x4"}, LOOSE | {"size": "5x5", "featured_length": 8}]


def run(rng, config, **options):
    """Half the time, a first try is killed just before a random one of its changes to the disk."""
    if rng.random() < 0.5:
        step = rng.randrange(40)
        if not (child := os.fork()):
            changes = itertools.count()

            def watch(event, arguments):
                if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir") and next(changes) == step:
                    os.kill(os.getpid(), signal.SIGKILL)

            try:
                sys.addaudithook(watch)
                puzzlemill.run(config, "out", **options)
            finally:
                os._exit(0)
        os.waitpid(child, 0)
    puzzlemill.run(config, "out", **options)


def every_id():
    lines = (line for path in Path("out").rglob("puzzles.jsonl") for line in path.read_bytes().splitlines())
    return {json.loads(line)["id"] for line in lines}


def by_section(config, records):
    """Under each section's key, which a rename leaves be."""
    keys = {section["title"]: section["title"].split()[0] for section in config["puzzles"]}
    return {key: [record for record in records if record["section"] == title] for title, key in keys.items()}


def edit(rng, config, records, fresh):
    """Changes the config, and returns a test of whether that concerns a puzzle."""
    sections, target = config["puzzles"], rng.choice(records)
    section, choice = rng.choice(sections), rng.choice(["add", "delete", "move", "count", "rename", "words", "veto"])
    if choice == "add":
        sections.insert(
            rng.randint(0, len(sections)), rng.choice(RECIPES) | {"title": fresh, "count": rng.randint(1, 4)}
        )
    elif choice == "delete" and len(sections) > 1:
        sections.remove(section)
    elif choice == "move":
        rng.shuffle(sections)
    elif choice == "count":
        section["count"] = rng.randint(1, 6)
    elif choice == "rename":
        section["title"] += " again"
    elif choice == "veto" and target["number"] not in config["replace"]:
        config["replace"].append(rng.choice([target["number"], target["id"]]))
        return lambda record: record["id"] == target["id"]
    elif choice == "words":
        key, word = rng.choice([("remove", target["featured"]), ("block", max(target["common"], key=len))])
        config["words"][key].append(word)
        if key == "remove":
            return lambda record: record["featured"] == word
        return lambda record: word in record["common"]
    return lambda record: False


@pytest.mark.parametrize("seed", SEEDS)
def test_a_book(mill, seed):
    rng = random.Random(seed)
    config = {
        "seed": seed,
        "puzzles": [recipe | {"title": f"S{at}", "count": 3} for at, recipe in enumerate(RECIPES[:3])],
        "words": {"common": "basic", "min_length": 4, "remove": [], "block": []},
        "replace": [],
        "export": ["csv"],
        "archive": True,
    }
    run(rng, config)
    history, vetoed = [(copy.deepcopy(config), mill.records())], {}
    for step in range(14):
        before, records = history[-1]
        if rng.random() < 0.15:
            config, expected = copy.deepcopy(rng.choice(history))
            run(rng, config)
            assert [record["id"] for record in mill.records()] == [record["id"] for record in expected], step
        else:
            concerns = edit(rng, config, records, f"N{step}")
            run(rng, config)
            if len(config["replace"]) > len(before["replace"]):
                vetoed[config["replace"][-1]] = next(filter(concerns, records))["id"]
            old, new = by_section(before, records), by_section(config, mill.records())
            for key in old.keys() & new.keys():
                for was, now in zip(old[key], new[key], strict=False):
                    assert (was["id"] != now["id"]) == concerns(was), (step, key)
            standing = {vetoed[entry] for entry in config["replace"]}
            assert standing.isdisjoint(record["id"] for record in mill.records()), step
        history.append((copy.deepcopy(config), mill.records()))
        assert {record["id"] for _, records in history for record in records} <= every_id(), step
    mill("verify", "out")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_feed(mill, seed):
    rng, published, ever, vetoed = random.Random(seed), {}, set(), set()
    config = {"seed": seed, "nightly": True, "archive": True, "puzzles": [{"count": 2}], "replace": [], "export": []}
    for step in range(16):
        date = f"2030-01-0{rng.randint(1, 4)}"
        action = rng.choice(["run", "reprint", "veto", "force", "force"]) if date in published else "run"
        expected = list(published.get(date, ()))
        if rng.random() < 0.4:
            config["puzzles"] = [{"count": rng.randint(2, 3), "size": rng.choice(["4x4", "3x4"])}]
            config["export"] = rng.choice([[], ["csv"], ["svg"]])
        if action == "veto":
            slot = rng.randrange(2)
            vetoed.add(expected[slot])
            config["replace"].append(rng.choice([f"{date}/{slot + 1}", expected[slot]]))
        run(rng, config, date=date, force=action == "force", reprint=action == "reprint")
        now = [record["id"] for record in mill.records(f"out/{date}")]
        if action == "veto":
            expected[slot] = now[slot]
        assert now == expected or action == "force" or not expected, step
        published[date] = now
        ever.update(now)
        assert {day: [record["id"] for record in mill.records(f"out/{day}")] for day in published} == published, step
        assert vetoed.isdisjoint(now), step
        assert ever <= every_id(), step
    mill("verify", "out")
