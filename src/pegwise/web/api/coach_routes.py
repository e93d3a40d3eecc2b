"""The routes that read texts or search. All their work is done in other processes."""

from dataclasses import dataclass

from fastapi import APIRouter

from pegwise.coach.drafts import Draft, draft_transcript
from pegwise.coach.explaining import Explanation, explain_reading
from pegwise.coach.helper import Question, Suggestion, answer_question
from pegwise.coach.puzzling import Puzzle, make_puzzle, random_seed
from pegwise.coach.reviewing import Review, replay, review_game
from pegwise.coach.transcripts import Transcript, read_game
from pegwise.errors import PegwiseError
from pegwise.game.notation.palette import Palette
from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.solver.positions.setups import Setup
from pegwise.solver.strategies.methods import Strategy
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY, STRATEGIES, parse_strategy
from pegwise.transcripts.offers import Offer, offers_beside, read_transcript
from pegwise.transcripts.reading import Reading
from pegwise.web.api.schemas import ExplainBody, PuzzleBody, ReviewBody, SuggestBody, TranscriptBody
from pegwise.web.api.sizes import length_of_puzzle, length_of_reading, length_of_review, length_of_suggestion
from pegwise.web.runtime.recent import RecentAnswers
from pegwise.web.site import Site
from pegwise.words import _

# A few seconds of one core.
SUGGESTION_WORK = 240_000_000
_MOST_ROWS_TIMES_CODES = 400_000_000
# Pairs of a guess and a candidate. Only thousands of guesses that rule nothing out of many codes come near it.
_REVIEW_SCORES = 60_000_000
_KEPT_ANSWERS = 128


@dataclass(frozen=True)
class Pasted(Transcript):
    """`readings` has others that the text hints at."""

    readings: list[Offer]


def _game_in(body: ExplainBody) -> str | list[Clue]:
    if body.turns is not None and body.text is not None:
        raise PegwiseError("request-invalid", "Give the game as turns or as text, not both.")
    return body.text or [Clue(t.guess, t.black, t.white, tuple(t.marks) if t.marks else None) for t in body.turns or ()]


def _explanation(body: ExplainBody) -> Explanation:
    palette = Palette.of(Rules.parse(body.rules), body.colours)
    reading = read_game(palette, _game_in(body), body.notation)
    _check_length(Setup(palette.rules), reading, STRATEGIES[DEFAULT_STRATEGY])
    return explain_reading(palette, reading)


def _suggestion(body: SuggestBody) -> Suggestion:
    question = Question.parse(
        _game_in(body), body.rules, body.strategy, body.colours, body.compare, body.secret, body.pool, body.notation
    )
    if not question.strategy.is_bounded:
        raise question.strategy.too_large(_("A proof has no time limit, so the site runs none."), question.setup)
    _check_length(question.setup, question.reading, question.strategy)
    return answer_question(question, SUGGESTION_WORK)


def _transcript(body: TranscriptBody) -> Pasted:
    palette = Palette.of(Rules.parse(body.rules), body.colours)
    reading = read_transcript(palette, body.text, body.notation)
    _check_length(Setup(palette.rules), reading, STRATEGIES[DEFAULT_STRATEGY])
    others = offers_beside(palette, body.text, body.notation, reading)
    return Pasted(**vars(Transcript.of(palette.rules, reading)), readings=others)


def _draft(body: TranscriptBody) -> Draft:
    return draft_transcript(body.text, body.rules, body.colours, notation=body.notation)


def _review(body: ReviewBody) -> Review:
    game = replay(body.secret, body.guesses, body.rules, body.difficulty, body.hard)
    return review_game(game, body.player, _REVIEW_SCORES, body.colours)


def _check_length(setup: Setup, reading: Reading, strategy: Strategy) -> None:
    if len(reading.clues) * setup.pattern.count > _MOST_ROWS_TIMES_CODES:
        raise strategy.too_large(_("This game is too long for the site."), setup)


def _is_an_opening(body: SuggestBody) -> bool:
    """Whether it holds nothing of the player's own."""
    is_plain = all(own is None for own in (body.colours, body.notation, body.compare, body.secret))
    return is_plain and not _game_in(body)


def add_coach_routes(router: APIRouter, site: Site) -> None:
    openings = RecentAnswers[Suggestion](_KEPT_ANSWERS)
    puzzles = RecentAnswers[Puzzle](_KEPT_ANSWERS)

    @router.post("/api/v1/suggest")
    async def suggest(body: SuggestBody) -> Suggestion:
        """The next guess after these turns, or the suspect rows when no code fits."""
        length = length_of_suggestion(body)

        async def find() -> Suggestion:
            return await site.searches.run(length, _suggestion, body)

        if not _is_an_opening(body):
            return await find()
        return await openings.answer((Rules.parse(body.rules), parse_strategy(body.strategy).name, body.pool), find)

    @router.post("/api/v1/transcript")
    async def transcript(body: TranscriptBody) -> Pasted:
        """How a typed or saved game is read."""
        return await site.readers.run(length_of_reading(body), _transcript, body)

    @router.post("/api/v1/transcript/draft")
    async def draft(body: TranscriptBody) -> Draft:
        """The likely guesses of any text, each with its reply if that is certain."""
        return await site.readers.run(length_of_reading(body), _draft, body)

    @router.post("/api/v1/explain")
    async def explain(body: ExplainBody) -> Explanation:
        """All that these turns make certain, step by step, or why no code fits."""
        return await site.readers.run(length_of_reading(body), _explanation, body)

    @router.post("/api/v1/puzzles")
    async def puzzle(body: PuzzleBody) -> Puzzle:
        """Rows that only one code fits, with a worked solution."""
        # Drawn here, so that the other process's answer depends on its job alone.
        seed = random_seed() if body.seed is None else body.seed

        async def make() -> Puzzle:
            return await site.readers.run(length_of_puzzle(body), make_puzzle, body.rules, body.level, seed)

        if body.seed is None:
            return await make()
        return await puzzles.answer((Rules.parse(body.rules), body.level, seed), make)

    @router.post("/api/v1/review")
    async def review(body: ReviewBody) -> Review:
        """Compare each guess of a game with perfect play."""
        return await site.searches.run(length_of_review(body), _review, body)
