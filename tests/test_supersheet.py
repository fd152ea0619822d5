"""Superghost sheets, against a plain solver and a reader who knows nothing but the sheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlemill.errors import CheckError
from puzzlemill.ghost.game import Game
from puzzlemill.ghost.supersheet import Line, SuperSheets, replay
from puzzlemill.words.choice import named_choice
from reference import Minimax


def sheets_for(words):
    solution = Game(named_choice(words, "fold", None, ""), 3, "superghost").solution
    sheets = SuperSheets(solution)
    return solution.words, {solution.fragment(at): sheets.after_opening(at) for at in solution.after(0)}


def lines_used(game, lines, own, word):
    """Plays every game from the reader's fragment, by the printed rules."""
    assert own not in game.words and own in word and word in game.words
    used = set()
    for theirs in game.moves[own] - game.words:
        if theirs in lines:
            used.add(theirs)
            play, aim = lines[theirs]
        else:
            before, after = word.split(theirs)
            play, aim = theirs + after[0] if after else before[-1] + theirs, word
        assert play in game.moves[theirs]
        used |= lines_used(game, lines, play, aim)
    return used


@given(st.sets(st.text("ABCD", min_size=3, max_size=8), min_size=1, max_size=25))
def test_each_opening_has_a_sheet_that_wins_for_the_right_player_with_no_idle_line(words):
    game = Minimax(words, either_end=True)
    _, sheets = sheets_for(sorted(words))
    assert set(sheets) == game.moves[""]
    for letter, sheet in sheets.items():
        answer_wins, _ = game.value(letter)
        assert sheet.first.play in (game.moves[letter] if answer_wins else {letter})
        assert lines_used(game, sheet.lines, *sheet.first) == set(sheet.lines)


def test_spelling_a_word_on_needs_no_lines():
    _, sheets = sheets_for(["planets"])
    assert sheets["P"] == (Line("PL", "PLANETS"), {})


def test_a_familiar_word_is_named_before_a_rare_one():
    _, sheets = sheets_for(["zayin", "zebra"])
    assert sheets["Z"].first == Line("ZE", "ZEBRA")


def test_replay_refuses_a_sheet_that_can_lose():
    words, sheets = sheets_for(["quags", "quick", "dog"])
    first, lines = sheet = sheets["Q"]
    assert lines == {"QUI": Line("QUIC", "QUICK")}
    for broken in (
        sheet._replace(lines={}),
        sheet._replace(lines={"QUI": Line("QUIC", "QUAGS")}),
        sheet._replace(lines={"QUI": Line("QUAG", "QUAGS")}),
        sheet._replace(first=first._replace(play="Q")),
    ):
        with pytest.raises(CheckError):
            replay(broken, words)
