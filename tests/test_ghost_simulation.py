"""Simulated rounds, on lists small enough to work out by hand."""

import pytest

from puzzlemill.ghost.players import Skill
from puzzlemill.ghost.simulation import Losses, Simulation, no_sheet
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.words.choice import WordChoice


def table(common, rare=(), variant="ghost", players=3, **skill):
    words = load_ghost_words(WordChoice(tuple(sorted([*common, *rare])), tuple(sorted(common)), min_length=3))
    return Simulation(words, variant, players, **skill)


def test_a_casual_player_blunders_takes_care_or_counts_and_knows_no_rare_word():
    # After AB, C completes a word, D leads to one that ends on the same player, and E to one that does not.
    simulation = table(["ABC", "ABCS", "ABDXXX", "ABEX"], ["ABF"], skill=Skill(30, 50))
    assert simulation.weights("AB") == {"ABC": 100_000, "ABD": 275_000, "ABE": 625_000}


def test_in_superghost_a_letter_goes_on_either_end():
    simulation = table(["ABCDE"], variant="superghost", players=2)
    assert simulation.weights("C") == {"CD": 500_000, "BC": 500_000}
    assert [simulation.losses(no_sheet, 10, seat=seat).lost for seat in (1, 2)] == [10, 0]


def test_rates_are_those_of_the_weights_and_a_sheet_changes_them():
    simulation = table(["AXXX", "BXXXX"])
    gain = simulation.gain({"": "B"}.get, 4000, seat=1)
    assert gain.without_sheet.rate == pytest.approx(0.275, abs=3 * gain.without_sheet.error)
    assert gain.with_sheet.lost == 0
    assert Losses(25, 100).error == pytest.approx(0.0433, abs=1e-4)


def test_the_reader_takes_each_seat_in_turn_and_a_seed_fixes_the_rounds():
    simulation = table(["AXXX", "BXXXX", "CXX"])
    first, again, other = (list(simulation.rounds(no_sheet, 30, seed)) for seed in ("a", "a", "b"))
    assert [one.seat for one in first[:4]] == [1, 2, 3, 1]
    assert first == again != other


@pytest.mark.parametrize("variant", ["ghost", "superghost"])
def test_a_rare_word_goes_unnoticed_and_a_challenge_is_settled_by_the_whole_list(variant):
    simulation = table(["ABCD"], ["ABC", "QRS"], variant, players=2)
    assert simulation.losses(no_sheet, 5, seat=2).lost == 5
    assert [simulation.losses({"": letter}.get, 5, seat=1).lost for letter in "QZ"] == [0, 5]
