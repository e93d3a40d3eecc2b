"""The kernels that Python calls, as C functions in an object file that needs nothing of Numba.

Run as a program, this writes that file to standard output, and stops if its input is closed.

Each takes a *frame* with one row for every argument, and for every field of one that is a tuple:
a number, or an array's address, length and width. The results replace the first row.
"""

import os
import re
import signal
import sys
import threading
from typing import Any, cast

import numba
import numpy as np
from llvmlite import binding

from pegwise.solver.kernels.greedy import grow, pick
from pegwise.solver.kernels.jit import INLINED, as_pointer, reading
from pegwise.solver.kernels.optimal import search
from pegwise.solver.native.machine import this_processor
from pegwise.solver.native.tables import Memory, Scratch, Tables, Words

_TABLES = 0
_SCRATCH = _TABLES + len(Tables._fields)
_REST = _SCRATCH + len(Scratch._fields)
_MOST_ROWS = 64


@reading
def _array(frame: Words, row: int, kind: Any) -> Any:
    return numba.carray(as_pointer(frame[row, 0]), frame[row, 1], kind)


@reading
def _table(frame: Words, row: int, kind: Any) -> Any:
    return numba.carray(as_pointer(frame[row, 0]), (frame[row, 1], frame[row, 2]), kind)


@reading
def _tables(frame: Words) -> Tables:
    return Tables(
        spots=_array(frame, 0, np.int64),
        tallies=_array(frame, 1, np.int64),
        members=_array(frame, 2, np.uint32),
        starts=_array(frame, 3, np.uint32),
        families=_array(frame, 4, np.int64),
        orders=_table(frame, 5, np.uint8),
        pegs=frame[6, 0],
        symbols=frame[7, 0],
        fixed=frame[8, 0],
        repeats=frame[9, 0] != 0,
        easy=frame[10, 0] != 0,
        probes_must_fit=frame[11, 0] != 0,
    )


@reading
def _scratch(frame: Words) -> Scratch:
    return Scratch(
        slices=_array(frame, 0, np.int64),
        totals=_array(frame, 1, np.int64),
        cells=_array(frame, 2, np.int64),
        replies=_array(frame, 3, np.uint16),
        batch=_array(frame, 4, np.uint32),
        scores=_array(frame, 5, np.int64),
        bounds=_array(frame, 6, np.int64),
        played=_array(frame, 7, np.int64),
        turns=_array(frame, 8, np.uint32),
        renamings=_table(frame, 9, np.uint8),
        work=_array(frame, 10, np.int64),
        stop=_array(frame, 11, np.uint8),
    )


@reading
def _unpack(address: Any) -> tuple[Words, Tables, Scratch, Words]:
    frame = numba.carray(address, (_MOST_ROWS, 3))
    return frame[0], _tables(frame[_TABLES:]), _scratch(frame[_SCRATCH:]), frame[_REST:]


def _pick(address: Any) -> None:
    results, tables, scratch, rest = _unpack(address)
    codes, depth, weights = _array(rest, 0, np.uint32), rest[1, 0], _table(rest, 2, np.int64)
    results[0], results[1] = pick(tables, scratch, codes, depth, weights, rest[3, 0] != 0, rest[4, 0], rest[5, 0])


def _grow(address: Any) -> None:
    results, tables, scratch, rest = _unpack(address)
    codes, depth, weights = _array(rest, 0, np.uint32), rest[1, 0], _table(rest, 2, np.int64)
    pending, nodes = _table(rest, 4, np.int64), _table(rest, 5, np.int64)
    results[0], results[1] = grow(tables, scratch, codes, depth, weights, rest[3, 0] != 0, pending, nodes)


def _search(address: Any) -> None:
    results, tables, scratch, rest = _unpack(address)
    memory = Memory(_array(rest, 0, np.uint32), _array(rest, 1, np.uint32), _table(rest, 2, np.int64), rest[3, 0])
    codes, depth, limit = _array(rest, 4, np.uint32), rest[5, 0], rest[6, 0]
    stack, groups, heap = _array(rest, 7, np.uint32), _table(rest, 8, np.int64), _table(rest, 9, np.int64)
    results[0], results[1] = search(tables, scratch, memory, codes, depth, limit, stack, groups, heap)


_ENTRIES = {"pegwise_pick": _pick, "pegwise_grow": _grow, "pegwise_search": _search}


def object_code() -> bytes:
    """An object file with every entry and all that it calls, optimised for this processor."""
    target, module = this_processor()[0], None
    for name, entry in _ENTRIES.items():
        compiled = numba.cfunc(numba.void(numba.types.CPointer(numba.int64)))(entry)
        part = binding.parse_assembly(_marked_for_inlining(compiled.inspect_llvm()))
        part.get_function(compiled.native_name).name = name
        if module:
            module.link_in(part)
        module = module or part
    assert module
    module.link_in(binding.parse_assembly(_stand_ins(module)))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in _ENTRIES:
            value.linkage = "internal"
    passes = binding.create_pass_builder(target, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return cast(bytes, target.emit_object(module))


def _marked_for_inlining(assembly: str) -> str:
    """In the text, since llvmlite 0.45 puts an attribute on a function's result instead."""
    # A mangled name holds each part of the Python name after its length.
    names = "|".join(f"{len(name)}{name}" for name in sorted(INLINED))
    return re.sub(rf"^(define [^@]*@[^(]*(?:{names}).*) \{{$", r"\1 alwaysinline {", assembly, flags=re.MULTILINE)


def _stand_ins(module: Any) -> str:
    """Definitions for what Numba would call to report an exception. Kernels raise none."""
    functions = [value.name for value in module.functions if value.is_declaration and "llvm." not in value.name]
    variables = [value.name for value in module.global_variables if value.is_declaration]
    return "\n".join(
        [
            "declare void @llvm.trap()",
            *(f'define void @"{name}"() {{ call void @llvm.trap() unreachable }}' for name in functions),
            *(f'@"{name}" = global i64 0' for name in variables),
        ]
    )


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
    sys.stdout.buffer.write(object_code())
