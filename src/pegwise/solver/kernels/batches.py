"""Filling the batch with the guesses that are worth weighing."""

from pegwise.solver.kernels.jit import as_int, inline, kernel
from pegwise.solver.kernels.replies import fits_every_turn
from pegwise.solver.kernels.symmetry import Symmetry, is_lowest
from pegwise.solver.native.tables import Scratch, Tables
from pegwise.space.codes import Indices


@kernel
def batch_candidates(tables: Tables, scratch: Scratch, guesses: Indices, symmetry: Symmetry) -> int:
    """Copy to the batch those guesses that are the lowest of their kind. Returns their number."""
    count = 0
    if symmetry.renamings:
        scratch.work[0] -= len(guesses)
    for guess in guesses:
        scratch.batch[count] = guess
        count += is_lowest(tables, scratch.renamings, symmetry, tables.spots[guess])
    return as_int(count)


@inline
def batch_family(tables: Tables, scratch: Scratch, family: int, depth: int, symmetry: Symmetry) -> int:
    """As `batch_candidates`, for those of a family that the pool holds after `depth` turns."""
    members = tables.members[tables.starts[family] : tables.starts[family + 1]]
    count = batch_candidates(tables, scratch, members, symmetry)
    if not tables.probes_must_fit:
        return count
    scratch.work[0] -= count // 2
    kept = 0
    for place in range(count):
        scratch.batch[kept] = scratch.batch[place]
        kept += fits_every_turn(tables, scratch, scratch.batch[place], depth)
    return as_int(kept)
