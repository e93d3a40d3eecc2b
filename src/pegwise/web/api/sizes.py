"""What a request's size shows before any of it is read: whether it is too large, and whether its job is short."""

from pegwise.errors import PegwiseError
from pegwise.game.rules import BULLS_AND_COWS, CLASSIC, STANDARD_RULES, Rules
from pegwise.solver.strategies.methods import BestWithinBudget
from pegwise.solver.strategies.shipped import parse_strategy
from pegwise.transcripts.files import count_lines
from pegwise.web.api.schemas import ExplainBody, PuzzleBody, ReviewBody, SuggestBody, TranscriptBody
from pegwise.web.runtime.bodies import MAX_ROWS
from pegwise.web.runtime.searches import Length
from pegwise.words import _, sentences

# Within these, a job takes some tenths of a second at most.
_FEW_ROWS = 60
_FEW_CHARACTERS = 3000
_FEW_CODES = 10_000


def too_many_rows() -> PegwiseError:
    cause = _("The site reads up to {most} rows, or lines of text, and this has more.", most=MAX_ROWS)
    return PegwiseError("too-large", sentences(cause, _("Run: {command}", command="pegwise suggest")))


def length_of_reading(body: ExplainBody | TranscriptBody) -> Length:
    """Raises PegwiseError for a text with too many lines. The schema has already counted any turns."""
    text = body.text or ""
    rows = count_lines(text)
    if rows > MAX_ROWS:
        raise too_many_rows()
    if isinstance(body, ExplainBody):
        rows += len(body.turns or ())
    is_brief = rows <= _FEW_ROWS and len(text) <= _FEW_CHARACTERS
    return _short_if(is_brief and Rules.parse(body.rules).codes <= _FEW_CODES)


def length_of_suggestion(body: SuggestBody) -> Length:
    if length_of_reading(body) == "long":
        return "long"
    looks_ahead = isinstance(parse_strategy(body.strategy), BestWithinBudget)
    return _short_if(not looks_ahead or _looks_ahead_quickly(body.rules))


def length_of_review(body: ReviewBody) -> Length:
    return _short_if(len(body.guesses) <= _FEW_ROWS and _looks_ahead_quickly(body.rules))


def length_of_puzzle(body: PuzzleBody) -> Length:
    return _short_if(Rules.parse(body.rules).codes <= _FEW_CODES)


def _looks_ahead_quickly(name: str) -> bool:
    rules = Rules.parse(name)
    has_a_book = rules in STANDARD_RULES
    return rules.codes <= (BULLS_AND_COWS if has_a_book else CLASSIC).codes


def _short_if(condition: bool) -> Length:
    return "short" if condition else "long"
