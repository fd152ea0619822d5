"""Superghost sheets, against a plain solver and a reader who knows nothing but the sheet."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pdfs import pages_of
from puzzlemill.ghost.game import Game
from puzzlemill.ghost.supersheet import Step, SuperSheets, first_fault
from puzzlemill.words.choice import named_choice
from reference import Minimax


def sheets_for(words):
    solution = Game(named_choice(words, "fold", None, ""), 3, "superghost").solution
    sheets = SuperSheets(solution)
    return solution.words, {solution.fragment(at): sheets.after_opening(at) for at in solution.after(0)}


def steps_used(game, steps, own, word):
    """Plays every game from the reader's fragment, by the printed rules."""
    assert own not in game.words and own in word and word in game.words
    used = set()
    for theirs in game.moves[own] - game.words:
        if theirs in steps:
            used.add(theirs)
            play, aim = steps[theirs]
        else:
            before, after = word.split(theirs)
            play, aim = theirs + after[0] if after else before[-1] + theirs, word
        assert play in game.moves[theirs]
        used |= steps_used(game, steps, play, aim)
    return used


@given(st.sets(st.text("ABCD", min_size=3, max_size=8), min_size=1, max_size=25))
@pytest.mark.slow
def test_each_opening_has_a_sheet_that_wins_for_the_right_player_with_no_idle_step(words):
    game = Minimax(words, either_end=True)
    _, sheets = sheets_for(sorted(words))
    assert set(sheets) == game.moves[""]
    for letter, sheet in sheets.items():
        answer_wins, _ = game.value(letter)
        assert sheet.first.play in (game.moves[letter] if answer_wins else {letter})
        assert steps_used(game, sheet.steps, *sheet.first) == set(sheet.steps)


def test_spelling_a_word_on_needs_no_steps():
    _, sheets = sheets_for(["planets"])
    assert sheets["P"][:2] == (Step("PL", "PLANETS"), {})


def test_a_familiar_word_is_named_before_a_rare_one():
    _, sheets = sheets_for(["zayin", "zebra"])
    assert sheets["Z"].first == Step("ZE", "ZEBRA")


def test_replay_refuses_a_sheet_that_can_lose():
    words, sheets = sheets_for(["quags", "quick", "dog"])
    first, steps, _ = sheet = sheets["Q"]
    assert steps == {"QUI": Step("QUIC", "QUICK")}
    for broken in (
        sheet._replace(steps={}),
        sheet._replace(steps={"QUI": Step("QUIC", "QUAGS")}),
        sheet._replace(steps={"QUI": Step("QUAG", "QUAGS")}),
        sheet._replace(first=first._replace(play="Q")),
    ):
        assert first_fault(broken, words)
    assert first_fault(sheet, words) is None


def test_the_page_the_card_and_the_json_have_every_step(mill):
    rng = random.Random(1)
    words = ["".join(rng.choices("bcdf", k=rng.randint(4, 6))) for _ in range(30)]
    mill.run(f"words: {{list: {words}}}\nghost: {{variant: superghost, min_length: 3}}")
    page, card = ("".join(text.split()) for text in pages_of("out/ghost.pdf"))
    game, printed = Minimax(map(str.upper, words), either_end=True), 0
    for letter, opening in mill.json("out/ghost.json")["openings"].items():
        strategy = opening["strategy"]
        steps = {faced: (step["play"], step["word"]) for faced, step in strategy["steps"].items()}
        assert steps_used(game, steps, strategy["play"], strategy["word"]) == set(steps)
        if not opening["wins"] or f"Openwith{letter}" in page:
            for faced, (play, word) in steps.items():
                printed += 1
                assert all(f"{play}{word.lower()}" in text for text in (page, card)), faced
    assert printed > 3


def test_a_sheet_is_marked_only_if_its_steps_hold_under_both_lists(mill):
    mill.run("words: {list: [zebra, dingo]}\nghost: {variant: superghost, also_check: [zebra, dingo, zero]}")
    page = pages_of("out/ghost.pdf")[0]
    assert "Make DI° dingo" in page and "Make ZE zebra" in page
