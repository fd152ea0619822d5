import csv
import io
import itertools
import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlemill
import reference
from pdfs import pages_of, pieces_of
from puzzlemill.ghost.analysis import Analysis
from puzzlemill.ghost.players import SKILLS, chances, choose
from puzzlemill.ghost.replay import replay
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.strategy import Strategy
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.kernels.chance import seeded
from puzzlemill.products.exports.ghost import as_json
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.family import family_words

# Every winning reply on ENABLE2K at min_length 4, with the size of its smallest sheet.
REPLIES = """A: Q4 V6, B: L7 W1, C: H11 L7 N1 T2, D: R6 W7, E: Q13 S13, F: J2 L7 R6, G: J1 L8 R6, I: C6 G3 H1, J: N1,
K: N5 R6 W1, L: L1, M: B1, O: D7 Q1 Z1, P: L6 R6, Q: U5, R: H6, S: G2 J1 L6 Q1 W5, T: C1 R6, U: F2 H1 I1 K3 X1,
V: R1 Y1, W: R6, X: A2 E4, Y: C1 P1 T1, Z: L3 U1"""
small_lists = st.sets(st.text("ABC", min_size=2, max_size=7), min_size=1, max_size=14).map(sorted).map(tuple)


def solved(words="en-US", variant="ghost", min_length=4, **choice):
    return Solution(load_ghost_words(WordChoice(words, min_length=min_length, **choice)), variant, past_words=False)


def smallest_total(game):
    return sum(
        min(map(len, opening["replies"].values())) for opening in game["openings"].values() if not opening["wins"]
    )


@pytest.mark.slow
def test_enable_at_four_letters(mill, enable):
    mill.run(f"words: {{list: '{enable}'}}\nghost: {{depth: 2, also_check: en-US}}")
    game = mill.json("out/ghost.json")
    openings = game["openings"]
    assert (game["winner"], game["words"], game["positions"], smallest_total(game)) == ("first", 172_454, 133_307, 65)
    assert {letter: len(opening["sheet"]) for letter, opening in openings.items() if opening["wins"]} == {
        "H": 8,
        "N": 7,
    }
    found = [
        f"{letter}: " + " ".join(f"{reply}{len(sheet)}" for reply, sheet in opening["replies"].items())
        for letter, opening in openings.items()
        if not opening["wins"]
    ]
    assert found == re.split(r",\s", REPLIES)
    assert (
        openings["N"]["wins_under_both"],
        openings["H"]["wins_under_both"],
        openings["L"]["replies_under_both"],
    ) == (True, False, ["L"])
    first = pages_of("out/ghost.pdf")[0]
    assert all(
        part in first for part in ("enable2k.txt", "4 or more letters", "NAAN", "LLAMA", "Best try", "°", "en-US")
    )


def test_enable_at_three_letters(mill, enable):
    mill.run(f"words: {{list: '{enable}'}}\nghost: {{min_length: 3, depth: 1}}")
    game = mill.json("out/ghost.json")
    assert (game["winner"], game["words"], game["positions"], smallest_total(game)) == ("second", 173_432, 80_017, 55)


@pytest.mark.slow
def test_superghost_on_enable(mill, enable):
    mill.run(f"words: {{list: '{enable}'}}\nghost: {{variant: superghost, depth: 2}}")
    game = mill.json("out/ghost.json")
    assert (game["winner"], [letter for letter, opening in game["openings"].items() if opening["wins"]]) == (
        "first",
        list("AISUY"),
    )
    assert len(solved(enable, "superghost").wins) == 1_079_700
    assert "How to win at Superghost" in pages_of("out/ghost.pdf")[0]


@given(small_lists, st.sampled_from(["ghost", "superghost"]))
def test_values_agree_with_minimax(words, variant):
    solution, plain = solved(words, variant, 2), reference.Minimax(words, variant == "superghost")
    for fragment, position in [("", 0), *solution.openings(8)]:
        assert (solution.wins[position], solution.lasts[position]) == plain.value(fragment)
        assert solution.find(fragment) == position
        assert {solution.fragment(after) for after in solution.after(position)} == (
            set() if fragment in words else plain.moves[fragment]
        )
        assert fragment in solution.example_of(position)


@given(small_lists)
def test_sheets_are_smallest_and_win(words):
    solution, plain = solved(words, min_length=2), reference.Minimax(words)
    for fragment, position in solution.openings(3):
        if not solution.wins[position]:
            assert len(Strategy(solution, "fewest").sheet(position)) == len(plain.sheet(fragment))


