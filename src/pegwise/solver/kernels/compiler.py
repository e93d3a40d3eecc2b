"""The program that compiles the kernels. It writes an object file that has passed its checks to standard output."""

import os
import signal
import sys
import threading

import numba

from pegwise.solver.kernels.entries import object_code
from pegwise.solver.native.machine import load
from pegwise.solver.positions.setups import Pool
from pegwise.solver.strategies.shipped import build_tree

# Rules, strategy, pool and total. Between them they run every kernel.
KNOWN_TOTALS: tuple[tuple[str, str, Pool, int], ...] = (
    ("4x6", "knuth", "codes", 5801),
    ("4x6", "most-parts", "codes", 5668),
    ("4x6", "knuth", "fitting", 5828),
    ("4x6-unique", "optimal", "any", 1435),
)


def load_libraries() -> None:
    """Numba loads some only at its first compile, SciPy's among them.

    On Windows, loading one may hang while another thread reads a pipe on standard input (numpy/numpy#24290).
    """
    numba.njit(lambda: 0)()


def _end_when_input_closes() -> None:
    os.read(0, 1)
    os._exit(1)


def wrong_totals() -> list[str]:
    found = ((known, build_tree(*known[:2], pool=known[2]).total) for known in KNOWN_TOTALS)
    return [f"{known[1]} on {known[0]} totals {total}, not {known[3]}" for known, total in found if total != known[3]]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    load_libraries()
    threading.Thread(target=_end_when_input_closes, daemon=True).start()
    code = object_code()
    load(code)
    if wrong := wrong_totals():
        sys.exit(f"The compiled solver gives wrong answers: {'; '.join(wrong)}.")
    sys.stdout.buffer.write(code)


if __name__ == "__main__":
    main()
