"""Proves again every total that a book marks as proved: `python -m pegwise.solver.upkeep.prove_books [BOOK ...]`.

The searches read no book and no saved progress. The exit status is 1 if any total differs.
"""

import sys
import time
from collections import defaultdict

from pegwise.solver.books import SETUPS, Entries, entries_of, position_at
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.tree import total_of
from pegwise.solver.search.lookahead import Searcher
from pegwise.solver.search.optimal import optimal_tree


def prove_again(start: Position, entries: Entries, threads: Threads) -> dict[str, int]:
    """The least total of each position that is marked as proved."""
    by_first_turn = defaultdict(list)
    for key, (_, _, proved) in entries.items():
        if key and proved:
            by_first_turn[key.split()[0]].append(key)

    def prove(keys: list[str]) -> dict[str, int]:
        positions = {key: position_at(start, key) for key in keys}
        searcher = Searcher(max(positions.values(), key=len), stop=threads.stop)
        return {key: int(searcher.value(position).total) for key, position in positions.items()}

    totals = {"": total_of(optimal_tree(start, threads, lambda done: None))} if entries[""][2] else {}
    for found in threads.map(prove, sorted(by_first_turn.values(), key=len, reverse=True)):
        totals |= found
    return totals


def main(names: list[str]) -> int:
    wrong = 0
    with Threads() as threads:
        for name in names or SETUPS:
            start = Position.start(SETUPS[name])
            began = time.perf_counter()
            entries = entries_of(name)
            totals = prove_again(start, entries, threads)
            for key, total in totals.items():
                if total != entries[key][1]:
                    wrong += 1
                    print(f"{name}: the book has {entries[key][1]} for {key or 'the start'}, but the least is {total}")
            whole = f", the whole game's {totals['']:,} among them" if "" in totals else ""
            print(f"{name}: {len(totals):,} totals searched in {time.perf_counter() - began:.0f} s{whole}", flush=True)
    print(f"{wrong} totals differ" if wrong else "Every total is confirmed")
    return min(wrong, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
