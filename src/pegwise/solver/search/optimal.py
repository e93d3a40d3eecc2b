"""The proved tree of a whole game. It never reads the books."""

from collections.abc import Callable

from pegwise.game.patterns import Pattern
from pegwise.solver.native.tables import Bytes, Words
from pegwise.solver.native.threads import Threads
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.tree import join_nodes, total_of, walk
from pegwise.solver.search.lookahead import Searcher

# A search this narrow is enough to tell which opening to prove first.
_RANKING_WIDTH = 4


def openings(pattern: Pattern) -> list[str]:
    """The lowest first guess of each kind. Symmetry makes any other as good as one of these."""
    free = [symbol for symbol in pattern.symbols if symbol not in pattern.fixed_symbols]
    guesses = [""]
    for _ in pattern.holes:
        guesses = [
            guess + symbol
            for guess in guesses
            for symbol in (*pattern.fixed_symbols, *free[: len(set(guess).intersection(free)) + 1])
        ]

    def kind_of(guess: str) -> tuple[tuple[str, ...], ...]:
        """For each symbol that it uses: its name if that matters, and the sorts of hole that it is in."""
        uses = (
            (symbol, sorted(sort for sort, peg in zip(pattern.holes, guess, strict=True) if peg == symbol))
            for symbol in set(guess)
        )
        return tuple(sorted(("" if symbol in free else symbol, *holes) for symbol, holes in uses))

    return sorted({kind_of(guess): guess for guess in sorted(filter(pattern.allows, guesses), reverse=True)}.values())


def tree_after(
    position: Position,
    guess: str,
    threads: Threads,
    grow: Callable[[Position], Words],
    advance: Callable[[int], None],
) -> Words:
    """The tree that starts with this guess, with each group grown as a task of its own."""
    groups = position.open_groups(guess)
    below = {}
    for (clue, group), nodes in zip(groups.items(), threads.map(grow, groups.values()), strict=True):
        below[clue] = nodes
        advance(len(group))
    return join_nodes(position, guess, below)


def optimal_tree(
    start: Position, threads: Threads, advance: Callable[[int], None], opening: str | None = None
) -> Words:
    """The likeliest opening is solved first, and then the others try to beat it.

    Every task has a memo of its own and a limit that no other task moves, so the tree is the
    same on any number of threads.
    """

    def promise(guess: str) -> int:
        searcher = Searcher(start, _RANKING_WIDTH, stop=threads.stop)
        return sum(int(searcher.value(group).total) for group in start.open_groups(guess).values())

    def grow(group: Position) -> Words:
        return walk(group, Searcher(group, stop=threads.stop).guess)

    guesses = [opening] if opening else openings(start.setup.pattern)
    if len(guesses) > 1:
        promises = dict(zip(guesses, threads.map(promise, guesses), strict=True))
        guesses.sort(key=promises.__getitem__)
    first, *rivals = guesses
    steps = 1 + len(rivals)
    best = tree_after(start, first, threads, grow, lambda done: advance(done // steps))
    limit = total_of(best)
    for nodes in threads.map(lambda rival: _tree_below(start, rival, limit, threads.stop), rivals):
        advance(len(start) // steps)
        if nodes is not None and total_of(nodes) < total_of(best):
            best = nodes
    return best


def _tree_below(start: Position, guess: str, limit: int, stop: Bytes) -> Words | None:
    searcher = Searcher(start, stop=stop)
    groups = start.open_groups(guess)
    total = len(start) + sum(map(searcher.least_total, groups.values()))
    for group in reversed(groups.values()):
        total -= searcher.least_total(group)
        value = searcher.below(group, limit - total)
        if value is None:
            return None
        total += int(value.total)
    return join_nodes(start, guess, {clue: walk(group, searcher.guess) for clue, group in groups.items()})
