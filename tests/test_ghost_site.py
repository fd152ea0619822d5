"""ghost.html: which sites have it, and that its scripts judge, advise and choose as Python does."""

import gzip
import itertools
import json
import re
import shutil
import subprocess
from collections import Counter

import pytest

from browser import missing
from puzzlemill.ghost.game import Game
from puzzlemill.ghost.opponent import Opponent
from puzzlemill.ghost.players import SKILLS
from puzzlemill.products.ghost_site.packing import packed
from puzzlemill.products.ghost_site.page import GhostPage
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.trie import alphabet_of, branch, encode

WORDS = "able ably abler acorn asshole assume blabs blue brain cock cockpit shit shitty xystus"
GHOST = "words: {list: list.txt}\nexport: site\nghost: {}\n"
PUZZLE = "puzzles: [{grids: [ABL/YEU/RSN]}]\n"
EVERY_POSITION = "const every = (at) => [at, ...at.after.flatMap(every)];"
TABLES = range(2, 7)
SEEDED_CHANCE = "{ let state = 12345; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture
def mill(mill):
    mill.write("list.txt", "\n".join(WORDS.split()))
    return mill


def files_of(page):
    """The page, and all that it loads."""
    names = re.findall(r'(?:src|href)="(assets/[^"]+)"', page.read_text(encoding="utf-8"))
    return [page, *(page.parent / name for name in names)]


def ask(site, expression, given=None):
    """What the page's own scripts make of an expression, in Node.js."""
    node = shutil.which("node") or missing("Node.js is not installed")
    wanted = "labels.js", "data.js", "words.js", "advice.js", "opponent.js"
    scripts = [path.read_text(encoding="utf-8") for path in files_of(site / "ghost.html") if path.name in wanted]
    program = [SEEDED_CHANCE, *scripts, EVERY_POSITION, f"const given = {json.dumps(given)};"]
    program.append(f"console.log(JSON.stringify({expression}));")
    return json.loads(subprocess.run([node], input="\n".join(program).encode(), capture_output=True, check=True).stdout)


def reachable(solution, position=0, fragment=""):
    yield fragment, position
    for after in solution.after(position):
        yield from reachable(solution, after, fragment + solution.move_to(position, after)[0])


def test_a_list_is_packed_as_its_docstring_says():
    assert packed(branch(encode(["CAR", "CART", "CAT"], "ACRT")), "ACRT") == "CAr'T.T."
    verbs = sorted(stem + ending for stem in ("AX", "BY", "CZ") for ending in ("TATIONS", "TING", stem))
    letters = alphabet_of(verbs)
    assert packed(branch(encode(verbs, letters)), letters) == "aXaX.T0bYbY.T0CZcZ.T0 TaTIONS.ING."


@pytest.mark.parametrize(
    ("language", "listed"),
    [
        ("en", "list.txt"),
        *(pytest.param(*pair, marks=pytest.mark.slow) for pair in [("en", "en-US"), ("es", "es"), ("fr", "fr")]),
        pytest.param("de", "de", marks=pytest.mark.slow),
    ],
)
def test_the_page_agrees_with_python_on_every_word_and_every_reachable_fragment(mill, language, listed):
    mill.run(f"language: {language}\nwords: {{list: {listed}}}\nexport: site\nghost: {{sheets: everyday, depth: 1}}")
    site = mill.folder / "out/site"
    game = Game(WordChoice(mill.folder / listed if "." in listed else listed), 4, "ghost")
    solution, seats = game.solution, [game.seats(players) for players in TABLES]
    expected = [
        [
            fragment,
            {
                "isWord": game.words.is_word(fragment),
                "isPrefix": True,
                "endedAt": None,
                "example": solution.example_of(at),
            },
            ["".join(solution.move_to(at, after)[0] for after in table.winning(at)) for table in seats],
        ]
        for fragment, at in reachable(solution)
    ]
    assert len(expected) == solution.reachable
    safe = "GHOST.tableSizes.map((players) => safeMoves(at, players).map((move) => move.letters.at(-1)).join(''))"
    assert ask(site, f"every(START).map((at) => [at.letters, judge(at.letters), {safe}])") == expected
    assert ask(site, "[...WORDS.beginningWith('')]") == game.words.names[1:]

    beyond = [text for word in game.words.names[1::97] for text in (word, word + "S", word[:3] + "Q")]
    for verdict, found in zip(map(game.judge, beyond), ask(site, "given.map(judge)", beyond), strict=True):
        *judged, example = found.values()
        assert judged == [verdict.is_word, verdict.is_prefix, verdict.ended_at]
        if verdict.ended_at and verdict.is_prefix:  # past a word, the page names the shortest, not the most familiar
            assert game.words.is_word(example) and example.startswith(verdict.fragment)
        else:
            assert example == verdict.challenge_word
    assert sum(len(gzip.compress(path.read_bytes())) for path in files_of(site / "ghost.html")) < 500_000


@pytest.mark.parametrize("players", [3, *(pytest.param(players, marks=pytest.mark.slow) for players in (2, 6))])
@pytest.mark.slow
def test_the_words_to_aim_for_and_the_odds_are_pythons(mill, small_list, players):
    mill.run(small_list + "export: site\nghost: {depth: 1}")
    game = Game(WordChoice(mill.folder / re.search("'(.*)'", small_list)[1]), 4, "ghost")
    seats, positions = game.seats(players), [at for _, at in reachable(game.solution)]
    each = "[aimOf(at, given)?.letters ?? '', oddsOf(at, given, GHOST.skills[3])]"
    aims, odds = zip(*ask(mill.folder / "out/site", f"every(START).map((at) => {each})", players), strict=True)
    assert list(aims) == [game.words.names[seats.aim(at)] for at in positions]
    assert odds == pytest.approx(seats.best_odds(SKILLS[3])[positions].tolist())