def test_ties_avoid_blocked_then_strange_words_and_easiest_may_be_longer():
    def sheet(kind, words, **choice):
        solution = solved(tuple(words), min_length=2, **choice)
        return Strategy(solution, kind).sheet(solution.find("A"))

    assert sheet("fewest", ["ABCD", "ABEF"], block=("ABCD",), common=("ABCD",)) == ["ABEF"]
    assert sheet("fewest", ["ABCD", "ABEF"], common=("ABEF",)) == ["ABEF"]
    words, common = ["ABCD", "ABEF", "ABEG"], ("ABEF", "ABEG")
    assert (sheet("fewest", words, common=common), sheet("easiest", words, common=common)) == (
        ["ABCD"],
        ["ABEF", "ABEG"],
    )


@pytest.mark.parametrize("sheet", [[], ["ABCD"], ["ABC", "AXYZ"], ["ABCD", "AXYZ", "AXYZZY"]])
def test_replay_refuses_a_bad_sheet(sheet):
    words = solved(("ABCD", "ABE", "AXYZ", "AXYZZY"), min_length=2).words
    replay(["ABCD", "AXYZ"], "A", words)
    with pytest.raises(puzzlemill.CheckError):
        replay(sheet, "A", words)


@pytest.mark.slow
def test_the_printed_pages_and_tables(mill):
    mill.run("ghost: {full_pdf: true}")
    game, pages = mill.json("out/ghost.json"), pages_of("out/ghost.pdf")
    assert "puzzles.jsonl" not in mill.files()
    text = " ".join(pages) + mill.files()["ghost.md"].decode()
    printed = set(re.findall("[A-Z]{4,}", text))
    assert ("| ASS | " in text, " ASS 1st" in text or " ASS 2nd" in text) == (True, True)  # as in ASSERT
    assert not any("%" in page for page in pages)
    assert printed.isdisjoint(family_words("blocked") | family_words("unpleasant"))
    for opening in game["openings"].values():
        sheets = [opening["sheet"]] if opening["wins"] else opening["replies"].values()
        assert any(all(word in pages[0] for word in sheet) for sheet in sheets)
    titles = "How to win at Ghost", "Pocket card", "The first two letters", "Every winning move"
    assert all(map(str.startswith, pages, titles))
    letters = [(piece.text, "Bold" in piece.font) for piece in pieces_of("out/ghost.pdf")[0]]
    llama = [("L", False), ("L", True), ("A", False), ("M", True), ("A", False)]
    assert any(letters[at : at + 5] == llama for at in range(len(letters)))
    table = {row["fragment"]: row for row in csv.DictReader(mill.files()["ghost.csv"].decode("utf-8-sig").splitlines())}
    assert list(table["LL"].values())[:5] == ["LL", "second", "", "LLAMA", "3"]
    assert max(map(len, table)) == 3
    assert "ASS" in table  # the family filter takes no word out of the game


def test_a_three_word_list_and_an_appendix(mill):
    mill.run("words: {list: [llama, ghost, ghoul, hat]}\nghost: {appendix: true}\nbook:\npuzzles: [{size: 3x3}]")
    game = mill.json("out/ghost.json")
    assert (game["winner"], game["openings"]["G"]["replies"]) == ("second", {"H": ["GHOST"]})
    assert pages_of("out/book.pdf")[-1].startswith("How to win at Ghost")


@pytest.mark.parametrize(
    ("fragment", "is_word", "is_prefix", "ended_at"),
    [
        ("gho", False, True, None),
        ("Ghost", True, True, None),
        ("cat", False, True, None),
        ("ghx", False, False, None),
        ("ghostl", False, True, "GHOST"),
    ],
)
def test_judge_and_move(mill, fragment, is_word, is_prefix, ended_at):
    verdict = json.loads(mill("ghost", "judge", fragment, "--json").out)
    assert (verdict["is_word"], verdict["is_prefix"], verdict["ended_at"]) == (is_word, is_prefix, ended_at)
    assert ("already ended at GHOST" in mill("ghost", "judge", fragment).out) == bool(ended_at)
    letter = json.loads(mill("ghost", "move", fragment, "--json").out)["letter"]
    assert (letter is None) == (is_word or not is_prefix or bool(ended_at))


def test_bad_skills_and_fragments_are_refused(mill):
    for arguments in (["move", "a", "--skill", 0], ["move", "ghost", "--skill", 6], ["judge", "a1"]):
        assert mill("ghost", *arguments, status=2).out == ""


