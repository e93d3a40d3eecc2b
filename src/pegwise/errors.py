"""The one error that bad input raises."""

from typing import Any

from pegwise.words import _


class PegwiseError(ValueError):
    """Bad input. `detail` is a sentence for a player; `kind` is a stable name for a program.

    Of a text, `line` is the line at fault, `fault` the cause alone, and `readings` what an option would make of it.
    """

    def __init__(self, kind: str, detail: str, line: int | None = None) -> None:
        super().__init__(kind, detail, line)
        self.kind = kind
        self.line = line
        self.fault = detail
        self.readings: tuple[Any, ...] = ()
        self.detail = detail if line is None else _("line {line}: {fault}", line=line, fault=detail)

    def __str__(self) -> str:
        return self.detail
