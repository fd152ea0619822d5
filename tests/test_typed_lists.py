"""Lists as teachers type them. Each is read rightly or is asked about, and none gives other words."""

import itertools
import random

import pytest

from conftest import spelt_table
from puzzlemill.editor.word_lists import csv_of


def table_of(text, name="words.txt"):
    return spelt_table(text.encode(), name, "Ñ")


def tiles(entries):
    return " ".join(entry.tiles for entry in entries)


READ = [
    ("Name: ________  Date: ________\n\nsnow\nblow\ngrow\n\nParent signature ________", "SNOW BLOW GROW"),
    ("Class 3B Spellings\nTest on Friday 12th\n\n1) wrist\n2) wrong\n3) write", "WRIST WRONG WRITE"),
    ("1. ledge ________\n2. badge ________\n3. fudge ________", "LEDGE BADGE FUDGE"),
    ("Unit 7 Vocabulary: Rivers\n\ndelta: Where a river ends\nbank: Its edge", "DELTA BANK"),
    ("magma- melted rock\ncrust- the outer layer\ncore -the middle\nvent—an opening", "MAGMA CRUST CORE VENT"),
    ("perro=dog\ngato=cat\npez=fish", "PERRO GATO PEZ"),
    ("Timid (adj.) — easily scared\nRoam (v.) — to wander, slowly\nGrove (n.) — a small wood", "TIMID ROAM GROVE"),
    ("timid adj. Easily scared, or shy.\nroam v. To wander.\ngrove n. A small wood.", "TIMID ROAM GROVE"),
    ("timid, adj.\nroam, v.\ngrove, n.", "TIMID ROAM GROVE"),
    ("der Hund, -e\ndie Katze, -n\ndas Buch, ¨-er\nder Lehrer, -", "HUND KATZE BUCH LEHRER"),
    ("der Hund, -e - dog\ndie Katze, -n - cat\nlaufen - to run", "HUND KATZE LAUFEN"),
    ("Word,Clue\nder Hund, -e,dog\ndie Katze, -n,cat\ndas Haus,house", "HUND KATZE HAUS"),
    ("der\tHund\ndie\tKatze\ndas\tHaus", "HUND KATZE HAUS"),
    ("Der Hund\nDie Katze\nDas Haus", "HUND KATZE HAUS"),
    ("el niño - boy\nel/la artista - artist\nalto/a - tall\n¿Qué tal? - How is it going?", "NIÑO ARTISTA ALTO QUETAL"),
    ("la mesa\nel cuarto de baño\nlos libros\n¡Hola!\nbajo(a)", "MESA CUARTODEBAÑO LIBROS HOLA BAJO"),
    ("le chat (m)\nl'école (f)\nla pomme (f)\nheureux/euse", "CHAT ECOLE POMME HEUREUX"),
    ("die cast\nla la\nhot dog\ndie out", "DIECAST LALA HOTDOG DIEOUT"),
    ("Los Angeles\nLas Vegas\nEl Paso\nDenver", "LOSANGELES LASVEGAS ELPASO DENVER"),
    ("el gato\nla casa\nEl Salvador", "GATO CASA ELSALVADOR"),
    ("-tion words\nstation\nnation\n\n-sion words\nvision", "STATION NATION VISION"),
    ("Science Vocab\nCell wall – a rigid layer\nRoot – it takes up water", "CELLWALL ROOT"),
    ("storm\nEl Niño\ncloud\nrain", "STORM ELNIÑO CLOUD RAIN"),
    ("Tuesday\nbusy\nNew York\nbuild\nNorth Pole", "TUESDAY BUSY NEWYORK BUILD NORTHPOLE"),
    ("Seal\nWalrus\nPolar Bear\nFox", "SEAL WALRUS POLARBEAR FOX"),
    ("ice cream\npie\njack in the box\ntest tube\ntart", "ICECREAM PIE JACKINTHEBOX TESTTUBE TART"),
    ("Test: an exam\nNote: a short letter\nDate: a sweet fruit", "TEST NOTE DATE"),
    ("happy: glad, cheerful\nsad: low, gloomy", "HAPPY SAD"),
    ("Word - Definition\nmoat - A ditch of water\nkeep - The main tower", "MOAT KEEP"),
    ("Farm\ncow\npig\n\nZoo\nlion\nzebra", "COW PIG LION ZEBRA"),
    ("1. rain   6. play\n4. paint   9. they're\n5. ice cream   10. x-ray", "RAIN PLAY PAINT THEYRE ICECREAM XRAY"),
    ("bear (big, brown)\nfox\nowl", "BEAR FOX OWL"),
    ("Margaret - 90 today\nWhitby\nRosie, your first cat\nFish and chips", "MARGARET WHITBY ROSIE FISHANDCHIPS"),
    ("the of and to in is you that\nit he was for", "THE OF AND TO IN IS YOU THAT IT HE WAS FOR"),
    ("word,kind,freq\notter,noun,12\nswim,verb,9", "OTTER SWIM"),
    ("Unnamed: 0,Word,Clue\n0,otter,It swims\n1,mole,It digs", "OTTER MOLE"),
    ("Quiet; Puzzle; Garden; List\nCastle", "QUIET PUZZLE GARDEN LIST CASTLE"),
    ("he/she\nwe\nthey", "HE SHE WE THEY"),
    ("night\nlight\nsight\n\nPlease practise every day, and bring your book.\n© Oak School", "NIGHT LIGHT SIGHT"),
    ("bear (animal)\nbare (uncovered)\n(to) run", "BEAR BARE RUN"),
    (
        'Word,Clue\n"salt, pepper",On the table\nStar Wars: Andor,A series\nDER Tag,A day',
        "SALTPEPPER STARWARSANDOR DERTAG",
    ),
]
# Each with the words that were meant, which one reading of each doubt must give.
ASKED = [
    ("snow\nblow\ngrow\nChallenge: window, tomorrow", "SNOW BLOW GROW WINDOW TOMORROW"),
    ("Snow\nBlow\nGrow\nBonus - window, tomorrow", "SNOW BLOW GROW WINDOW TOMORROW"),
    ("snow\nblow\ngrow\nbonus: window", "SNOW BLOW GROW WINDOW"),
    (
        "snow, blow, grow\nflow, slow, show\nChallenge: window, tomorrow",
        "SNOW BLOW GROW FLOW SLOW SHOW WINDOW TOMORROW",
    ),
    ("Pets: cat, dog\nFruit: plum, pear", "CAT DOG PLUM PEAR"),
    ("Animals\ncow\npig\nhen", "COW PIG HEN"),
    ("Animals\nCow\nPig\nHen", "COW PIG HEN"),
    ("Animals\nSpelling list\nCow\nBass\nHen", "COW BASS HEN"),
    ("Week 1: ai, ay\nrain\nplay\nWeek 2: ee, ea\ntree\nbead", "RAIN PLAY TREE BEAD"),
    ("Nouns\ndog\ntable\nVerbs\nrun\njump", "DOG TABLE RUN JUMP"),
    ("because\nfriend\npeople\nLook, say, cover, write, check", "BECAUSE FRIEND PEOPLE"),
    ("Bonus word: rhino\ncat\ndog", "RHINO CAT DOG"),
    ("kettle  boils water\nladder  has rungs", "KETTLE LADDER"),
    ("Garden\nspade\nrake\nhose", "GARDEN SPADE RAKE HOSE"),
    ("Solar System\nMars\nVenus\nEarth", "MARS VENUS EARTH"),
    ("cow\npig\nhen\nPage 2", "COW PIG HEN"),
    ("cow\npig\nhen\nDue: Friday", "COW PIG HEN"),
    ("Cow\nPig\nHen\n\nOakfield School", "COW PIG HEN"),
    ("cow\npig\nhen\nplease learn these for next time", "COW PIG HEN"),
    ("English - Spanish\ndog - perro\ncat - gato", "DOG CAT"),
    ("dog - perro, cat - gato, hen - gallina", "DOG CAT HEN"),
    ("moat - a ditch\nkeep - a tower\nNote: learn by Friday", "MOAT KEEP"),
    ("kettle-boils water\nladder-you climb it", "KETTLE LADDER"),
    ("el perro dog\nla casa house", "PERRO CASA"),
    ("dog,perro\ncat,gato", "DOG CAT"),
    ("1. moat a ditch of water\n2. keep the main tower", "MOAT KEEP"),
    ("Things in my kitchen\nPan\nPot\nSink", "PAN POT SINK"),
    ("cake\nRosie, your first cat\napple, pear, plum\nfig, lime, kiwi", "CAKE ROSIE APPLE PEAR PLUM FIG LIME KIWI"),
    ("cake\nRosie, your first cat\napple; pear; plum", "CAKE ROSIE APPLE PEAR PLUM"),
    ("Whitby\n42 - our house\nRosie", "WHITBY ROSIE"),
    ("apple and pear", "APPLE PEAR"),
    ("apple and pear\ncat and dog", "APPLE PEAR CAT DOG"),
    ("apple, pear and plum", "APPLE PEAR PLUM"),
    ("apple, pear, and plum", "APPLE PEAR PLUM"),
    ("Animal\tFact\notter\tIt swims fast\nmole\tIt digs holes", "OTTER MOLE"),
    ("ei/ie\nreceive\nbelieve", "RECEIVE BELIEVE"),
    ("ai, ay\nrain\nplay\ntrain", "RAIN PLAY TRAIN"),
]


