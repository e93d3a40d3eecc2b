"""`play`."""

from datetime import UTC, datetime
from typing import cast

import click
from rich.console import Console
from rich.text import Text

from pegwise.cli import options
from pegwise.cli.duelling import TerminalDuel, parse_opponent
from pegwise.cli.output import ask, err, out, print_json, show_code, show_turn
from pegwise.errors import PegwiseError
from pegwise.game.daily import daily_code
from pegwise.game.duel import Duel
from pegwise.game.kinds import Difficulty
from pegwise.game.modes import daily_mode
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.space.game import Game
from pegwise.words import plural


@options.rules
@click.option("--daily", is_flag=True, help="Play today's code, as on the site.")
@options.difficulty
@options.hard
@click.option("--duel", metavar="OPPONENT", help="Duel with beginner, club, master or a person.")
@options.as_json
def play(rules: str, daily: bool, difficulty: str, hard: bool, duel: str | None, as_json: bool) -> None:
    """Play a game at the prompt."""
    chosen = Rules.parse(rules)
    if duel is not None:
        if daily or hard or difficulty != "normal":
            raise PegwiseError("request-invalid", "A duel takes none of --daily, --hard and --difficulty.")
        _play_duel(chosen, duel, as_json)
        return
    game = Game.start(chosen, _todays_code(chosen) if daily else None, cast(Difficulty, difficulty), hard)
    screen = err if as_json else out
    palette = Palette.of(chosen)
    hints = not daily or difficulty in daily_mode(chosen).hints
    screen.print(_introduction(game, palette, hints))
    try:
        while game.status == "playing":
            game = _take_turn(game, palette, screen, hints)
    except EOFError:
        screen.print("\nThe game is left unfinished.")
    if game.status == "won":
        screen.print(f"You won in {plural(len(game.turns), 'guess')}!")
    elif game.status == "lost":
        screen.print(Text.assemble(f"The {chosen.noun} was ", show_code(palette, game.secret), "."))
    if as_json:
        secret = None if game.status == "playing" else game.secret
        print_json({"rules": chosen.name, "status": game.status, "secret": secret, "turns": game.turns})
    elif game.status != "playing" and game.turns:
        guesses = " ".join(turn.guess for turn in game.turns)
        level = " --difficulty easy" if difficulty == "easy" else ""
        if hard:
            level += " --hard"
        screen.print(f"For a review, run: pegwise review {game.secret} {guesses} --rules {chosen}{level}")


def _play_duel(rules: Rules, opponent: str, as_json: bool) -> None:
    duel = TerminalDuel(Duel(rules), parse_opponent(opponent), err if as_json else out)
    duel.screen.print(_introduction(Game.start(rules), Palette.of(rules), hints=False))
    duel.play()
    if as_json:
        print_json(duel.as_json())


def _todays_code(rules: Rules) -> str:
    from pegwise.web.settings import load_settings

    return daily_code(rules, datetime.now(UTC).date(), load_settings().daily_seed)


def _introduction(game: Game, palette: Palette, hints: bool) -> str:
    rules = game.rules
    distinct = ", all different" if rules.secrets.distinct else ""
    if not rules.has_colours:
        task = f"Find the number: {rules.description}{distinct}."
    else:
        colours = ", ".join(f"{symbol} {palette.name(symbol)}" for symbol in rules.symbols)
        task = f"Find the code: {rules.pegs} pegs{distinct}, from {colours}."
        task += "\nType numbers, first letters or names."
    limit = f"You have {game.max_guesses} guesses." if game.max_guesses else "Guesses are unlimited."
    if game.hard:
        limit += " Each must fit every earlier reply."
    commands = "hint or resign" if hints else "resign"
    return f"{task} {limit} You can also type {commands}."


def _take_turn(game: Game, palette: Palette, screen: Console, hints: bool) -> Game:
    text = ask(screen, f"Guess {len(game.turns) + 1}: ")
    if text.lower() in ("resign", "quit"):
        return game.resign()
    if text.lower() == "hint":
        hint = Text.assemble("This fits every clue: ", show_code(palette, game.hint()))
        screen.print(hint if hints else "The daily number has no hints on normal.")
        return game
    try:
        game = game.play(text)
    except PegwiseError as error:
        screen.print(error.detail)
        return game
    note = "(played before)" if game.clues[-1] in game.clues[:-1] else ""
    screen.print(show_turn(palette, len(game.turns), game.turns[-1]), note)
    return game
