"""Ghost for three to six players, against a brute force on strings."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pdfs import pages_of
from puzzlemill import CheckError
from puzzlemill.ghost import seat_sheets
from puzzlemill.ghost.players import SKILLS, chances, choose
from puzzlemill.ghost.seat_sheets import Advice, SeatSheets, masked_for_reader, replay
from puzzlemill.ghost.seats import Seats
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.kernels.chance import seeded
from puzzlemill.products.exports.seats import seats_as_json
from puzzlemill.words.choice import WordChoice

small_lists = st.sets(st.text("ABC", min_size=3, max_size=9), min_size=1, max_size=24).map(sorted).map(tuple)
tables = st.integers(2, 6)


def solved(words="en-US", variant="ghost", min_length=4, **choice):
    return Solution(load_ghost_words(WordChoice(words, min_length=min_length, **choice)), variant)


class BruteForce:
    """A seat is counted from 0, and moves when the fragment's length is its number, modulo the players."""

    def __init__(self, words, players, either_end=False):
        self.words, self.players = words, players
        starts = range(9 if either_end else 1)
        self.fragments = {word[start:end] for word in words for start in starts for end in range(len(word) + 1)}
        self.either_end, self.safe, self.moves = either_end, cache(self._safe), cache(self._moves)

    def _moves(self, fragment):
        made = {fragment + letter for letter in "ABC"}
        if self.either_end:
            made |= {letter + fragment for letter in "ABC"}
        return sorted(made & self.fragments)

    def _safe(self, fragment, seat):
        if fragment in self.words:
            return (len(fragment) - 1) % self.players != seat
        needs = any if len(fragment) % self.players == seat else all
        return needs(self.safe(made, seat) for made in self.moves(fragment))

    def safe_moves(self, fragment):
        return [made for made in self.moves(fragment) if self.safe(made, len(fragment) % self.players)]

    def odds(self, fragment, seat, skill, own_moves):
        """The chance of not losing, by the best of `own_moves`."""
        if fragment in self.words:
            return float(self.safe(fragment, seat))
        if len(fragment) % self.players == seat:
            return max((self.odds(made, seat, skill, own_moves) for made in own_moves(fragment)), default=0)
        odds = {made: self.odds(made, seat, skill, own_moves) for made in self.moves(fragment)}
        careful = [made for made in odds if made not in self.words] or list(odds)
        farsighted = self.safe_moves(fragment) or careful
        blunder, foresight = skill.blunder / 100, skill.foresight / 100
        ways = (blunder, odds), ((1 - blunder) * foresight, farsighted), ((1 - blunder) * (1 - foresight), careful)
        return sum(chance * sum(odds[made] for made in among) / len(among) for chance, among in ways)


def reading(words):
    return lambda fragment: {word[: len(fragment) + 1] for word in words if word.startswith(fragment)}


@settings(max_examples=45)
@given(small_lists, tables, st.sampled_from(["ghost", "superghost"]), st.sampled_from(list(SKILLS.values())))
def test_safe_moves_best_odds_and_hints_agree_with_brute_force(words, players, variant, skill):
    solution, plain = solved(words, variant, 3), BruteForce(words, players, variant == "superghost")
    seats = Seats(solution, players)
    for fragment, position in [("", 0), *solution.openings(9)]:
        if fragment not in words:
            assert sorted(map(solution.fragment, seats.winning(position))) == plain.safe_moves(fragment)
        if fragment and (word := solution.words.names[seats.aim(position)]):
            assert fragment in word
            assert (len(word) - len(fragment)) % players
        elif fragment:
            assert not plain.safe(fragment, (len(fragment) - 1) % players)
    if variant == "ghost":
        for letter, position in solution.openings(1):
            assert seats.best_odds(skill)[position] == pytest.approx(plain.odds(letter, 0, skill, plain.moves))


