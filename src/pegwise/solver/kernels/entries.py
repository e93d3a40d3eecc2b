"""The kernels that Python calls, as C functions in an object file that needs nothing of Numba."""

import re
from typing import Any, cast

import numba
import numpy as np
from llvmlite import binding

from pegwise.solver.kernels.greedy import grow, pick
from pegwise.solver.kernels.jit import INLINED, as_pointer, reading
from pegwise.solver.kernels.optimal import search
from pegwise.solver.native.frames import Grow, Pick, Search, fields_of, rows_of, symbol_of
from pegwise.solver.native.machine import this_processor
from pegwise.solver.native.tables import Array, Memory, Scratch, Tables, Words

_KERNELS = {Pick: pick, Grow: grow, Search: search}


@reading
def _array(frame: Words, row: int, dtype: Any) -> Any:
    return numba.carray(as_pointer(frame[row, 0]), frame[row, 1], dtype)


@reading
def _table(frame: Words, row: int, dtype: Any) -> Any:
    return numba.carray(as_pointer(frame[row, 0]), (frame[row, 1], frame[row, 2]), dtype)


def _arguments(shape: type, paths: list[str], above: str = "") -> str:
    """Source text that reads each field from its row, such as `spots=_array(frame, 0, np.int64), pegs=frame[6, 0]`."""

    def read(path: str, kind: Any) -> str:
        if path not in paths:
            return f"{kind.__name__}({_arguments(kind, paths, f'{path}.')})"
        row = paths.index(path)
        if isinstance(kind, Array):
            return f"{'_array' if kind.dimensions == 1 else '_table'}(frame, {row}, np.{kind.dtype.__name__})"
        return f"frame[{row}, 0] != 0" if kind is bool else f"frame[{row}, 0]"

    return ", ".join(f"{name}={read(above + name, kind)}" for name, kind in fields_of(shape).items())


def _entry(call: type) -> Any:
    """Numba cannot loop over a tuple's fields, so the function that unpacks a frame is written out for it."""
    paths = list(rows_of(call))
    source = f"""def entry(address):
        frame = numba.carray(address, ({len(paths)}, 3))
        frame[0, 0], frame[0, 1] = kernel({_arguments(call, paths)})"""
    scope = {"kernel": _KERNELS[call], "numba": numba, "np": np, "_array": _array, "_table": _table}
    scope |= {"__name__": __name__} | {shape.__name__: shape for shape in (Tables, Scratch, Memory)}
    exec(source, scope)
    return numba.cfunc(numba.void(numba.types.CPointer(numba.int64)))(scope["entry"])


def object_code() -> bytes:
    """An object file with every entry and all that it calls, optimised for this processor."""
    module, *others = map(_module_of, _KERNELS)
    for other in others:
        module.link_in(other)
    module.link_in(binding.parse_assembly(_stand_ins(module)))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in map(symbol_of, _KERNELS):
            value.linkage = "internal"
    target = this_processor()[0]
    passes = binding.create_pass_builder(target, binding.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return cast(bytes, target.emit_object(module))


def _module_of(call: type) -> Any:
    compiled = _entry(call)
    module = binding.parse_assembly(_marked_for_inlining(compiled.inspect_llvm()))
    module.get_function(compiled.native_name).name = symbol_of(call)
    return module


def _marked_for_inlining(assembly: str) -> str:
    """In the text, since llvmlite 0.45 puts an attribute on a function's result instead."""
    # A mangled name holds each part of the Python name after its length.
    names = "|".join(f"{len(name)}{name}" for name in sorted(INLINED))
    definition = rf"^(define [^@]*@[^(]*(?:{names}).*) \{{$"
    marked, count = re.subn(definition, r"\1 alwaysinline {", assembly, flags=re.MULTILINE)
    if not count:
        raise RuntimeError("LLVM's text has changed, so no function could be marked for inlining.")
    return marked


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
