"""`ghost judge`, `ghost move` and `ghost play`."""

import secrets
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from puzzlemill.cli.console import (
    AccentsOption,
    EncodingOption,
    JsonOption,
    KeepLettersOption,
    MinLengthOption,
    WordsOption,
    print_json,
    say,
    say_read,
)

if TYPE_CHECKING:
    from puzzlemill.ghost.game import Game, Verdict

app = typer.Typer(help="Judge, play and practise the word game Ghost.", no_args_is_help=True, rich_markup_mode=None)
Fragment = Annotated[str, typer.Argument(help="The letters played so far.")]
SkillOption = Annotated[int, typer.Option(metavar="1-5", help="1 blunders often; 5 is perfect.")]
PlayersOption = Annotated[int, typer.Option(metavar="2-6", help="How many are at the table.")]
VariantOption = Annotated[str, typer.Option(metavar="NAME", help="ghost, or superghost for letters on either end.")]


def _game(words: str, min_length: int, variant: Any, accents: Any, encoding: str | None, keep_letters: str) -> "Game":
    from puzzlemill.ghost.game import Game
    from puzzlemill.words.choice import named_choice

    game = Game(named_choice(words, accents.lower(), encoding, keep_letters), min_length, variant.lower())
    say_read(game.words.understood, game.words.warnings)
    return game


def _described(verdict: "Verdict", game: "Game", min_length: int) -> str:
    begins = "begins" if game.variant == "ghost" else "is part of"
    if verdict.is_word:
        text = f"{verdict.fragment} is a word: whoever completed it loses."
    elif verdict.challenge_word:
        shown, word = verdict.fragment or "The empty fragment", game.shown(verdict.challenge_word, verdict.fragment)
        note = "" if word == verdict.challenge_word else " (--json spells it out)"
        text = f"{shown} is not a word of {min_length} or more letters, but {begins} one."
        if verdict.fragment and not verdict.ended_at:
            text += f" {word} answers a challenge{note}."
    else:
        text = f"{verdict.fragment} {begins} no word of {min_length} or more letters: whoever made it loses."
    if verdict.ended_at:
        return f"Play had already ended at {verdict.ended_at}. {text.split(':')[0].rstrip('.')}."
    return text


@app.command()
def judge(
    fragment: Fragment,
    words: WordsOption = "en-US",
    min_length: MinLengthOption = 4,
    variant: VariantOption = "ghost",
    accents: AccentsOption = "fold",
    encoding: EncodingOption = None,
    keep_letters: KeepLettersOption = "",
    as_json: JsonOption = False,
) -> None:
    """Say whether a fragment is a word, or name a word that it begins."""
    game = _game(words, min_length, variant, accents, encoding, keep_letters)
    verdict = game.judge(fragment)
    if as_json:
        print_json(asdict(verdict))
    else:
        print(_described(verdict, game, min_length))


@app.command()
def move(
    fragment: Fragment = "",
    skill: SkillOption = 3,
    players: PlayersOption = 2,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed may give another letter.")] = 0,
    words: WordsOption = "en-US",
    min_length: MinLengthOption = 4,
    variant: VariantOption = "ghost",
    accents: AccentsOption = "fold",
    encoding: EncodingOption = None,
    keep_letters: KeepLettersOption = "",
    as_json: JsonOption = False,
) -> None:
    """Pick the next letter."""
    game = _game(words, min_length, variant, accents, encoding, keep_letters)
    verdict, chosen = game.judge(fragment), game.move(fragment, skill=skill, seed=seed, players=players)
    if as_json:
        print_json(asdict(verdict) | (asdict(chosen) if chosen else {"letter": None, "side": None}))
    elif chosen:
        print(chosen.letter if variant.lower() == "ghost" else f"{chosen.letter} at the {chosen.side}")
    else:
        say(f"The game is over, so there is no letter. {_described(verdict, game, min_length)}")


@app.command()
def play(
    skill: SkillOption = 3,
    players: PlayersOption = 2,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes the computer's choices repeatable.")] = None,
    words: WordsOption = "en-US",
    min_length: MinLengthOption = 4,
    variant: VariantOption = "ghost",
    accents: AccentsOption = "fold",
    encoding: EncodingOption = None,
    keep_letters: KeepLettersOption = "",
) -> None:
    """Practise against the computer, with bluffs and challenges."""
    from puzzlemill.cli.practice import Practice

    game = _game(words, min_length, variant, accents, encoding, keep_letters)
    Practice(game, min_length, players, skill, secrets.randbits(32) if seed is None else seed).play()
