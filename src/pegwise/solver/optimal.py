"""The proved tree of a whole game. It never reads the books."""

from collections.abc import Callable, Iterator

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.solver.crew import Crew
from pegwise.solver.lookahead import Searcher
from pegwise.solver.position import Position
from pegwise.solver.tables import Bytes, Words
from pegwise.solver.tree import join_nodes, total_of, walk

_SCOUTING_WIDTH = 4


def _shapes(pegs: int, most: int) -> Iterator[tuple[int, ...]]:
    """The ways to share the pegs among colours, no colour having more than the one before."""
    if not pegs:
        yield ()
    for first in range(min(pegs, most), 0, -1):
        for rest in _shapes(pegs - first, first):
            yield first, *rest


def openings(rules: Rules) -> list[str]:
    """The lowest first guess of each kind that a player may make. Not all need be codes."""
    shapes = _shapes(rules.pegs, 1 if rules.digits else rules.pegs)
    return [
        "".join(symbol * count for symbol, count in zip(rules.symbols, shape, strict=False))
        for shape in shapes
        if len(shape) <= len(rules.symbols)
    ]


def groups_after(position: Position, guess: str) -> dict[Clue, Position]:
    """The groups that need a further guess, largest first."""
    groups = sorted(position.split(guess).items(), key=lambda item: -len(item[1]))
    return {clue: group for clue, group in groups if not clue.wins}


def tree_after(
    position: Position,
    guess: str,
    crew: Crew,
    grow: Callable[[Position], Words],
    advance: Callable[[int], None],
) -> Words:
    """The tree that starts with this guess, with each group grown as a task of its own."""
    groups = groups_after(position, guess)
    below = {}
    for (clue, group), nodes in zip(groups.items(), crew.map(grow, groups.values()), strict=True):
        below[clue] = nodes
        advance(len(group))
    return join_nodes(position, guess, below)


def optimal_tree(start: Position, crew: Crew, advance: Callable[[int], None], opening: str | None = None) -> Words:
    """The likeliest opening is solved first, and then the others try to beat it.

    Every task has a memo of its own and a limit that no other task moves, so the tree is the
    same on any number of threads.
    """

    def promise(guess: str) -> int:
        searcher = Searcher(start, _SCOUTING_WIDTH, stop=crew.stop)
        return sum(int(searcher.value(group).total) for group in groups_after(start, guess).values())

    def grow(group: Position) -> Words:
        return walk(group, Searcher(group, stop=crew.stop).guess)

    guesses = [opening] if opening else list(filter(start.rules.is_code, openings(start.rules)))
    if len(guesses) > 1:
        promises = dict(zip(guesses, crew.map(promise, guesses), strict=True))
        guesses.sort(key=promises.__getitem__)
    first, *rivals = guesses
    steps = 1 + len(rivals)
    best = tree_after(start, first, crew, grow, lambda done: advance(done // steps))
    limit = total_of(best)
    for nodes in crew.map(lambda rival: _tree_below(start, rival, limit, crew.stop), rivals):
        advance(len(start) // steps)
        if nodes is not None and total_of(nodes) < total_of(best):
            best = nodes
    return best


def _tree_below(start: Position, guess: str, limit: int, stop: Bytes) -> Words | None:
    searcher, groups = Searcher(start, stop=stop), groups_after(start, guess)
    total = len(start) + sum(map(searcher.least_total, groups.values()))
    for group in reversed(groups.values()):
        total -= searcher.least_total(group)
        value = searcher.below(group, limit - total)
        if value is None:
            return None
        total += int(value.total)
    return join_nodes(start, guess, {clue: walk(group, searcher.guess) for clue, group in groups.items()})
