"""Knuth's tree in plain NumPy, to compare with when there is no peer."""

import numpy as np
from numpy.typing import NDArray

from pegwise import Rules
from pegwise.space.codes import space_of


def knuth_total(rules: Rules) -> int:
    pegs = space_of(rules).pegs.T.copy()
    counts = np.stack([(pegs == symbol).sum(axis=0, dtype=np.uint8) for symbol in range(len(rules.symbols))])
    everyone = np.arange(rules.codes)

    def replies(code: int) -> NDArray[np.uint8]:
        black = (pegs == pegs[:, code, None]).sum(axis=0, dtype=np.uint8)
        shared = np.minimum(counts, counts[:, code, None]).sum(axis=0, dtype=np.uint8)
        return np.asarray(7 * shared + black, np.uint8)

    def total(candidates: NDArray[np.int64]) -> int:
        if len(candidates) <= 2:
            return 2 * len(candidates) - 1
        sizes = np.zeros((49, rules.codes), np.int32)
        for code in candidates:
            sizes[replies(code), everyone] += 1
        guess = int(np.argmin(2 * sizes.max(axis=0) - np.isin(everyone, candidates)))
        rest = candidates[candidates != guess]
        given = replies(guess)[rest]
        return len(candidates) + sum(total(rest[given == reply]) for reply in np.unique(given))

    return total(everyone)
