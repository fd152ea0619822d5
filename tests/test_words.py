import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlemill
from conftest import ROOT
from puzzlemill import bundled
from puzzlemill.grids.grid import forced_words
from puzzlemill.kinds.hunt.plantable import plantable_words
from puzzlemill.words.cache import cached
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words
from puzzlemill.words.lexicon import load_lexicon


def tiers(mill, config=""):
    mill.write("config.yaml", config)
    return dict(line.split("\t") for line in mill("words", "config.yaml").out.splitlines())


def test_the_bundled_lists(mill):
    american, british = tiers(mill), tiers(mill, "words: {list: en-GB}")
    assert (american["COLOR"], british["COLOUR"]) == ("common", "common")
    assert {american[word] for word in ("OAT", "ZAP", "EMU", "WELFARE", "ASSESS", "PUDDING")} == {"common"}
    assert {american.get(word, "bonus") for word in ("HES", "MES", "WOT")} == {"bonus"}
    assert american.keys().isdisjoint(["BOGGLE", "HHD", "PSID", "LONDON", "COLOUR", "CRAP", "MURDER"])
    assert 45_000 < list(american.values()).count("common") < 47_000


def test_regular_forms_share_their_words_tier(mill):
    for listed in (tiers(mill), tiers(mill, "words: {list: en-GB}")):
        forms = "FETE FETES FETED AMBLE AMBLES AMBLED AMBLING DROMEDARY DROMEDARIES HEX HEXES"
        assert {listed[word] for word in forms.split()} == {"common"}
        assert {listed[word] for word in ("HOTTED", "EATINGS", "ABJURE", "ABJURES")} == {"bonus"}


@pytest.mark.slow
def test_tiers_nest(mill):
    counts = [list(tiers(mill, f"words: {{common: {tier}}}").values()).count("common") for tier in bundled.TIERS]
    assert counts == sorted(set(counts))


@pytest.mark.slow
def test_the_lists_are_what_the_script_builds(tmp_path):
    if not Path("/usr/share/dict/scowl").exists():
        pytest.skip("Debian's scowl package is not installed")
    if "2020.12.07" not in subprocess.getoutput("dpkg-query --show scowl"):
        pytest.skip("the lists are built from scowl 2020.12.07")
    shutil.copytree(ROOT / "dictionaries", tmp_path / "built", ignore=shutil.ignore_patterns("en-*.tsv", "*.json"))
    subprocess.run([sys.executable, tmp_path / "built/build.py"], check=True)
    for name in ("en-US.tsv", "en-GB.tsv", "en-large.tsv", "counts.json"):
        assert (tmp_path / "built" / name).read_bytes() == (ROOT / "dictionaries" / name).read_bytes()


def test_every_dropped_word_is_counted_and_explained(mill):
    mill.write(
        "list.txt", "\n".join(["otter", "Otter", "ox", "it's", "qat", "crap", "murder", "maple", "cloud", "x" * 70])
    )
    mill.write("config.yaml", "words: {list: list.txt, remove: [maple], common: [otter]}")
    result = mill("words", "config.yaml")
    assert result.out == "CLOUD\tbonus\nOTTER\tcommon\n"
    reasons = {
        "ox": "shorter than 3",
        "it's": "not only letters",
        "qat": "Q without U",
        "crap": "blocked by the family",
    }
    reasons |= {"murder": "unpleasant", "maple": "in words.remove", "x" * 70: "longer than 64"}
    assert "1 repeated" in result.err
    for word, reason in reasons.items():
        assert f"1 {reason}" in result.err
        assert reason in mill("words", "config.yaml", "--why", word).out
    assert "bonus word" in mill("words", "config.yaml", "--why", "Cloud").out
    assert "not in the word list" in mill("words", "config.yaml", "--why", "brick").out


@pytest.mark.slow
def test_users_overrule_the_filter(mill):
    listed = tiers(mill, "words: {add: [crap, murder, zzyzx], remove: [the], block: [cat]}")
    assert [listed.get(word) for word in ("CRAP", "MURDER", "ZZYZX", "THE", "CAT")] == ["common"] * 3 + [None] * 2


def test_the_family_lists_are_whole():
    blocked = family_words("blocked")
    assert {"CRAP", "CRAPPED", "NAZI", "NAZIS", "KKK", "SEX", "DAMN", "WOP"} <= blocked
    assert blocked.isdisjoint(family_words("unpleasant"))


def test_themes_are_large_and_clean():
    assert len(bundled.themes()) >= 20
    for name, path in bundled.themes().items():
        words = set(bundled.clued_words(path))
        assert len(words) >= 60, name
        assert words.isdisjoint(family_words("unpleasant")), name
        assert not [word for word in words if forced_words(word, "tile", family_words("blocked"))], name


def test_a_bad_cache_costs_only_time(mill, monkeypatch):
    mill.write("list.txt", "otter\ntote\nrot")
    monkeypatch.setitem(os.environ, "PUZZLEMILL_CACHE", str(mill.folder / "cache"))

    def solved():
        return puzzlemill.solve("OTT/RXE/XXR", words="list.txt").words

    assert solved() == ["OTTER", "ROT"]
    (entry,) = (mill.folder / "cache").iterdir()
    whole = entry.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole.replace(b"OTTER", b"OTHER")):
        entry.write_bytes(damaged)
        assert solved() == ["OTTER", "ROT"]
    mill.write("list.txt", "rot")
    assert solved() == ["ROT"]
    monkeypatch.setitem(os.environ, "PUZZLEMILL_CACHE", str(mill.folder / "list.txt/cache"))
    assert solved() == ["ROT"]


def test_cached_words_to_plant_are_those_of_this_list_and_these_rules():
    def planted(q="tile", **choice):
        lexicon = load_lexicon(WordChoice(("quit", "star", "tars", "mole"), family_safe=False, **choice))
        words = plantable_words(lexicon, q)
        return {lexicon.names[number]: length for number, length in zip(words.numbers, words.lengths, strict=True)}

    assert planted() == {"QUIT": 3, "STAR": 4, "TARS": 4, "MOLE": 4}
    assert planted("adjacent")["QUIT"] == 4
    assert set(planted(common=("mole",))) == {"MOLE"}
    assert set(planted(block=("RAT",))) == {"QUIT", "MOLE"}


def test_an_alphabet_over_the_limit_is_refused(mill):
    mill.write("list.txt", "\n".join(chr(0x4E00 + at) * 3 for at in range(65)))
    assert "65 different letters" in mill.run("words: {list: list.txt}", status=2).err


def test_a_cache_entry_is_built_again_when_its_builder_changes(tmp_path):
    builder = tmp_path / "builder.py"
    for value in (1, 2):
        builder.write_text(f"import numpy\ndef build():\n    return {{'value': numpy.array({value})}}")
        assert cached([b"the same words"], runpy.run_path(str(builder))["build"])["value"] == value


def test_a_word_that_the_user_added_is_familiar():
    lexicon = load_lexicon(WordChoice(("OTTER", "ZZYZX"), add=("XYZZY",)))
    assert [lexicon.levels[lexicon.number(word)] for word in ("XYZZY", "ZZYZX")] == [35, 95]


def test_a_list_is_english_if_a_quarter_of_it_is():
    spanish = ("PERRO", "CABALLO", "VENTANA", "ARBOL")
    assert load_lexicon(WordChoice(("OTTER", *spanish[:3]))).english
    assert not load_lexicon(WordChoice(("OTTER", *spanish))).english
