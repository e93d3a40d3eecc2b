"""The frame, and the compiler's checks and deadline."""

import subprocess
import sys

import numpy as np
import pytest

from pegwise import PegwiseError, Rules
from pegwise.solver.native import cache, machine
from pegwise.solver.native.frames import Pick, frame_of, rows_of
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup
from tests.support import plain
from tests.support.servers import pegwise


def a_pick(**changes):
    position = Position.start(Setup(Rules()))
    scratch = position.scratch(np.zeros(1, np.uint8), 1)
    return Pick(position.tables, scratch, position.candidates, 7, np.zeros((5, 9), np.int64), True, 0, 1)._replace(
        **changes
    )


def test_each_field_has_its_row():
    rows = dict(zip(rows_of(Pick), frame_of(a_pick()).tolist(), strict=True))
    assert (rows["depth"], rows["tables.pegs"], rows["codes"][1], rows["weights"][1:]) == (
        [7, 0, 0],
        [4, 0, 0],
        1296,
        [5, 9],
    )


@pytest.mark.parametrize("weights", [np.zeros((5, 9), np.int32), np.zeros(45, np.int64), np.zeros((9, 5), np.int64).T])
def test_an_array_that_a_kernel_would_misread_is_refused(weights):
    with pytest.raises(TypeError, match="weights"):
        frame_of(a_pick(weights=weights))


def compiling_with(script, monkeypatch, folder):
    """Returns the refusal. Nothing may be cached."""
    monkeypatch.setattr(cache, "cache_folder", lambda: folder)
    monkeypatch.setattr(machine, "_engines", [])
    monkeypatch.setattr(machine, "_COMPILER", ["-c", script])
    with pytest.raises(PegwiseError, match=r"^The solver could not be compiled") as refusal:
        machine.warm_up()
    assert list(folder.iterdir()) == []
    return refusal.value.detail


def test_a_compile_that_hangs_is_stopped_with_a_message(monkeypatch, tmp_path):
    monkeypatch.setattr(machine, "SECONDS_TO_COMPILE", 0.6)
    assert "stopped after 0.01 minutes" in compiling_with("import os; os.read(0, 1)", monkeypatch, tmp_path)


def test_machine_code_that_gives_a_wrong_answer_is_not_cached(monkeypatch, tmp_path):
    """The real check runs on the real kernels, against a total that is one off."""
    machine.warm_up()
    script = """from pegwise.solver.kernels import compiler
from pegwise.solver.native import cache, machine
compiler.object_code = lambda: cache.read_cached(machine.this_processor()[1])
compiler.KNOWN_TOTALS += (("4x6", "knuth", "codes", 5802),)
compiler.main()"""
    assert compiling_with(script, monkeypatch, tmp_path).endswith("answers: knuth on 4x6 totals 5801, not 5802.")


def test_numbas_libraries_are_loaded_before_a_thread_reads_the_input():
    script = """import sys, threading
from pegwise.solver.kernels import compiler
threading.Thread.start = lambda thread: sys.exit(0 if "numba.np.arraymath" in sys.modules else 1)
assert "numba.np.arraymath" not in sys.modules
compiler.main()"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.slow
def test_portable_kernels_give_the_same_tree(tmp_path):
    env = {"PEGWISE_PORTABLE_KERNELS": "1", "PEGWISE_CACHE_DIR": str(tmp_path)}
    assert (
        f'"total": {plain.REFERENCE["knuth"]["5x8"]["total"]}'
        in pegwise("strategy", "--rules", "5x8", "--json", env=env).stdout
    )
    assert [path.name for path in tmp_path.glob("*/*")] not in ([], [machine.this_processor()[1]])
