"""Loading and calling the kernels' machine code.

Numba compiles the kernels once, in a process of its own, to an object file. Loading that takes
only LLVM, and a small part of the time and memory that Numba's own cache does.
"""

import ctypes
import hashlib
import os
import sys
import threading
from functools import cache
from typing import Any

from pegwise.errors import PegwiseError
from pegwise.solver.native.cache import read_cached, write_cached
from pegwise.solver.native.frames import Call, frame_of, symbol_of

SECONDS_TO_COMPILE = 900
_COMPILER = ["-P", "-m", "pegwise.solver.kernels.compiler"]

_loading = threading.Lock()
# The engine, once it is loaded.
_engines: list[Any] = []


def _model_and_features(binding: Any, triple: str) -> tuple[str, str]:
    """A container is built on one machine and run on another, so it asks for what any of them has."""
    if os.environ.get("PEGWISE_PORTABLE_KERNELS"):
        return "x86-64-v2" if triple.startswith("x86_64") else "generic", ""
    try:
        return binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell the features on every system.
        return binding.get_host_cpu_name(), ""


@cache
def this_processor() -> tuple[Any, str]:
    """LLVM's target, and the name of the object file for it."""
    import llvmlite
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    triple = binding.get_process_triple()
    processor, features = _model_and_features(binding, triple)
    target = binding.Target.from_triple(triple).create_target_machine(processor, features, opt=3, jit=True)
    made_for = hashlib.sha256(f"{llvmlite.__version__} {triple} {processor} {features}".encode()).hexdigest()[:16]
    return target, f"kernels-{made_for}.o"


def is_compiled() -> bool:
    return read_cached(this_processor()[1]) is not None


def _not_compiled(cause: str) -> PegwiseError:
    return PegwiseError("solver-unavailable", f"The solver could not be compiled: {cause}")


def _compile() -> bytes:
    import subprocess

    # Numba would optimise each kernel again for each of its callers. `entries` does it once, for all.
    theirs = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = theirs | {"NUMBA_OPT": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    # The compiler ends when its input closes, so it does not outlive this process.
    pipe = os.pipe()
    try:
        done = subprocess.run(
            [sys.executable, *_COMPILER],
            stdin=pipe[0],
            capture_output=True,
            env=environment,
            timeout=SECONDS_TO_COMPILE,
        )
    except subprocess.TimeoutExpired:
        minutes = SECONDS_TO_COMPILE / 60
        raise _not_compiled(
            f"it was stopped after {minutes:g} minutes, though it usually takes less than one."
        ) from None
    finally:
        for end in pipe:
            os.close(end)
    if done.returncode:
        last_lines = done.stderr.decode(errors="replace").strip().splitlines()[-3:]
        raise _not_compiled(" ".join([f"its compiler ended with status {done.returncode}.", *last_lines]))
    write_cached(this_processor()[1], done.stdout)
    return done.stdout


def load(code: bytes) -> None:
    from llvmlite import binding

    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), this_processor()[0])
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _engines.append(engine)


def warm_up() -> None:
    """Load the kernels, compiling them first if the cache does not hold them whole. They serve every rule set.

    Raises PegwiseError if they cannot be compiled.
    """
    with _loading:
        if not _engines:
            load(read_cached(this_processor()[1]) or _compile())


@cache
def _function(call: type) -> Any:
    warm_up()
    return ctypes.CFUNCTYPE(None, ctypes.c_void_p)(_engines[0].get_function_address(symbol_of(call)))


def run(call: Call) -> tuple[int, int]:
    """Run a kernel, while other threads go on."""
    frame = frame_of(call)
    shape: type = type(call)
    _function(shape)(frame.ctypes.data)
    first, second, _ = frame[0].tolist()
    return first, second