@pytest.mark.parametrize("level", SKILLS)
def test_each_skill_chooses_with_its_chances(mill, level):
    # After A: B completes a word, C wins, and D loses later.
    mill.write("list.txt", "ab\nacx\nadxy\nzz")
    game, (blunder, foresight) = (
        puzzlemill.Ghost("list.txt", min_length=2),
        (chance / 100 for chance in SKILLS[level][:2]),
    )
    assert (blunder, foresight) == {1: (0.65, 0), 2: (0.4, 0), 3: (0.18, 0.5), 4: (0.05, 1), 5: (0, 1)}[level]
    played = Counter(game.move("a", skill=level, seed=seed).letter for seed in range(3000))
    expected = [
        blunder / 3,
        blunder / 3 + (1 - blunder) * (1 + foresight) / 2,
        blunder / 3 + (1 - blunder) * (1 - foresight) / 2,
    ]
    assert [played[letter] / 3000 for letter in "BCD"] == pytest.approx(expected, abs=0.03)
    assert game.move("z", skill=level).letter == "Z"


def test_a_tournament_bears_out_the_exact_chances():
    solution, rng = solved(), seeded("tournament")
    for level, letter in itertools.product(SKILLS, "AQZ"):
        odds, won = chances(solution, SKILLS[level]), 0
        for _ in range(1000):
            position, mine = solution.find(letter), False
            while not solution.is_word(position):
                position = (
                    max(solution.after(position), key=odds.__getitem__)
                    if mine
                    else choose(solution, position, SKILLS[level], rng)
                )
                mine = not mine
            won += mine
        assert won / 1000 == pytest.approx(odds[solution.find(letter)], abs=0.05)


@pytest.mark.parametrize("variant", ["ghost", "superghost"])
def test_skill_five_never_loses_a_won_position(variant):
    solution, rng, opponent = solved(variant=variant), seeded(5), random.Random(5)
    for _, position in solution.openings(2):
        mine = bool(solution.wins[position])
        while not solution.is_word(position):
            position = choose(solution, position, SKILLS[5], rng) if mine else opponent.choice(solution.after(position))
            mine = not mine
        assert mine


def test_a_hints_word_is_one_that_the_opponent_completes():
    solution = solved()
    for fragment, position in solution.openings(3):
        if not solution.wins[position]:
            word = solution.hoped_word(position)
            assert (len(word) - len(fragment)) % 2 == 1
            assert not any(solution.wins[solution.find(word[:length])] for length in range(len(fragment), len(word), 2))


def test_a_practice_game(mill, monkeypatch):
    mill.write("list.txt", "able\nbeast")
    monkeypatch.setattr("sys.stdin", io.StringIO("?\n12\nb\na\nt\n" + "x\n" * 4))
    shown = mill("ghost", "play", "--words", "list.txt", "--skill", 5, "--seed", 1).out
    for told in (
        "you can win with A (as in ABLE)",
        "Type one letter",
        "BEAST is a word. You lose",
        "wrong when you played B",
        "You: G-H-O-S-T",
    ):
        assert told in shown


def analysed(words, second=None, **options):
    other = ("other", solved(second, min_length=2)) if second else None
    return Analysis(solved(words, min_length=2), "list", 2, second=other, **options)


def test_the_best_try_has_the_best_odds_and_then_lasts_longest():
    # Every opening loses. After C the opponent can slip, and A and B differ only in length.
    tries = analysed(("AXY", "BXYZW", "CXY", "CZ")).best_openings
    assert [(move.letter, move.wins) for move in tries] == [("C", False), ("B", False), ("A", False)]


def test_winning_moves_go_by_both_lists_and_then_by_the_size_of_the_sheet():
    words = ("AX", "AY", "BX", "CXY", "DX", "DY", "DZ")
    assert [move.letter for move in analysed(words).best_openings] == list("BADC")
    checked = analysed(words, second=("AXY", "DX")).best_openings
    assert [(move.letter, move.under_both) for move in checked[:3]] == [("D", True), ("B", False), ("A", False)]


def test_a_line_that_holds_under_both_comes_before_a_move_that_only_wins_under_both():
    checked = analysed(("AX", "BX", "CX", "CY"), second=("AXY", "BY", "CX", "CY")).best_openings
    assert [move.letter for move in checked] == list("CBA")


def test_rude_words_stay_in_the_game_and_are_masked():
    solution = solved(("CRAP", "DAMN", "MURDER", "OTTER", "QATS"), add=("DAMN",), block=("OTTER",))
    words = solution.words.names[1:]
    shown = [Analysis(solution, "list", 4).printable(word) for word in [*words, "SEX"]]
    assert shown == ["C***", "DAMN", "M*****", "O****", "QATS", "S**"]
    assert Analysis(solution, "list", 4, family_safe=False).printable("CRAP") == "CRAP"