@settings(max_examples=45)
@given(small_lists, st.sampled_from([3, 3, 3, 4, 5, 6]))
def test_sheets_are_safe_wherever_a_letter_is_and_give_the_odds_that_they_state(words, players):
    sheets, plain = SeatSheets(Seats(solved(words, min_length=3), players)), BruteForce(words, players)
    for seat, entry in enumerate(seats_as_json(sheets)):
        faced = [fragment for fragment in plain.fragments if len(fragment) == seat]
        assert entry["safe"] == {fragment: [made[-1] for made in plain.safe_moves(fragment)] for fragment in faced}
        assert all(sheet["safe"] == bool(entry["safe"][fragment]) for fragment, sheet in entry["sheets"].items())
    for seat, advice in sheets.by_seat.items():
        for one in advice:
            assert all(word in words and len(word) % players != seat % players for word in one.words)
            odds = [plain.odds(one.fragment, seat - 1, skill, reading(one.words)) for skill in SKILLS.values()]
            assert list(one.odds.values()) == pytest.approx(odds, abs=1e-6)
            assert one.safe == (odds[0] == pytest.approx(1))


def test_a_best_try_has_the_best_odds_that_its_number_of_words_allows(monkeypatch):
    # At the third letter, the opener is caught one time in two after A, in three after B, and in four after C.
    words = ("AAAA", "AABAA", "BAAA", "BABAA", "BACAA", "CAAA", "CABAA", "CACAA", "CADAA")
    seats = Seats(solved(words, min_length=3), 3)
    for most, letter, odds in ((3, "C", 3 / 4), (2, "B", 2 / 3), (1, "A", 1 / 2)):
        monkeypatch.setitem(seat_sheets.MOST_WORDS, 1, (60, most))
        (advice,) = SeatSheets(seats).by_seat[1]
        assert (advice.letter, len(advice.words), advice.safe) == (letter, most, False)
        assert advice.odds[1] == pytest.approx(odds)


@pytest.mark.parametrize(("players", "second", "third"), [(3, 20, 284), (4, 24, 283), (5, 25, 293)])
def test_the_safe_seats_on_enable(enable, players, second, third):
    seats = Seats(solved(enable), players)
    safe = [[bool(seats.winning(position)) for position in seats.first_turns(seat)] for seat in (1, 2, 3)]
    assert [(sum(seat), len(seat)) for seat in safe] == [(0, 1), (second, 26), (third, 313)]


def test_two_seats_are_the_two_player_game():
    solution = solved()
    seats = Seats(solution, 2)
    assert all(seats.winning(position) == solution.winning(position) for _, position in solution.openings(3))
    assert seats.best_odds(SKILLS[3])[:3000] == pytest.approx(chances(solution, SKILLS[3])[:3000])


def test_computer_players_bear_out_the_stated_odds():
    seats, rng = Seats(solved(), 3), seeded("table")
    solution, (advice,) = seats.solution, SeatSheets(seats).by_seat[1]
    for level in (1, 3, 5):
        kept = 0
        for _ in range(1000):
            fragment = ""
            while not solution.words.is_word(fragment):
                if len(fragment) % 3:
                    fragment = solution.fragment(choose(seats, solution.find(fragment), SKILLS[level], rng))
                elif made := reading(advice.words)(fragment):
                    (fragment,) = made
                else:
                    break
            else:
                kept += 1
        assert kept / 1000 == pytest.approx(advice.odds[level], abs=0.05)


def test_sheets_avoid_blocked_words_and_then_rare_ones():
    def opening(words, **choice):
        return SeatSheets(Seats(solved(words, min_length=3, **choice), 3)).by_seat[1][0].words

    words = ("AXXAA", "BXXAA", "BXYAA")
    assert opening(words, common=words) == ["AXXAA"]
    assert opening(words, common=words[1:]) == ["BXXAA", "BXYAA"]
    assert opening(words, common=words[:1], block=words[:1]) == ["BXXAA", "BXYAA"]


def test_a_mask_hides_no_fragment_that_its_reader_can_face():
    advice = Advice("FR", ["FROTTAGE"], ["O"], True, {})
    assert [masked_for_reader("FROTTAGE", advice, players) for players in (3, 4, 6)] == [
        "FROTTA**",
        "FROTTAG*",
        "FRO*****",
    ]


