"""The errors of the reader, which name a line and a cause."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pegwise.errors import PegwiseError
from pegwise.game.rules import Rules
from pegwise.words import _


class UnclearError(PegwiseError):
    """Each of the `options` would settle it. `asks` is False if the only one that works may be taken unasked."""

    def __init__(self, fault: str, options: Sequence[str], line: int | None = None, asks: bool = False) -> None:
        super().__init__("transcript-invalid", fault, line)
        self.options = options
        self.asks = asks


def refuse(rules: Rules, fault: str, **values: object) -> PegwiseError:
    """The `fault` may show an `{example}` of a reply, in the words of these rules."""
    return PegwiseError("reply-invalid", _(fault, example=rules.kind.describe_reply(1, 0), **values))


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Puts this line's number on an error that has none."""
    try:
        yield
    except UnclearError as error:
        raise UnclearError(error.fault, error.options, error.line or number, error.asks) from None
    except PegwiseError as error:
        raise PegwiseError("transcript-invalid", error.fault, error.line or number) from None