@pytest.mark.parametrize(("text", "words"), READ)
def test_a_list_is_read(text, words):
    table = table_of(text)
    assert (tiles(table.entries), table.problems()) == (words, [])
    again = table_of(csv_of([(one.group, one.typed, one.clue) for one in table.entries]).decode(), "words.csv")
    assert [entry[1:] for entry in again.entries] == [entry[1:] for entry in table.entries]


def rewritings(text):
    """Yield the table that the text gives with a reading of each doubt written in, for every choice of them."""
    doubts = table_of(text).doubts
    for readings in itertools.product(*(doubt.readings for doubt in doubts)):
        lines = text.split("\n")
        for doubt, reading in zip(doubts, readings, strict=True):
            lines[doubt.line - 1] = reading.written
        yield table_of("\n".join(lines))


@pytest.mark.parametrize(("text", "words"), ASKED)
def test_a_doubt_is_a_question_and_its_answer_is_read(text, words):
    assert table_of(text).doubts
    assert words in [tiles(table.entries) for table in rewritings(text) if not table.problems()]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Whitby - our summers\n1962 - the year you were born", "cannot spell '1962'"),
        ("1961: the year we met\n1962: the year you were born", "cannot spell '1962'"),
        ("el gato\nla\nla casa", "'la' is an article"),
        ("die Katze\nder\ndas Haus", "'der' is an article"),
        ("Word\notter - It swims\nmaple", "Put clues in a column headed Clue"),
        ("Word,Week\nsudden(ly),1\nmaple,2", "cannot spell 'sudden(ly)'"),
        ("Word,Clue\nhappy/happiness,Glad\nmaple,A tree", "cannot spell 'happy/happiness'"),
    ],
)
def test_a_line_that_would_give_wrong_words_is_refused(text, told):
    problem = str(table_of(text, "words.csv").problems()[-1])
    assert "line 2: " in problem
    assert told in problem


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("Word,Sentence\notter,It swam.", "It swam."),
        ("Word\tExample\notter\tIt swam.", "It swam."),
        ("Word,Example,Meaning\notter,It swam.,A mammal", "A mammal"),
    ],
)
def test_examples_are_clues_if_no_other_column_has_them(text, clue):
    assert table_of(text).clues == {"otter": clue}