def test_replay_tells_a_safe_sheet_from_a_partial_one_and_refuses_a_losing_one():
    words = solved(("AXXAA", "AXXB", "AXXCC", "AXYAA"), min_length=3).words
    assert (replay(["AXXAA", "AXYAA"], "", 3, words), replay(["AXXAA"], "", 3, words)) == (True, False)
    for sheet in (["AXXB"], ["AXXZZ"], ["AXXAA", "AXXCC"]):
        with pytest.raises(CheckError):
            replay(sheet, "", 3, words)


def card_words(page):
    """For each seat, the card's words, each with whether it is outside brackets."""
    parts, seats = re.split(r"Seat (\d)(?: loses at lengths [\d, ]+…|, continued)", page), {}
    for seat, text in zip(parts[1::2], parts[2::2], strict=True):
        seats[int(seat)] = seats.get(int(seat), "") + text
    tokens = {seat: re.findall(r"(\()|(\))|([A-Z*]{4,})", text) for seat, text in seats.items()}
    found = {seat: {} for seat in seats}
    for seat in seats:
        safe = True
        for opens, closes, word in tokens[seat]:
            safe = bool(closes) or (safe and not opens)
            found[seat] |= {word: safe} if word else {}
    return found


@pytest.mark.parametrize("players", [3, pytest.param(6, marks=pytest.mark.slow)])
def test_the_card_alone_never_loses_where_it_says_safe(mill, players):
    mill.run(f"ghost: {{players: {players}, depth: 1}}")
    pages, game, listed = pages_of("out/ghost.pdf"), mill.json("out/ghost.json"), solved().words
    assert (game["players"], len(game["seats"]), len(pages)) == (players, 3, 2 + (players > 3))
    assert pages[0].startswith("Ghost for three players" if players == 3 else "Ghost for six players")
    assert "How to win at Ghost" not in " ".join(pages)
    assert set(re.findall(r"[A-Z*]{4,}", " ".join(pages))).isdisjoint(listed.to_mask)
    card = card_words(pages[-1])

    def play(fragment, seat, sure):
        """Against every letter of the others."""
        if listed.is_word(fragment):
            assert len(fragment) % players != seat % players
        elif len(fragment) % players != seat - 1:
            for made in listed.extensions(fragment):
                play(made, seat, sure)
        else:
            fitting = [word for word in card[seat] if word.startswith(fragment)]
            letters = {word[len(fragment) : len(fragment) + 1] for word in fitting}
            assert len(letters) == 1 or not (letters or sure), fragment
            if len(fragment) < 3:
                assert any(card[seat][word] for word in fitting) == sure
            for letter in letters:
                assert listed.begins_word(fragment + letter)
                play(fragment + letter, seat, sure)

    for seat, entry in enumerate(game["seats"], 1):
        for fragment, letters in entry["safe"].items():
            play(fragment, seat, bool(letters))


def test_a_small_table_its_odds_and_its_appendix(mill):
    words = "words: {list: [jail, jaded, jazzed, kelp, kept]}\n"
    mill.run(words + "ghost: {players: 3, appendix: true}\nbook: {large_print: true}\npuzzles: [{size: 3x3}]")
    seats = mill.json("out/ghost.json")["seats"]
    assert [seat["safe"] for seat in seats] == [{"": []}, {"J": [], "K": ["E"]}, {"JA": ["D", "I"], "KE": ["L", "P"]}]
    page = " ".join(pages_of("out/book.pdf")[-2:])
    assert "Ghost for three players" in page
    assert "Seat 1 loses on words of 4, 7, 10… letters (JADED JAZZED 66/66/59/50/50%)" in page
    assert "for two players" in mill.run(words + "ghost: {players: 3, full_pdf: true}", out="full").err
    assert len(pages_of("full/ghost.pdf")) == 2
    mill.run(words + "ghost:", out="two")
    assert "seats" not in mill.json("two/ghost.json")
    assert "should be 2 for Superghost" in mill.run("ghost: {players: 3, variant: superghost}", status=2).err