@pytest.mark.slow
def test_each_skill_plays_bluffs_and_challenges_as_in_the_terminal(mill):
    mill.write("common.txt", "able\nblabs\nblue")
    mill.run(GHOST.replace("list.txt", "list.txt, common: common.txt"))
    game = Game(WordChoice(mill.folder / "list.txt", common=mill.folder / "common.txt"), 4, "ghost")
    cases = list(itertools.product(SKILLS, ["", "A", "AB", "ABL", "BL", "ABS", "ABQ", "XYS", "COC"]))
    turn = "opponent.challenges(letters, skill) ? '!' : opponent.letter(letters, 2, skill)"
    turns = f"(skill, letters) => Array.from({{length: 3000}}, () => {turn}).join('')"
    played = ask(mill.folder / "out/site", f"given.map(([at, letters]) => ({turns})(GHOST.skills[at], letters))", cases)
    opponents = {level: Opponent(game.seats(2), level, 1) for level in SKILLS}
    for (level, fragment), letters in zip(cases, played, strict=True):
        opponent, there = opponents[level], Counter(letters)
        here = Counter("!" if opponent.challenges(fragment) else opponent.play(fragment)[0] for _ in range(1500))
        for letter in here | there:
            share = pytest.approx(here[letter] / here.total(), abs=0.05)
            assert there[letter] / there.total() == share, (level, fragment, letter)


def test_a_robot_that_keeps_to_everyday_words_takes_a_rare_one_only_where_no_other_fits(mill):
    mill.write("common.txt", "able\nblue\nshit")
    mill.run(GHOST.replace("list.txt", "list.txt, common: common.txt"))
    turns = "Array.from({length: 300}, () => opponent.letter(letters, 2, GHOST.skills[level], isEveryday))"
    cases = [["", 1, True], ["", 1, False], ["B", 5, True], ["B", 5, False], ["ABL", 5, True], ["X", 1, True]]
    played = ask(mill.folder / "out/site", f"given.map(([letters, level, isEveryday]) => {turns})", cases)
    assert ["".join(sorted(set(letters))) for letters in played] == ["AB", "ABCSX", "L", "R", "E", "Y"]


def test_no_blocked_word_is_spelt_out_but_play_can_go_on(mill):
    mill.run(GHOST.replace("list.txt", "list.txt, block: [acorn]"))
    site = mill.folder / "out/site"
    cases = {"ASS": "AS*", "ASSU": "ASSU", "SHIT": "S***", "SHITT": "S***T", "XSHIT": "XS***", "ACORN": "A****"}
    cases |= {"COCK": "C***", "COCKP": "COCKP", "ABLE": "ABLE", "ASSHO": "A**HO"}
    assert ask(site, "given.map(shown)", list(cases)) == list(cases.values())
    assert ask(site, "['SHIT', 'ASSUME'].map(shownExample)") == ["S***", "ASSUME"]
    blocked = Game(WordChoice(), 4, "ghost").words.to_mask
    assert blocked.isdisjoint(text.partition("*")[0] for text in ask(site, "given.map(shown)", sorted(blocked)))
    mill.run(GHOST.replace("list.txt", "list.txt, block: [acorn], family_safe: false"))
    assert ask(site, "['SHIT', 'ACORN'].map(shown)") == ["SHIT", "A****"]


def test_ghost_alone_is_the_whole_site_in_its_language(mill):
    mill.run(GHOST + "language: es")
    site = mill.folder / "out/site"
    assert sorted(path.name for path in site.glob("*.html")) == ["ghost.html", "index.html"]
    page = (site / "index.html").read_text(encoding="utf-8")
    assert "<title>El Fantasma</title>" in page
    assert all(path.exists() for path in files_of(site / "index.html"))


def test_every_page_of_a_books_site_links_to_the_game(mill):
    mill.run(GHOST + PUZZLE + "book: {labels: {ghost_link: <Boo>}}")
    pages = {path.name: path.read_text(encoding="utf-8") for path in (mill.folder / "out/site").glob("*.html")}
    assert "puzzle-001.html" in pages
    assert [name for name, text in pages.items() if 'href="ghost.html">&lt;Boo&gt;' not in text] == ["ghost.html"]


@pytest.mark.parametrize("puzzles", ["", PUZZLE])
def test_superghost_gets_no_page_and_no_link(mill, puzzles):
    mill.run(GHOST + puzzles)
    result = mill.run(GHOST.replace("{}", "{variant: superghost}") + puzzles)
    assert "no ghost.html" in result.out + result.err
    assert not [path for path in mill.folder.glob("out/site/*.html") if b"ghost" in path.read_bytes()]


@pytest.mark.slow
def test_a_feeds_game_follows_its_config_and_is_otherwise_left_alone(mill, small_list, monkeypatch):
    feed, site = small_list + "export: site\nnightly: {}\npuzzles: [{size: 3x3}]\n", mill.folder / "out/site"

    def run(ghost):
        mill.run(feed + ghost, "--date", "2024-03-01")
        return 'href="ghost.html"' in (site / "2024-03-01.html").read_text(encoding="utf-8")

    assert run("ghost: {depth: 1}")
    assert ask(site, "judge('ABLE').isWord")
    with monkeypatch.context() as patch:
        patch.setattr(GhostPage, "files", None)  # to ask for them would fail
        assert run("ghost: {depth: 1}")
    assert run("ghost: {depth: 1, min_length: 5}")
    assert not ask(site, "judge('ABLE').isWord")
    assert len(list(site.glob("assets/ghost-*"))) == 1
    assert not run("")
    assert not list(site.rglob("ghost*"))
