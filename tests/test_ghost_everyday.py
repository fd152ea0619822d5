import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlemill
from pdfs import pages_of, pieces_of
from puzzlemill.ghost.everyday import Everyday
from puzzlemill.ghost.line import Line, following
from puzzlemill.ghost.replay import holds, replay_everyday
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.words import GhostWords, _arrays, load_ghost_words
from puzzlemill.words.choice import WordChoice

# All begin with A, so that their lines cross often. Many words of one length give the opener sheets to choose among.
WORDS = st.text("JQX", min_size=1, max_size=6).map("A".__add__)
ALIKE = st.sampled_from(["AJ" + "".join(letters) for letters in itertools.product("JQX", repeat=4)])
KINDS = st.sampled_from(["common", "rare", "common", "blocked"])
LISTS = st.builds(
    dict.__or__, st.dictionaries(ALIKE, KINDS, min_size=6, max_size=16), st.dictionaries(WORDS, KINDS, max_size=4)
) | st.dictionaries(WORDS, KINDS, min_size=3, max_size=14)


def loaded(words, common=None, block=(), **choice):
    common = None if common is None else tuple(sorted(common))
    choice = WordChoice(tuple(sorted(words)), common, min_length=2, block=tuple(sorted(block)), **choice)
    return GhostWords(_arrays(choice))  # the cache would take most of the time


def longer(fragment, words):
    return {word[: len(fragment) + 1] for word in words if word.startswith(fragment) and word != fragment}


def strategies(own, words, common):
    """Every way to win on the common words after making `own`, as a sheet and its escapes."""
    if own in words or not longer(own, common):
        return []
    answers = []
    for theirs in longer(own, words):
        if theirs in common:
            answers.append([({theirs}, set())])
        elif longer(theirs, common):
            answers.append([way for mine in longer(theirs, common) for way in strategies(mine, words, common)])
        elif theirs not in words:
            answers.append([(set(), {theirs})])
    return [
        (set().union(*(sheet for sheet, _ in ways)), set().union(*(escapes for _, escapes in ways)))
        for ways in itertools.product(*answers)
    ]


def losses(own, sheet, words):
    """The fragments at which someone who knows only the sheet loses or is stuck, against every letter."""
    if own in words or not longer(own, words):
        return {own}
    found = set()
    for theirs in longer(own, words) - set(words):
        mine = longer(theirs, sheet)
        found |= losses(*mine, sheet, words) if mine else {theirs}
    return found


@settings(max_examples=100)
@given(LISTS)
def test_lines_agree_with_a_search_of_every_strategy(kinds):
    common = {word for word, kind in kinds.items() if kind != "rare"}
    blocked = {word for word, kind in kinds.items() if kind == "blocked"}
    everyday = Everyday(Solution(loaded(kinds, common or ["ZZ"], blocked, family_safe=False)))
    line = everyday.line("A")
    ways = [(own, *way) for own in ("A", *longer("A", kinds)) for way in strategies(own, kinds, common)]
    assert (line is None) == (not ways)
    if line:
        assert (line.fragment, set(line.sheet), set(line.escapes)) in ways
        least = min((len(sheet & blocked), len(escapes), len(sheet)) for _, sheet, escapes in ways)
        assert (len(blocked.intersection(line.sheet)), len(line.escapes), len(line.sheet)) == least
        assert all(word in kinds and word.startswith(fragment) for fragment, word in line.escapes.items())
        assert losses(line.fragment, line.sheet, kinds) <= set(line.escapes)
    if shot := everyday.long_shot("A"):
        assert common >= set(shot.sheet) != set()
        assert losses(shot.fragment, shot.sheet, kinds) <= set(shot.escapes)


@given(st.sets(WORDS, min_size=1, max_size=8), st.sets(WORDS, max_size=2), st.sets(st.integers(0, 7), max_size=1))
def test_a_line_holds_under_another_list_just_when_playing_it_there_wins(words, added, dropped):
    other = {word for at, word in enumerate(sorted(words)) if at not in dropped} | added | {"ZZ"}
    if line := Everyday(Solution(loaded(words))).line("A"):
        wins = other >= set(line.sheet) and not losses(line.fragment, line.sheet, other)
        assert holds(line, loaded(other)) == wins


def test_blocked_words_then_escapes_then_length_decide():
    def line(common, rare=(), **choice):
        return Everyday(Solution(loaded([*common, *rare], common, **choice))).line("A")

    common = ["ABCD", "ABEF", "ABEG"]
    assert line(common) == Line("A", ["ABCD"])
    assert line(common, ["ABCXY"]) == Line("A", ["ABEF", "ABEG"])
    assert line(common, ["ABCXY"], block=["ABEF"]) == Line("A", ["ABCD"], {"ABCX": "ABCXY"})
    assert line(common, ["ABC"]) == Line("A", ["ABEF", "ABEG"])  # ABCD would complete a rare word on the way
    assert line(["ABCD"], ["ABC"]) is None
    assert line(["ABCD"], ["AB"]) == Line("A", ["ABCD"])  # no one at the table may notice AB


@pytest.mark.parametrize(
    "line",
    [
        Line("A", ["ABCD", "AXYZ"]),
        Line("A", ["ABCD", "AXYZ"], {"AR": "ARGH"}),
        Line("A", ["ABCD", "AXYZ"], {"AR": "ABCD"}),
        Line("A", ["ABCD", "AXYZ"], {"AR": "ARE", "AQ": "AQUA"}),
        Line("A", ["ABCD"], {"AR": "ARE", "AX": "AXYZ"}),
        Line("A", ["ABEF", "AXYZ"], {"AR": "ARE"}),
        Line("A", ["ABGH", "AXYZ"], {"AR": "ARE"}),
    ],
)
def test_the_replay_refuses_a_bad_line(line):
    common = ["ABCD", "ABGH", "AXYZ"]
    words = loaded([*common, "ABEF", "ABG", "ARE"], common)
    replay_everyday(Line("A", ["ABCD", "AXYZ"], {"AR": "ARE"}), words)
    with pytest.raises(puzzlemill.CheckError):
        replay_everyday(line, words)


