"""A drill of one's own Ghost sheet in the terminal."""

from puzzlemill.cli.practice import QuitError, read
from puzzlemill.errors import counted
from puzzlemill.ghost.drill import Drill, Question
from puzzlemill.ghost.game import Game

MOST_LISTED = 12


def _ask(question: Question, left: int, game: Game) -> str:
    while True:
        typed = read(f"({left} to go) {question.fragment}_ > ", game)
        if typed == "?" or (len(typed) == 1 and typed.isalpha()):
            return typed
        print("Type one letter, ? or quit.")


def run_drill(questions: list[Question], game: Game) -> None:
    print(f"{counted(len(questions), 'move')} to learn. Type the letter that your sheet plays, ? to see it, or quit.")
    drill = Drill(questions)
    try:
        while drill.waiting:
            question = drill.waiting[0]
            typed = _ask(question, len(drill.waiting), game)
            ways = {
                letter: f"{letter}, as in {game.shown(word, question.fragment + letter)}"
                for letter, word in question.answers.items()
            }
            if drill.answer(typed):
                print(f"Yes: {ways[typed]}.")
            else:
                verdict = "" if typed == "?" else f"Not {typed}. "
                print(f"{verdict}Your sheet plays {'; or '.join(ways.values())}.")
    except QuitError:
        print()
    print(f"You have learnt {len(questions) - len(drill.waiting)} of {counted(len(questions), 'move')}.")
    if missed := sorted(drill.missed):
        print("Worth another look: " + " ".join(f"{fragment}_" for fragment in missed[:MOST_LISTED]))