def test_the_json_names_each_sheet_and_three_best_tries():
    words = ("ABCD", "ABEF", "ABEG", "AC", "AD", "AE", "ZABCD", "ZABEF", "ZABEG")
    solution = solved(words, min_length=2, common=("ABEF", "ABEG", "ZABEF", "ZABEG"))
    openings = as_json(Analysis(solution, "list", 2))["openings"]
    assert openings["A"]["sheet"] == ["ABCD", "AC", "AD", "AE"]
    assert openings["A"]["easiest_sheet"] == ["ABEF", "ABEG", "AC", "AD", "AE"]
    assert openings["A"]["best_tries"] == ["B", "C", "D"]
    assert (openings["Z"]["replies"], openings["Z"]["easiest_replies"]) == ({"A": ["ZABCD"]}, {"A": ["ZABEF", "ZABEG"]})


def test_the_superghost_table_says_which_end_a_letter_goes_on():
    rows = Analysis(solved(("CAT",), "superghost", 3), "list", 3).table(1)
    assert {row.fragment: row.winning_letters for row in rows} == {"A": ["C_", "_T"], "C": ["_A"], "T": ["A_"]}


def test_the_pages_say_which_moves_win(mill):
    mill.run("words: {list: [able, beast], add: [crane]}\nghost: {also_check: [acid], full_pdf: true}")
    pages = [" ".join(page.split()) for page in pages_of("out/ghost.pdf")]
    assert "open with one of these" in pages[0]
    assert "words.list, as edited (3 words)" in pages[0]
    assert "A ABLE B BE BEAST C CR° CRANE" in pages[3]  # an added word is in both lists
    assert re.findall(r"\b([A-C]) (1st|2nd)", pages[4]) == [("A", "1st"), ("B", "2nd"), ("C", "2nd")]


@pytest.mark.parametrize("kind", ["fewest", pytest.param("easiest", marks=pytest.mark.slow), "everyday"])
@pytest.mark.parametrize(
    ("second", "marked"),
    [
        ("jack, jest", True),
        ("jack, jest, jacuzzi, jarl", False),  # J wins there too, but JACU is off the sheet
        ("jack, jest, jinx", False),
        ("jack, jess", False),  # JEST could not be defended
        ("jack, jest, jacks, jace", True),
    ],
)
def test_a_line_is_marked_only_if_its_words_hold_under_both_lists(mill, kind, second, marked):
    mill.run(f"words: {{list: [jack, jest]}}\nghost: {{sheets: {kind}, also_check: [{second}], full_pdf: true}}")
    pages, opening = pages_of("out/ghost.pdf"), mill.json("out/ghost.json")["openings"]["J"]
    assert [bool(re.search("°:? JACK JEST", pages[at])) for at in (0, 1, 3)] == [marked] * 3
    assert (opening["wins_under_both"], opening["everyday_under_both"]) == (True, marked)


def test_a_longer_sheet_is_printed_in_place_of_a_blocked_word(mill):
    config = "words: {list: [dweeb, dwell, dwelt], family_safe: %s}\nghost:"
    mill.run(config % "true")
    assert mill.json("out/ghost.json")["openings"]["D"]["replies"] == {"W": ["DWEEB"]}
    assert ["W: DWELL DWELT" in page for page in pages_of("out/ghost.pdf")] == [True, True]
    mill.run(config % "false", out="plain")
    assert "W: DWEEB" in pages_of("plain/ghost.pdf")[0]


def test_a_blocked_word_that_cannot_be_avoided_can_still_be_played(mill):
    mill.run("words: {list: [dwarf, dweeb, crap]}\nghost: {depth: 5}")
    assert "W: DWARF DWEE*" in pages_of("out/ghost.pdf")[0]
    table = mill.files()["ghost.md"].decode()
    fragments = re.findall(r"^\| ([A-Z*\\]+) ", table, re.MULTILINE)
    assert fragments == ["C", "CR", "CRA", "D", "DW", "DWA", "DWAR", "DWARF", "DWE", "DWEE"]
    assert not re.search("CRAP|DWEEB", table)


def test_the_words_command_lists_what_ghost_plays(mill):
    mill.write("config.yaml", "words: {list: [cat, crap, qats], common: [qats]}\nghost:")
    assert mill("words", "config.yaml").out == "CRAP\tbonus\nQATS\tcommon\n"
    assert "CRAP counts" in mill("words", "config.yaml", "--why", "crap").out
    assert "shorter than 4" in mill("words", "config.yaml", "--why", "cat").out
