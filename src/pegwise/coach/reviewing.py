"""The move review of a finished game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, partial

from pegwise.arguments import check_arguments
from pegwise.coach import grading, verdict
from pegwise.coach.costs import Cost, Move, moves_of, weigh_game
from pegwise.coach.hindsight import Hindsight, explorations, look_back, slip_words
from pegwise.coach.lessons import lesson_of
from pegwise.coach.points import Judged, Lesson, point_of
from pegwise.coach.splits import Split, describe_split, few_codes, split_of
from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.game.notation.palette import Palette
from pegwise.game.notebook import Notebook
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import Clue, Pin, match_pegs
from pegwise.game.state import GameState
from pegwise.reasoner.steps import Step
from pegwise.reasoner.wording.lines import spelled
from pegwise.solver.native.tables import UNLIMITED
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Pool, Setup
from pegwise.space.turns import Turn
from pegwise.words import _


@dataclass(frozen=True)
class ReviewTurn(Turn):
    """`loss` is `expected - best_expected`. `contradicts` is the first row, from 1, that rules the guess out.

    `known` is all that was certain before it. A guess that cannot win is a `probe` if it costs little, and otherwise
    may have `overlooked` a step, which `slip` then sets against it. `reasoning` ends in that step, after those that it
    rests on. `point` is the one thing to say of the guess.
    """

    ruled_out: int
    possible: bool
    contradicts: int | None
    pins: tuple[Pin | None, ...]
    best_guess: str
    expected: float
    best_expected: float
    loss: float
    luck: float
    exact: bool
    grade: grading.Grade
    comment: str
    why_best: str | None
    why_impossible: str | None
    luck_comment: str | None
    codes: tuple[str, ...]
    probe: bool = False
    known: Notebook | None = None
    overlooked: Step | None = None
    slip: str | None = None
    point: Lesson | None = None
    reasoning: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Review:
    """For a won game, `len(turns) == par + loss - luck`. The summary's lines read as that sum.

    Perfect play has the `pool` that the player had: any legal guess, or on hard any that fits.
    `skill` is from 0 to 100, or None for a game that was given up. `turning_point` is a row, from 1.
    `lesson` is the one thing to take from the game, if it had a guess.
    """

    rules: str
    difficulty: Difficulty
    secret: str
    won: bool
    par: float
    loss: float
    luck: float
    exact: bool
    summary: str
    turns: tuple[ReviewTurn, ...]
    summary_lines: tuple[str, ...] = ()
    pool: Pool = "any"
    skill: int | None = None
    luck_word: str = ""
    coach_guesses: tuple[str, ...] = ()
    turning_point: int | None = None
    turning_comment: str = ""
    lesson: Lesson | None = None


def replay(secret: str, guesses: Iterable[str], rules: Rules | str, difficulty: Difficulty, hard: bool) -> GameState:
    """The game to review. It may be longer than the rules allow, as on a real board."""
    game = GameState.start(rules, secret, difficulty, hard)
    clues: list[Clue] = []
    for row, text in enumerate(guesses, 1):
        if clues and clues[-1].wins:
            raise PegwiseError("game-over", _("Guess {row} won the game, so no guess can follow it.", row=row - 1))
        try:
            clues.append(game.clue_for(text, clues))
        except PegwiseError as error:
            raise PegwiseError(error.kind, _("Guess {row}: {fault}", row=row, fault=error.detail)) from None
    return replace(game, clues=tuple(clues))


def review_game(
    game: GameState, player: grading.Player = "you", most_scores: int = UNLIMITED, colours: list[str] | None = None
) -> Review:
    start = Position.start(Setup.parse(game.rules, game.difficulty, "fitting" if game.hard else "any"))
    moves = moves_of(start, game.clues, most_scores)
    value, costs = weigh_game(start, moves)
    best_split = cache(split_of)
    telling: dict[int, Clue] = {}
    reviewed: dict[Move, ReviewTurn] = {}
    first_rows: dict[str, int] = {}
    for row, move in enumerate(moves, 1):
        first_rows.setdefault(move.clue.guess, row)
        if move not in reviewed:
            cost = costs[move]
            reviewed[move] = _review_turn(game, move, cost, best_split(move.before, cost.best_guess), telling)
        if move.after is not move.before:
            telling[row] = move.clue
    turns = tuple(reviewed[move] for move in moves)
    exploring = list(explorations(turn.guess for turn in turns))
    slips = list(map(_is_slip, turns, exploring))
    palette = Palette.of(game.rules, colours)
    seen = list(look_back(palette, turns, slips))
    sure_row = next((row for row, turn in enumerate(turns, 1) if turn.before == 1), None)
    judged = [
        Judged(
            game.rules,
            game.clues,
            row,
            turn.before,
            turn.after,
            turn.grade,
            describe_split(turn.guess, move.groups),
            best_split(move.before, turn.best_guess),
            hindsight.oversight,
            row == sure_row,
            exploring[row - 1],
            first_rows[turn.guess],
        )
        for row, (move, turn, hindsight) in enumerate(zip(moves, turns, seen, strict=True), 1)
    ]
    points = [point_of(row) for row in judged]
    turns = tuple(map(partial(_with_hindsight, palette), turns, seen, points))
    coach_guesses = verdict.coach_guesses(start, value.guess, game.secret)
    won = game.status == "won"
    par = value.total / game.rules.codes
    lesson = lesson_of(judged, points, [turn.loss for turn in turns], len(coach_guesses), par)
    loss = sum(turn.loss for turn in turns)
    luck = sum(turn.luck for turn in turns)
    exact = value.proved and all(turn.exact for turn in turns)
    lines = grading.summarise(player, len(turns), won, par, loss, luck)
    figures = (won, par, loss, luck, exact, " ".join(lines))
    is_played_out = won or len(turns) >= (game.max_guesses or UNLIMITED)
    at_a_glance = (
        verdict.skill_of(par, loss) if is_played_out else None,
        verdict.luck_word(luck),
        coach_guesses,
        *verdict.turning_point([turn.loss for turn in turns], [turn.luck for turn in turns]),
        lesson and _with_text(palette, lesson),
    )
    return Review(game.rules.name, game.difficulty, game.secret, *figures, turns, lines, start.setup.pool, *at_a_glance)


def _is_slip(turn: ReviewTurn, explores: bool) -> bool:
    is_on_purpose = explores and turn.grade != "wasted"
    return not (turn.possible or turn.probe or is_on_purpose)


def _with_text(palette: Palette, lesson: Lesson) -> Lesson:
    return replace(lesson, text=spelled(palette, lesson.parts))


def _with_hindsight(palette: Palette, turn: ReviewTurn, hindsight: Hindsight, point: Lesson) -> ReviewTurn:
    known, oversight = hindsight
    turn = replace(turn, rules=palette.rules, known=known, point=_with_text(palette, point))
    if not oversight:
        return turn
    fact, steps = oversight
    slip = slip_words(palette, turn.guess, fact)
    return replace(turn, rules=palette.rules, overlooked=steps[-1], slip=slip, reasoning=steps)


def _review_turn(game: GameState, move: Move, cost: Cost, best: Split, earlier: dict[int, Clue]) -> ReviewTurn:
    rules = game.rules
    clue = move.clue
    guess = move.clue.guess
    split = describe_split(guess, move.groups)
    loss = cost.expected - cost.best_expected
    luck = cost.expected - 1 - cost.remaining
    grade = grading.grade_of(loss, split)
    row = next((row for row, old in earlier.items() if not old.fits(guess)), None)
    return ReviewTurn(
        guess,
        clue.black,
        clue.white,
        len(move.before),
        len(move.after),
        clue.marks,
        rules=rules,
        ruled_out=len(move.before) - len(move.after),
        possible=split.possible,
        contradicts=row,
        pins=match_pegs(game.secret, guess).pins,
        best_guess=cost.best_guess,
        expected=cost.expected,
        best_expected=cost.best_expected,
        loss=loss,
        luck=luck,
        exact=cost.exact,
        grade=grade,
        comment=grading.comment_on(grade, loss, cost.exact, split),
        why_best=grading.why_best(best, split) if loss > 0 else None,
        why_impossible=None if split.possible else grading.why_impossible(rules, guess, row, earlier.get(row or 0)),
        luck_comment=grading.comment_on_luck(luck, clue.wins),
        codes=() if clue.wins else few_codes(move.after),
        probe=not split.possible and grade in grading.SOUND_GRADES,
    )


@check_arguments
def review(
    secret: str,
    guesses: Iterable[str],
    rules: Rules | str = DEFAULT_RULES,
    difficulty: Difficulty = "normal",
    hard: bool = False,
) -> Review:
    """Compare each guess with perfect play, within a fixed budget. Raises PegwiseError for bad input."""
    return review_game(replay(secret, guesses, rules, difficulty, hard))