@pytest.mark.parametrize("titles", [("Long a (ai, ay)", "Long e (ee, ea)"), ("Week 1 (ai, ay)", "Week 2 (ee, ea)")])
def test_a_heading_keeps_its_comma(titles):
    entries = table_of("{}\nrain\nplay\n\n{}\ntree\nbead".format(*titles)).entries
    assert tuple(dict.fromkeys(entry.group for entry in entries)) == titles


ORDINARY = "otter maple cloud brick garden window pencil rabbit quiet castle island knife summer puzzle bridge candle"
LIKE_LABELS = "date name class test page week list word total note bonus"
WORDS = f"{ORDINARY} {LIKE_LABELS}".split()
CLUES = ["It lives by a river", "something you can hold", "Large, and often grey", "a kind of home"]
TITLES = [
    *(
        "Week 4",
        "Spelling list",
        "Year 3 Spellings",
        "Autumn term:",
        "# Class 5",
        "Animals",
        "Nature\n",
        "Rivers and Seas",
    ),
    *("Name: ________", "Chapter 2 Vocabulary: Plants\n", "Mrs Reed's class", "Topic: Weather", "SPELLING WORDS"),
]
STRAYS = [
    *(
        "Date: ______",
        "Learn these by Friday.",
        "Page 1",
        "Good luck!",
        "Test on Friday",
        "-----",
        "Homework: read a book",
    ),
    *("www.example.org", "Total: 12 words", "Tricky words", "Practise each word three times", "Score: ___ / 10"),
]
LINES = ["{word}", "{n}. {word}", "{n}) {word}", "• {word}", "- {word}", "{word} - {clue}", "{word}: {clue}"]
LINES += ["{word}- {clue}", "{word} (n.) — {clue}", "{n}. {word} = {clue}", "{word}\t{clue}", "{word} {n}00"]


