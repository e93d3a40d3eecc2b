"""What requests and letters are built from: strict types, and a limit on a game's guesses."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

MAX_GUESSES = 5040
Code = Annotated[str, Field(examples=["1122"])]
Guesses = Annotated[list[Code], Field(max_length=MAX_GUESSES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)
