"""Telling the user about a wait before it starts."""

import signal

from pegwise.cli.output import err
from pegwise.solver.forecast import in_words
from pegwise.solver.measures import MEASURES
from pegwise.solver.warmup import must_compile, warm_up

_WORTH_A_WARNING = 60


def warn_if_long(seconds: float) -> None:
    if seconds > _WORTH_A_WARNING:
        err.print(f"Warning: this may take roughly {in_words(seconds)}. Ctrl-C stops it.")


def load_solver(strategy: str) -> None:
    look_ahead = strategy not in MEASURES
    if err.is_terminal and must_compile(look_ahead):
        err.print("Warming up: the solver is compiled once, which takes about half a minute.")
    # The compiler would keep Ctrl-C waiting, or swallow it. Its cache is written whole or not at all.
    previous = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        warm_up(look_ahead)
    finally:
        signal.signal(signal.SIGINT, previous)