def random_list(rng):
    """Return a file's name, its lines with no stray ones, and its words."""
    words = rng.sample(WORDS[:16], 3) + rng.sample(WORDS[16:], rng.randint(0, 2))
    words += rng.sample([word for word in WORDS[:16] if word not in words], rng.randint(1, 8))
    words = [*map(rng.choice([str.lower, str.lower, str.title, str.upper]), words)]
    form = rng.choice([*LINES, ", ", "; ", "\t", "csv", "csv"])
    if form == "csv":
        mark = rng.choice(",;\t")
        return "w.csv", [f"Word{mark}Clue", *(f'{word}{mark}"{rng.choice(CLUES)}"' for word in words)], words
    if form in LINES:
        return "w.txt", [form.format(word=word, n=n, clue=rng.choice(CLUES)) for n, word in enumerate(words, 1)], words
    return "w.txt", [form.join(words[at : at + 4]) for at in range(0, len(words), 4)], words


@pytest.mark.slow
def test_a_random_list_gives_its_words_or_a_refusal_and_every_line_is_accounted_for():
    rng, refused = random.Random(7), 0
    for _ in range(1500):
        name, lines, words = random_list(rng)
        plain = table_of("\n".join(lines), name)
        assert (tiles(plain.entries), plain.problems()) == (" ".join(words).upper(), []), lines
        for _ in range(rng.randint(0, 2)):
            at = rng.choice([len(lines), rng.randint(2, max(2, len(lines)))])
            lines.insert(at, rng.choice(["", "\n"]) + rng.choice(STRAYS))
        text = "\n".join(rng.sample(TITLES, rng.randint(0, 2)) + lines)
        table = table_of(text, name)
        told = {one.line for ones in (table.entries, table.skipped, table.doubts, table.faults) for one in ones}
        assert told == {at for at, line in enumerate(text.split("\n"), 1) if line}, text
        refused += bool(table.problems())
        assert table.problems() or tiles(table.entries) == " ".join(words).upper(), text
    assert refused < 750


@pytest.mark.parametrize(
    "text", [" cat\n: ___)  der", "cat/\tder\nDog=", "Word=:\t, ", "cat\ndog\nTotal " + "1. " * 60 + "x"]
)
def test_a_garbled_line_is_in_the_table_too(text):
    table = table_of(text)
    assert text.count("\n") + 1 in [one.line for one in (*table.entries, *table.skipped, *table.doubts, *table.faults)]
