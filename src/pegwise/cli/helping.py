"""`suggest`: the board helper, from a file or row by row."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
from rich.text import Text

from pegwise.cli import options
from pegwise.cli.coaching import print_review
from pegwise.cli.confirming import confirmed_clues
from pegwise.cli.output import ask, out, print_json, print_notes, show_code, show_turn
from pegwise.cli.plugins import load_strategy, strategy_option
from pegwise.cli.streams import reading
from pegwise.cli.waiting import load_solver, warn_if_long
from pegwise.coach.diagnosis import Suspect
from pegwise.coach.drafts import draft_transcript
from pegwise.coach.helper import Question, Suggestion, answer_question
from pegwise.coach.reviewing import review
from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette, split_names
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import Clue
from pegwise.space.codes import space_of
from pegwise.transcripts.files import MAX_BYTES
from pegwise.transcripts.offers import read_transcript
from pegwise.words import all_of, plural

NO_CODE_FITS = 1


@options.game_file
@options.rules_or_by_colours
@strategy_option
@options.pool
@options.colours
@click.option("--secret", help="The revealed code: check every row against it.")
@options.notation
@options.as_json
def suggest(
    file: str | None,
    rules: str | None,
    strategy: str,
    pool: str,
    colours: str | None,
    secret: str | None,
    notation: str | None,
    as_json: bool,
) -> None:
    """Suggest the next guess for a game on a real board, or find the row that was scored wrongly.

    FILE has one row a line. With -, it is read from standard input.
    """
    palette = palette_of(rules, colours)
    chosen = palette.rules
    can_ask = not as_json and file != "-" and sys.stdin.isatty()
    asking = can_ask and file is None
    pose = partial(
        Question.parse,
        rules=chosen,
        strategy=load_strategy(strategy),
        colours=colours,
        secret=secret,
        pool=pool,
        notation=notation,
    )
    text = b"" if asking else read_file(file)
    question = pose(_settled(palette, text, notation) if can_ask else text)
    if asking:
        result = _ask_row_by_row(palette, question, notation)
    elif as_json:
        print_json(result := _answer(question))
    else:
        _print(palette, result := _answer(question))
    if not as_json and (code := question.secret or (result.solved and result.guess)):
        guesses = [turn.guess for turn in result.turns]
        load_solver()
        out.print("\nReview")
        played = guesses[: guesses.index(code) + 1] if code in guesses else guesses
        print_review(palette, review(code, played, chosen, "easy" if _has_marks_throughout(result) else "normal"))
    if not result.candidates:
        sys.exit(NO_CODE_FITS)


def _settled(palette: Palette, text: bytes, notation: str | None) -> bytes | list[Clue]:
    """The text, if the strict reader takes it. Otherwise the rows of its draft, as the user confirms them."""
    try:
        read_transcript(palette, text, notation)
    except PegwiseError:
        draft = draft_transcript(text, palette.rules, palette.names or None, notation=notation)
        if draft.rows and (clues := confirmed_clues(palette, draft)):
            return clues
        raise
    return text


def _has_marks_throughout(result: Suggestion) -> bool:
    """A win needs none."""
    told = [turn for turn in result.turns if not turn.clue.wins]
    return bool(told) and all(turn.marks for turn in told)


def palette_of(rules: str | None, colours: str | None) -> Palette:
    """Without rules, a list of colours also sets their number."""
    return Palette.of(Rules.parse(rules or (f"4x{len(split_names(colours))}" if colours else DEFAULT_RULES)), colours)


def read_file(file: str | None) -> bytes:
    if file is None or file == "-":
        with reading():
            return sys.stdin.buffer.read(MAX_BYTES + 1)
    with reading(file), Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _answer(question: Question) -> Suggestion:
    candidates = space_of(question.setup.rules).candidates(question.reading.clues).bit_count()
    if candidates > 2:
        warn_if_long(question.strategy.move_seconds(question.setup, candidates))
        load_solver(question.strategy)
    return answer_question(question)


def _print(palette: Palette, result: Suggestion) -> None:
    rules = palette.rules
    if result.headings:
        out.print(f"Passed over: line {all_of(map(str, result.headings))}.")
    for row, turn in enumerate(result.turns, 1):
        out.print(show_turn(palette, row, turn))
    if result.guess is None or result.solved:
        out.print(result.reason)
    else:
        left = f"{plural(result.candidates, rules.noun)} left. Next guess: "
        out.print(Text.assemble(left, show_code(palette, result.guess)))
        print_notes([result.reason, result.why_probe])
        if result.alternative:
            print_notes([Text.assemble("Best that could win: ", show_code(palette, result.alternative.guess))])
        if len(result.codes) > 1:
            print_notes([f"Left: {' '.join(result.codes)}"])
    for suspect in result.suspects:
        print_notes([f"Row {suspect.row} would fit with {_replies_of(rules, suspect)}."])
    if result.mistakes is not None:
        out.print("Against the revealed code:" if result.mistakes else "Every row agrees with the revealed code.")
        print_notes(f"Row {wrong.row} should be {_replies_of(rules, wrong)}." for wrong in result.mistakes)


def _replies_of(rules: Rules, suspect: Suspect) -> str:
    if suspect.marks:
        return "; or ".join(" ".join(marks) for marks in suspect.marks)
    return "; or ".join(rules.kind.describe_reply(*reply) for reply in suspect.replies)


def _ask_row_by_row(palette: Palette, question: Question, notation: str | None) -> Suggestion:
    out.print("Type each guess and its reply, or just the reply to the suggested guess. Also: undo, quit.")
    lines: list[str] = []
    while True:
        result = _answer(replace(question, reading=read_transcript(palette, "\n".join(lines), notation)))
        _print(palette, result)
        if result.solved or (changed := _next_lines(palette, lines, result.guess, notation)) is None:
            return result
        lines = changed


def _next_lines(palette: Palette, lines: list[str], suggested: str | None, notation: str | None) -> list[str] | None:
    """The game after the user's next row or undo, or None when they leave."""
    while True:
        try:
            text = ask(out, f"Row {len(lines) + 1}: ")
        except EOFError:
            return None
        if text.lower() in ("quit", "exit", "q"):
            return None
        if text.lower() in ("undo", "u"):
            return lines[:-1]
        faults = []
        for row in [text, f"{suggested} {text}"] if suggested and text else [text]:
            try:
                if len(read_transcript(palette, "\n".join([*lines, row]), notation).clues) > len(lines):
                    return [*lines, row]
            except PegwiseError as error:
                faults.append(error.detail)
        out.print(faults[0] if faults else "Type a guess and its reply, such as: 1234 1 2")
