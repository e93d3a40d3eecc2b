"""A strategy from the command line: a name, or a user's function as `FILE.py:NAME`."""

import runpy
import sys
from pathlib import Path

import click

from pegwise.errors import PegwiseError
from pegwise.solver.strategies.custom import custom_strategy, what_happened
from pegwise.solver.strategies.methods import Strategy
from pegwise.solver.strategies.shipped import DEFAULT_STRATEGY, STRATEGIES, parse_strategy

strategy_option = click.option(
    "--strategy", default=DEFAULT_STRATEGY, help=f"One of {', '.join(STRATEGIES)}, or FILE.py:NAME."
)


def load_strategy(text: str) -> Strategy:
    """Runs the file, if one is named. Raises PegwiseError."""
    file, _, name = text.rpartition(":")
    if text.lower().endswith(".py"):
        raise PegwiseError("strategy-invalid", f"Name the function too, as in {text}:NAME.")
    if not file.lower().endswith(".py"):
        return parse_strategy(text)
    sys.path.append(str(Path(file).absolute().parent))  # For the modules beside it.
    try:
        function = runpy.run_path(file).get(name)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if isinstance(error, OSError) and error.filename:
            raise PegwiseError("strategy-invalid", f"Cannot read {error.filename}: {error.strerror}.") from None
        raise PegwiseError("strategy-invalid", f"{file} {what_happened(error)}.") from None
    if not callable(function):
        raise PegwiseError("strategy-invalid", f"{file} has no function named {name}.")
    # Only the command may end the process, and choose its status.
    return custom_strategy(function, name, faults=BaseException)
