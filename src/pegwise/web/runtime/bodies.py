"""What requests and letters are built from: strict types, and a limit on each list."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

MAX_GUESSES = 5040
MAX_ROWS = 500


def at_most(items: int) -> Any:
    """For a list. Its check ends at the first bad item, since describing thousands would hold up every guess."""
    return Field(max_length=items, fail_fast=True)


Code = Annotated[str, Field(examples=["1122"])]
Guesses = Annotated[list[Code], at_most(MAX_GUESSES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)