def test_a_line_gives_its_moves_and_masks_only_what_its_owner_can_do_without():
    line = Line("DW", ["DWARF", "DWINDLE", "DWINDLING"], {"DWO": "DWORK"})
    assert [line.answer(theirs) for theirs in ("DWA", "DWINDLI", "DWARF", "DWO")] == ["R", "N", None, None]
    assert [line.masked(word) for word in line.sheet] == ["DWAR*", "DWINDL*", "DWINDLIN*"]
    assert Line("A", ["ABCDEF", "AX"]).masked("ABCDEF") == "ABCDE*"


def test_a_player_of_lines_takes_those_of_its_own_seat():
    player = following([Line("J", ["JAIL"]), Line("JE", ["JEWEL"]), Line("LL", ["LLAMA"])])
    moves = [player(theirs) for theirs in ("", "JA", "JE", "J", "JEW", "L", "LA", "X")]
    assert moves == ["J", "JAI", None, "JE", "JEWE", "LL", None, None]


def test_a_long_shot_beats_the_largest_share_of_the_next_moves():
    everyday = Everyday(Solution(loaded(["ABXX", "ABYY", "ABZZZ", "ACXX", "ACYYY", "ACZZZ"])))
    assert everyday.line("A").fragment == "A"
    assert everyday.long_shot("A") == Line("AC", ["ACYYY", "ACZZZ"], {"ACX": "ACXX"})


def lines_on(card):
    """Each line's fragment, words and words of escape, from the text alone."""
    first, second = re.sub(r"\(a word that begins (\w+)\)", r"\1", card).split("Going first")[1].split("then yours")
    words = r"((?:[A-Z]{4,} )+)(?:escapes?: ((?:[A-Z]{3,} )+))?"
    for letter, sheet, escapes in re.findall(rf"Open (\w): {words}", first):
        yield letter, sheet.split(), escapes.split()
    for _, sheet, escapes in re.findall(rf"(?<!shot,) (\w): {words}", second):
        yield sheet[:2], sheet.split(), escapes.split()


@pytest.mark.slow
def test_the_template_prints_a_page_and_a_card_that_win(mill):
    mill("init", "ghost")
    assert "Warning" not in mill("run", "ghost.yaml", "--out", "out", "--set", "ghost.trim=a4").err  # the narrower
    page, card = pages_of("out/ghost.pdf")
    lines = {letter: opening["everyday"] for letter, opening in mill.json("out/ghost.json")["openings"].items()}
    sure = [line["fragment"] for line in lines.values() if not line["escapes"]]
    assert (len(lines), sure) == (26, ["BL", "DR", "FL", "IV", "J", "KN", "LL", "QU", "SN", "VY", "WR"])
    assert lines["A"] == {"fragment": "AO", "sheet": ["AORTA"], "escapes": {"AORTI": "AORTIC", "AOU": "AOUDAD"}}
    assert all(" ".join(line["sheet"]) in page for line in lines.values())
    lead = page.split("Learn these first")[1].split("Other openings")[0]
    assert (re.findall(r"open with (\w)", lead), "escape" in lead) == (list("JSLID"), False)
    assert ("When to challenge" in page, "escape: (a word that begins OFA)" in page) == (True, True)
    assert not re.search("%|…|rare", page + card)
    assert min(piece.size for piece in pieces_of("out/ghost.pdf")[1]) >= 8
    without, first, whole = map(
        int, re.search(r"lose (\d+) rounds in 100 .*?, (\d+) with .*? (\d+) with", page).groups()
    )
    assert 45 < without < 55 and whole + 10 < first < without - 20

    names = load_ghost_words(WordChoice(min_length=4)).names
    printed = list(lines_on(card))
    assert {fragment[0] for fragment, _, _ in printed if len(fragment) == 2} == set(lines) - set("JM")
    for fragment, sheet, escapes in printed:
        stuck = losses(fragment, sheet, {word for word in names if word.startswith(fragment)})
        assert len(stuck) == len(escapes)
        assert all(map(str.startswith, escapes, sorted(stuck)))


def test_where_no_common_word_will_do_the_page_gives_rare_ones(mill):
    mill.run("words: {list: [able, axolotl, bwana, cwms], common: [able]}\nghost: {sheets: everyday}")
    page = pages_of("out/ghost.pdf")[0]
    for told in ("open with A: ABLE escape: AXOLOTL", "To beat anyone, open C: CWMS", "To beat anyone, play W: BWANA"):
        assert told in page
    assert mill.json("out/ghost.json")["openings"]["B"]["everyday"] is None


def test_a_poor_choice_of_common_words_is_pointed_out(mill):
    config = "words: {list: [%s]%s}\nghost: {sheets: everyday}"
    assert "Set words.common to standard" in mill.run(config % ("able, bhaji", "")).err
    assert "Only 0 of the 2 words" in mill.run(config % ("perro, zorra", ", common: standard")).err
    assert "words.common" not in mill.run(config % ("perro, zorra", "")).err


def test_superghost_runs_from_the_same_template(mill):
    mill.run("words: {list: [able, beast]}\nghost: {variant: superghost, sheets: everyday}")
    assert {opening["everyday"] for opening in mill.json("out/ghost.json")["openings"].values()} == {None}
