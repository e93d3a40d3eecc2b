"""Loading and calling the kernels' machine code.

Numba compiles the kernels once, in a process of its own, to an object file. Loading that takes
only LLVM, and a small part of the time and memory that Numba's own cache does.
"""

import ctypes
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

import numpy as np

from pegwise.solver.native.cache import read_cached, write_cached

Kernel = Literal["pick", "grow", "search"]

_loading = threading.Lock()


@cache
def this_processor() -> tuple[Any, str]:
    """LLVM's target, and the name of the object file for it."""
    import llvmlite
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell them on every system.
        features = ""
    triple = binding.get_process_triple()
    processor = binding.get_host_cpu_name()
    target = binding.Target.from_triple(triple).create_target_machine(processor, features, opt=3, jit=True)
    made_for = hashlib.sha256(f"{llvmlite.__version__} {triple} {processor} {features}".encode()).hexdigest()[:16]
    return target, f"kernels-{made_for}.o"


def is_compiled() -> bool:
    return read_cached(this_processor()[1]) is not None


def _compile() -> bytes:
    # Numba would optimise each kernel again for each of its callers. `entries` does it once, for all.
    theirs = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = theirs | {"NUMBA_OPT": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", "pegwise.solver.kernels.entries"]
    # The compiler ends when its input closes, so it does not outlive this process.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as compiler:
        assert compiler.stdout
        code = compiler.stdout.read()
        if compiler.wait():
            raise RuntimeError(f"Compiling the solver failed with status {compiler.returncode}.")
    write_cached(this_processor()[1], code)
    return code


@cache
def _engine() -> Any:
    from llvmlite import binding

    target, name = this_processor()
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), target)
    engine.add_object_file(binding.ObjectFileRef.from_data(read_cached(name) or _compile()))
    engine.finalize_object()
    return engine


def warm_up() -> None:
    """Load the kernels, compiling them first if the cache does not hold them whole. They serve every rule set."""
    with _loading:
        _engine()


@cache
def _function(kernel: Kernel) -> Any:
    warm_up()
    return ctypes.CFUNCTYPE(None, ctypes.c_void_p)(_engine().get_function_address(f"pegwise_{kernel}"))


def _rows(arguments: tuple[Any, ...]) -> Iterator[tuple[int, int, int]]:
    for argument in arguments:
        if isinstance(argument, tuple):
            yield from _rows(argument)
        elif isinstance(argument, np.ndarray):
            assert argument.flags.c_contiguous
            yield argument.ctypes.data, len(argument), argument.shape[-1]
        else:
            yield argument, 0, 0


def call(kernel: Kernel, *arguments: Any) -> tuple[int, int]:
    """Run a kernel, while other threads go on. `kernels/entries.py` reads the arguments back from the frame."""
    frame = np.array(list(_rows(arguments)), np.int64)
    _function(kernel)(frame.ctypes.data)
    first, second, _ = frame[0].tolist()
    return first, second
