"""Settling a draft at the terminal: whose rows, the open replies, and their order."""

from collections.abc import Sequence

from rich.text import Text

from pegwise.cli.output import ask, out, show_code
from pegwise.coach.drafts import Draft
from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.scoring import Clue
from pegwise.transcripts.drafts.drafting import DraftRow
from pegwise.transcripts.offers import read_transcript
from pegwise.words import all_of, one_of

_EVERYONE = "all"


def confirmed_clues(palette: Palette, draft: Draft) -> list[Clue] | None:
    """None if the user does not take them."""
    try:
        rows = _of_one_player(draft.rows)
        clues = _with_replies(palette, rows)
        if draft.passed:
            out.print(f"Passed over: line {all_of(str(passed.line) for passed in draft.passed)}.")
        return _in_order(palette, clues) if clues else None
    except EOFError:
        return None


def _of_one_player(rows: Sequence[DraftRow]) -> Sequence[DraftRow]:
    players = list(dict.fromkeys(row.player for row in rows if row.player))
    while players:
        answer = ask(out, f"Whose guesses: {one_of([*players, _EVERYONE])}? ").casefold()
        if theirs := [row for row in rows if str(row.player).casefold() == answer]:
            return theirs
        if answer == _EVERYONE:
            break
    return rows


def _with_replies(palette: Palette, rows: Sequence[DraftRow]) -> list[Clue]:
    """An answer also fills the later rows that have the same words."""
    clues = []
    answers: dict[str, Clue] = {}
    for row in rows:
        if row.black is not None and row.white is not None:
            clues.append(Clue(row.guess, row.black, row.white, row.marks))
        elif earlier := answers.get(row.wording):
            clues.append(Clue(row.guess, earlier.black, earlier.white))
        elif clue := _ask_reply(palette, row):
            clues.append(clue)
            if row.wording:
                answers[row.wording] = clue
    return clues


def _ask_reply(palette: Palette, row: DraftRow) -> Clue | None:
    """None if the row is dropped."""
    describe = palette.rules.kind.describe_reply
    out.print(Text.assemble(f"Line {row.line}: ", show_code(palette, row.guess), f" {row.words}".rstrip()))
    offer = f"Enter for {describe(row.likely.black, row.likely.white)}" if row.likely else "such as 1 2"
    while (answer := ask(out, f"Its reply ({offer}), or drop: ")).lower() != "drop":
        if not answer and row.likely:
            return Clue(row.guess, row.likely.black, row.likely.white)
        try:
            return read_transcript(palette, f"{row.guess} {answer}").clues[0]
        except PegwiseError as error:
            out.print(error.fault)
    return None


def _in_order(palette: Palette, clues: list[Clue]) -> list[Clue] | None:
    while True:
        for row, clue in enumerate(clues, 1):
            reply = palette.rules.kind.describe_reply(clue.black, clue.white)
            out.print(Text.assemble(f"{row}. ", show_code(palette, clue.guess), f": {reply}"))
        answer = ask(out, "Use these rows? Enter for yes; also no, or reverse: ").lower()
        if answer in ("", "y", "yes"):
            return clues
        if answer in ("n", "no", "q", "quit"):
            return None
        if answer in ("r", "reverse"):
            clues = clues[::-1]
