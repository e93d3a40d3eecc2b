"""Which pegs earn the pins, for codes as people type them."""

from pegwise.arguments import check_arguments
from pegwise.game.notation.codes import parse_guess, parse_secret
from pegwise.game.rules import DEFAULT_RULES, Rules
from pegwise.game.scoring import Score, match_pegs


@check_arguments
def score(secret: str, guess: str, rules: Rules | str = DEFAULT_RULES) -> Score:
    """The reply that the secret gives to the guess. Raises PegwiseError if either breaks the rules."""
    rules = Rules.parse(rules)
    return match_pegs(parse_secret(rules, secret), parse_guess(rules, guess))
