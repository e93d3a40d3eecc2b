"""The plain values of a rule set. A kind reads them, and `Rules` adds the checks and the questions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RuleFields:
    """Tokens store the switches in this order, so a new one goes last and is off by default."""

    pegs: int = 4
    colours: int = 6
    repeats: bool = True
    blanks: bool = False
    digits: bool = False
    no_leading_zero: bool = False
