"""How kernels are compiled and cached, and the two machine instructions that they lean on."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from pegwise.solver.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which threads would fight over.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A kernel that Python calls. Its machine code, with that of all it calls, is kept on disk."""
    folder = cache_folder()
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return cast(Function, numba.njit(cache=folder is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = theirs


def inner(function: Function) -> Function:
    """A kernel that only other kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """As `inner`, but copied into its callers, where constant arguments unroll its loops."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def _on_a_word(emit: Callable[[Any, Any], Any], result: Any = numba.int64) -> Callable[[Any], int]:
    def define(typing_context: Any, word: Any) -> Any:
        return result(numba.int64), lambda context, builder, signature, args: emit(builder, args[0])

    return cast(Callable[[Any], int], intrinsic(define))


popcount = _on_a_word(lambda builder, word: builder.ctpop(word))
trailing_zeros = _on_a_word(lambda builder, word: builder.cttz(word, ir.Constant(ir.IntType(1), 0)))
# A plain integer from a literal or an array's element, so that Numba compiles one version of a callee.
as_int = _on_a_word(lambda builder, word: word)
# An unsigned index spares the test for a negative one, which would count from the end.
as_index = _on_a_word(lambda builder, word: word, numba.uint64)
