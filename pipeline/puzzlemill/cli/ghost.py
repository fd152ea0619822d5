"""`ghost judge`, `ghost move`, `ghost play` and `ghost drill`."""

import secrets
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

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
    warn,
)
from puzzlemill.errors import InputError, clipped, suggestion
from puzzlemill.ghost.terms import SheetKind

if TYPE_CHECKING:
    from puzzlemill.ghost.analysis import Analysis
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


def _configured(config: Path) -> tuple["Game", "Analysis"]:
    from puzzlemill.config.load import load_config
    from puzzlemill.edition.plan import plan_for
    from puzzlemill.ghost.game import Game
    from puzzlemill.products.ghost.stage import GhostStage
    from puzzlemill.report import Reporter

    settings = load_config(config)
    if not settings.ghost:
        raise InputError(f"{config} has no `ghost` key. `puzzlemill init ghost` writes a config that does.")
    if settings.ghost.variant != "ghost":
        raise InputError("The drill is for Ghost's sheets. To practise Superghost: ghost play --variant superghost")
    stage = GhostStage(settings.ghost, None, plan_for(settings, warn, say).choice, Reporter(say, warn))
    return Game(stage.choice, settings.ghost.min_length, "ghost"), stage.analysis


def _analysed(game: "Game", min_length: int, sheets: Any, players: int) -> "Analysis":
    from puzzlemill.ghost.analysis import Analysis
    from puzzlemill.ghost.seats import checked_players

    if sheets not in get_args(SheetKind):
        raise InputError(f"There are no '{clipped(sheets)}' sheets: {suggestion(sheets, get_args(SheetKind))}")
    return Analysis(game.solution, game.choice.name, min_length, sheets, players=checked_players(players))


@app.command()
def drill(
    context: typer.Context,
    letters: Annotated[list[str] | None, typer.Argument(help="Only the words that begin with these letters.")] = None,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="Learn the page that this config makes.")] = None,
    sheets: Annotated[str, typer.Option(metavar="KIND", help="everyday, fewest or easiest.")] = "everyday",
    players: PlayersOption = 2,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Only this seat's words. Seat 1 starts.")] = None,
    words: WordsOption = "en-US",
    min_length: MinLengthOption = 4,
    accents: AccentsOption = "fold",
    encoding: EncodingOption = None,
    keep_letters: KeepLettersOption = "",
) -> None:
    """Learn a sheet: it asks for your moves until you know them."""
    from puzzlemill.cli.drill import run_drill
    from puzzlemill.ghost.drill import questions_for

    if config:
        for name in ("sheets", "players", "words", "min_length", "accents", "encoding", "keep_letters"):
            if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
                raise InputError(f"--config takes the place of --{name.replace('_', '-')}. Leave one of them out.")
        game, analysis = _configured(config)
    else:
        game = _game(words, min_length, "ghost", accents, encoding, keep_letters)
        analysis = _analysed(game, min_length, sheets.lower(), players)
    if seat is not None and not 1 <= seat <= analysis.players:
        raise InputError(f"With {analysis.players} players, the seat should be from 1 to {analysis.players}.")
    questions = questions_for(analysis, game.capitals("".join(letters or ())), seat)
    if not questions:
        raise InputError("The sheet has no words for that. Name other letters or another seat, or none.")
    run_drill(questions, game)
