"""The kernels' arguments, and the *frame* in which Python hands them over.

A frame has a row for each number and each array in one of these tuples: the number, or the array's address, length
and width. The results replace the first row. Both sides take their layout from the annotations here and in `tables`.
"""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple, get_type_hints

import numpy as np

from pegwise.solver.native.tables import Array, Codes, Memory, Scratch, Tables, WordRows, Words


class Pick(NamedTuple):
    tables: Tables
    scratch: Scratch
    codes: Codes
    depth: int
    weights: WordRows
    largest: bool
    share: int
    shares: int


class Grow(NamedTuple):
    tables: Tables
    scratch: Scratch
    stack: Codes
    depth: int
    weights: WordRows
    largest: bool
    pending: WordRows
    nodes: WordRows


class Search(NamedTuple):
    tables: Tables
    scratch: Scratch
    memory: Memory
    codes: Codes
    depth: int
    limit: int
    stack: Codes
    groups: WordRows
    heap: WordRows


Call = Pick | Grow | Search


def symbol_of(call: type) -> str:
    """Its function's name in the object file."""
    return f"pegwise_{call.__name__.lower()}"


def fields_of(shape: type) -> dict[str, Any]:
    """Each is `int`, `bool`, an `Array` or another tuple."""
    hints = get_type_hints(shape, include_extras=True)
    return {name: getattr(hint, "__metadata__", [hint])[0] for name, hint in hints.items()}


def _leaves(shape: type, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, kind in fields_of(shape).items():
        if isinstance(kind, Array) or kind in (int, bool):
            yield path + name, kind
        else:
            yield from _leaves(kind, f"{path}{name}.")


@cache
def rows_of(call: type) -> dict[str, Any]:
    """The kind of each row in turn, by a path such as `tables.spots`."""
    return dict(_leaves(call))


def frame_of(call: Call) -> Words:
    """Raises TypeError for an array that the kernel would misread."""
    shape: type = type(call)
    kinds = rows_of(shape)
    rows = []
    for (path, kind), value in zip(kinds.items(), attrgetter(*kinds)(call), strict=True):
        if not isinstance(kind, Array):
            rows.append((value, 0, 0))
        elif value.dtype == kind.dtype and value.ndim == kind.dimensions and value.flags.c_contiguous:
            rows.append((value.ctypes.data, len(value), value.shape[-1]))
        else:
            raise TypeError(f"{path} must be a contiguous {kind}.")
    return np.array(rows, np.int64)
