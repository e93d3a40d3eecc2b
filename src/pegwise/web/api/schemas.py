"""The bodies of the API's requests and answers."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from pegwise.coach.grading import Player
from pegwise.coach.puzzling import DEFAULT_LEVEL
from pegwise.game.daily import FIRST_DAY, next_midnight
from pegwise.game.kinds import Difficulty
from pegwise.game.notebook import Notebook
from pegwise.game.rules import DEFAULT_RULES
from pegwise.game.scoring import Mark
from pegwise.game.state import Status
from pegwise.solver.positions.setups import DEFAULT_POOL
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY
from pegwise.space.turns import Turn
from pegwise.web.runtime.bodies import MAX_ROWS, Body, Code, Guesses, at_most

# Far more than any board has, so that one too many still gets a sentence for a player.
_MOST_PER_BOARD = 32
ColourList = Annotated[list[Annotated[str, Field(max_length=200)]], at_most(_MOST_PER_BOARD)]
Colours = ColourList | Annotated[str, Field(max_length=1000)]


class NewGameBody(Body):
    rules: str = DEFAULT_RULES
    daily: str | None = None
    secret: str | None = None


class PlayBody(Body):
    token: str
    guesses: Guesses = []  # noqa: RUF012 - pydantic copies a default
    resign: bool = False
    hard: bool = False
    difficulty: Difficulty = "normal"


class ScoreBody(Body):
    rules: str = DEFAULT_RULES
    secret: Code
    guess: Code


class TurnBody(Body):
    guess: Code
    black: int = Field(ge=0, le=99)
    white: int = Field(ge=0, le=99)
    marks: Annotated[list[Mark], at_most(_MOST_PER_BOARD)] | None = None


class ExplainBody(Body):
    rules: str = DEFAULT_RULES
    turns: Annotated[list[TurnBody], at_most(MAX_ROWS)] | None = None
    text: str | None = None
    colours: Colours | None = None
    notation: str | None = None


class SuggestBody(ExplainBody):
    strategy: str = DEFAULT_STRATEGY
    pool: str = DEFAULT_POOL
    compare: str | None = None
    secret: str | None = None


class PuzzleBody(Body):
    rules: str = DEFAULT_RULES
    level: int = DEFAULT_LEVEL
    seed: int | None = None


class TranscriptBody(Body):
    rules: str = DEFAULT_RULES
    text: str
    colours: Colours | None = None
    notation: str | None = None


class ReviewBody(Body):
    rules: str = DEFAULT_RULES
    secret: Code
    guesses: Guesses
    difficulty: Difficulty = "normal"
    hard: bool = False
    player: Player = "you"
    colours: ColourList | None = None


@dataclass(frozen=True)
class Today:
    date: datetime.date
    next_at: datetime.datetime
    now: datetime.datetime
    number: int

    @classmethod
    def at(cls, now: datetime.datetime) -> "Today":
        now = now.astimezone(datetime.UTC)
        return cls(now.date(), next_midnight(now.date()), now, (now.date() - FIRST_DAY).days + 1)


@dataclass(frozen=True)
class NewGame:
    token: str
    rules: str
    date: datetime.date | None


@dataclass(frozen=True)
class GameView:
    rules: str
    date: datetime.date | None
    status: Status
    max_guesses: int | None
    candidates: int
    secret: str | None
    notebook: Notebook
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Hint:
    guess: str
