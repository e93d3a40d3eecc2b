"""The routes that search."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from pegwise.coach.helper import Question, Suggestion, answer_question
from pegwise.coach.reviewing import Review, replay, review_game
from pegwise.coach.transcripts import Transcript, parse_transcript
from pegwise.game.errors import PegwiseError
from pegwise.game.scoring import Clue
from pegwise.web.schemas import ReviewBody, SuggestBody, TranscriptBody
from pegwise.web.site import Site

# A few seconds of one core.
SUGGESTION_WORK = 240_000_000
_MOST_ROWS_TIMES_CODES = 400_000_000


def _question(body: SuggestBody) -> Question:
    if body.turns is not None and body.text is not None:
        raise PegwiseError("request-invalid", "Give the game as turns or as text, not both.")
    rows = [Clue(t.guess, t.black, t.white, tuple(t.marks) if t.marks else None) for t in body.turns or ()]
    question = Question.parse(body.text or rows, body.rules, body.strategy, body.colours, body.compare, body.secret)
    too_long = len(question.reading.clues) * question.rules.codes > _MOST_ROWS_TIMES_CODES
    if question.strategy == "optimal" or too_long:
        command = f"pegwise suggest --rules {question.rules} --strategy {question.strategy}"
        cause = "This game is too long for the site" if too_long else "A proof has no time limit, so the site runs none"
        raise PegwiseError("too-large", f"{cause}. Run: {command}")
    return question


def add_coach_routes(router: APIRouter, site: Site) -> None:
    @router.post("/suggest")
    async def suggest(body: SuggestBody) -> Suggestion:
        """The next guess after these turns, or the suspect rows when no code fits."""
        question = await run_in_threadpool(_question, body)
        return await site.searches.run(answer_question, question, SUGGESTION_WORK)

    @router.post("/transcript")
    async def transcript(body: TranscriptBody) -> Transcript:
        """How a typed or saved game is read."""
        return await run_in_threadpool(parse_transcript, body.text, body.rules, body.colours)

    @router.post("/review")
    async def review(body: ReviewBody) -> Review:
        """Compare each guess of a game with perfect play."""
        game = replay(body.secret, body.guesses, body.rules, body.difficulty)
        return await site.searches.run(review_game, game)
