"""Everyday sheets for three to six players: against a brute force on strings, and read back from the printed page."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pdfs import pages_of, pieces_of
from puzzlemill.ghost import everyday_seats
from puzzlemill.ghost.everyday_seats import EverydaySeats
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.simulation import Simulation
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.words import GhostWords, _arrays, load_ghost_words
from puzzlemill.words.choice import WordChoice

# Each word, and whether it is common.
LISTS = st.dictionaries(st.text("JQZ", min_size=3, max_size=9), st.sampled_from([True, True, False]), min_size=2)


def solved(common, rare=(), players=3, block=()):
    choice = WordChoice(tuple(sorted([*common, *rare])), tuple(sorted(common)), min_length=3, block=block)
    return EverydaySeats(Seats(Solution(GhostWords(_arrays(choice))), players))


@cache
def standard_words():
    return load_ghost_words(WordChoice("en-US", "standard", min_length=4))


@cache
def standard(players):
    return EverydaySeats(Seats(Solution(standard_words()), players))


def longer(fragment, words):
    return {word[: len(fragment) + 1] for word in words if word.startswith(fragment) and word != fragment}


def reader_of(words):
    return lambda fragment: min(longer(fragment, words), default=None)


@settings(max_examples=60)
@given(LISTS.filter(lambda words: any(words.values())), st.sampled_from([3, 3, 3, 4, 5, 6]))
def test_safe_letters_lines_and_escapes_agree_with_brute_force(words, players):
    common = {word for word in words if words[word]}
    everyday = solved(common, set(words) - common, players)

    def safe(fragment, seat):
        if fragment in words and len(fragment) % players == seat % players:
            return False
        needs = any if len(fragment) % players == seat - 1 else all
        return fragment in common or needs(safe(made, seat) for made in longer(fragment, common))

    def gaps(fragment, line, among):
        """Where the reader is left with no word, if the others play the words `among`."""
        if fragment in among:
            return []
        if (len(fragment) - len(line.fragment)) % players:
            return [gap for made in longer(fragment, among) for gap in gaps(made, line, among)]
        own = longer(fragment, line.words)
        assert len(own) <= 1 and own.isdisjoint(words)
        return gaps(own.pop(), line, among) if own else [fragment]

    for number, seat in everyday.seats.items():
        for fragment in seat.first_turns:
            letters = sorted(made[-1] for made in longer(fragment, common) if safe(made, number))
            assert seat.safe_letters(fragment) == letters
            if number <= 3:
                assert any(line.safe for line in everyday.tables[number] if line.fragment == fragment) == bool(letters)
        for line in everyday.tables[number]:
            assert common.issuperset(line.words)
            assert line.safe == (not gaps(line.fragment, line, common))
            if line.safe:
                left = gaps(line.fragment, line, set(words))
                assert all(gap.startswith(tuple(line.escapes)) for gap in left)
                for escape, word in line.escapes.items():
                    assert any(word.startswith(gap) for gap in left if gap.startswith(escape))
                    assert word in words and word not in common


def test_a_line_never_passes_through_a_rare_word_that_its_reader_would_complete():
    assert solved(["AXXXX"]).seats[1].safe_letters("") == ["A"]
    assert solved(["AXXXX"], ["AXXX"]).seats[1].safe_letters("") == []


def test_only_a_rare_word_that_comes_back_to_the_reader_is_an_escape():
    (line,) = solved(["AXXXX"], ["AYY", "AZZZZ"]).tables[1]
    assert (line.words, line.safe, line.escapes) == (["AXXXX"], True, {"AZ": "AZZZZ"})


def test_the_line_to_learn_is_the_one_that_saves_the_most_rounds(monkeypatch):
    monkeypatch.setattr(everyday_seats, "WORDS_TO_LEARN", 1)
    # Only seat 2 can lose. It has the same choice after either letter, but B is opened more often.
    words = ["CXXXX", "CYYYY", "CZZ", "BXXXX", "BYYYY", "BWWWW", "BVVVV", "BZZ"]
    assert [line.words for lines in solved(words).to_learn.values() for line in lines] == [["BZZ"]]
    blocked = solved(words, block=("BZZ",))
    assert "BZZ" not in str(blocked.to_learn) + str(blocked.tables)


def test_no_line_to_learn_invites_a_blocked_word():
    words = ["BXXXX", "BYYYY", "BZZ", "BZQ"]
    assert [line.letter for line in solved(words).to_learn[2]] == ["Z"]
    assert solved(words, block=("BZQ",)).to_learn[2] == []


def test_who_is_safe_among_three_on_the_standard_list():
    seats = standard(3).seats
    # X is not safe, as XENOPHOBIA ends on its opener. It is never printed, but any player may know it.
    assert seats[1].safe_letters("") == ["Q"]
    safe = [[bool(seats[seat].safe_letters(fragment)) for fragment in seats[seat].first_turns] for seat in (2, 3)]
    assert [(sum(seat), len(seat)) for seat in safe] == [(12, 26), (231, 253)]


def test_simulated_rounds_bear_out_the_odds_of_the_lines_that_are_not_safe():
    everyday = standard(3)
    lines = [line for line in everyday.tables[2] if not line.safe]
    sheet = cache(reader_of([word for line in lines for word in line.words]))
    rounds = list(everyday.simulation.rounds(sheet, 12_000, "odds", seat=2))
    checked = 0
    for line in lines:
        kept = [not one.lost for one in rounds if one.fragments[1] == line.fragment]
        if len(kept) > 400:
            assert sum(kept) / len(kept) == pytest.approx(line.odds, abs=0.06), line.fragment
            checked += 1
    assert checked >= 5


def words_by_seat(page):
    sections = re.split(r"Seat (\d)(?: loses|, continued)", page.partition("Those figures")[0])
    found = {}
    for seat, text in zip(sections[1::2], sections[2::2], strict=True):
        found.setdefault(int(seat), set()).update(re.findall(r"\b[A-Z]{4,}\b(?! \+)", text))
    return found


@pytest.mark.parametrize(("players", "most"), [(3, 0.5), pytest.param(6, 0.8, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_reader_of_page_one_alone_loses_clearly_less_often_and_needs_only_common_words(mill, players, most):
    mill.run(f"words: {{common: standard}}\nghost: {{players: {players}, depth: 1, sheets: everyday}}")
    pages, listed = pages_of("out/ghost.pdf"), standard_words()
    printed = re.findall(r"\b[A-Z]{4,}\b(?! \+)", pages[0].replace("SCOWL", ""))
    assert 20 <= len(printed) <= 30
    assert sum(map(listed.is_common, printed)) >= 0.95 * len(printed)
    assert listed.to_mask.isdisjoint(re.findall(r"\b[A-Z]{4,}\b(?! \+)", " ".join(pages)))

    by_seat, simulation = words_by_seat(pages[0]), Simulation(listed, "ghost", players)
    sheet = cache(lambda fragment: reader_of(by_seat[len(fragment) % players + 1])(fragment))
    unhelped, helped = simulation.gain(sheet)
    assert f"about {helped.percent} rounds in 100. Without it, about {unhelped.percent}." in pages[0]
    assert unhelped.rate == pytest.approx(1 / players, abs=3 * unhelped.error)
    fresh = simulation.losses(sheet, seed="other rounds")
    assert fresh.rate + 3 * fresh.error < most * (unhelped.rate - 3 * unhelped.error)

    assert words_by_seat(pages[1]) == by_seat
    assert min(piece.size for piece in pieces_of("out/ghost.pdf")[1]) >= 8
    assert "escapes:" in pages[2]
    assert pages[0].count("No line to learn here") == sum(not words for words in by_seat.values())


def test_a_large_print_appendix_has_the_lines_and_the_json_is_that_of_any_other_sheet(mill):
    words = "words: {list: [jail, jaded, jazzed, kelp, kept, kedges], common: [jail, jaded, kelp, kept]}\n"
    book = "book: {large_print: true, trim: 6x9}\npuzzles: [{size: 3x3}]"
    mill.run(words + "ghost: {players: 3, sheets: everyday, appendix: true}\n" + book)
    assert re.search("Four rules of thumb.*The lines to learn.*Seat 3", " ".join(pages_of("out/book.pdf")))
    assert re.search("Lines to look up.*KEPT escapes: KEDGES", pages_of("out/ghost.pdf")[2])
    mill.run(words + "ghost: {players: 3}", out="fewest")
    assert mill.json("out/ghost.json")["seats"] == mill.json("fewest/ghost.json")["seats"]
