"""What the telling of one argument gives."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pegwise.reasoner.atoms import Atoms
from pegwise.reasoner.findings import Finding
from pegwise.reasoner.wording.phrases import Phrases


class Argument(NamedTuple):
    """Its `sentences` rest on the `lit` atoms. A `conclusion` is a clause that says the facts more briefly."""

    sentences: Sequence[str | None]
    lit: Atoms = 0
    conclusion: str | None = None


Telling = Callable[[Phrases, Finding], Argument]
