"""Telling the user about a wait before it starts, and while it lasts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pegwise.cli.output import err
from pegwise.solver.native.machine import is_compiled, warm_up
from pegwise.solver.strategies.forecast import in_words
from pegwise.solver.strategies.methods import Strategy

_WORTH_A_WARNING = 60


def warn_if_long(seconds: float) -> None:
    if seconds > _WORTH_A_WARNING:
        err.print(f"Warning: this may take roughly {in_words(seconds)}. Ctrl-C stops it.")


def load_solver(*strategies: Strategy) -> None:
    """For these strategies, or with none for a review."""
    if strategies and not any(strategy.runs_kernels for strategy in strategies):
        return
    if err.is_terminal and not is_compiled():
        err.print("Warming up: the solver is compiled once, which takes about half a minute.")
    warm_up()


@contextmanager
def progress_bar(secrets: int) -> Iterator[Callable[[int], None] | None]:
    """Gives what to tell of the secrets done, if there is a terminal to show it."""
    if not err.is_terminal:
        yield None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    # The first secrets take far longer than the rest, so the bar's own guess at the time left would be wild.
    columns = ("Playing every secret", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=err, transient=True) as bar:
        yield partial(bar.advance, bar.add_task("", total=secrets))
