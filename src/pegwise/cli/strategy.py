"""`strategy` and `compare`: strategies against every secret."""

import os
from pathlib import Path
from typing import cast

import click

from pegwise.cli import options
from pegwise.cli.output import out, print_json
from pegwise.cli.plugins import load_strategy, strategy_option
from pegwise.cli.waiting import load_solver, progress_bar, warn_if_long
from pegwise.coach.reasons import explain_pool
from pegwise.errors import PegwiseError
from pegwise.game.kinds import Difficulty
from pegwise.solver.native.threads import cores, thread_count
from pegwise.solver.positions.setups import Setup
from pegwise.solver.positions.tree import Tree
from pegwise.solver.strategies.methods import Strategy
from pegwise.solver.strategies.shipped import BOUNDED_STRATEGIES, build_tree, parse_opening

_WRITERS = {".json": Tree.json_text, ".dot": Tree.dot_text}
_REPORTED = ("strategy", "total", "average", "worst", "histogram", "opening", "proved", "seconds", "pool")
_BAR_LENGTH = 40


@options.rules
@strategy_option
@options.pool
@options.difficulty
@click.option("--opening", help="The first guess.")
@options.threads
@click.option("--out", "file", type=Path, help="Write the tree to a .json or .dot file.")
@options.as_json
def strategy(
    rules: str,
    strategy: str,
    pool: str,
    difficulty: str,
    opening: str | None,
    threads: int | None,
    file: Path | None,
    as_json: bool,
) -> None:
    """Play a strategy against every secret."""
    setup = Setup.parse(rules, cast(Difficulty, difficulty), pool)
    chosen = load_strategy(strategy)
    opening = None if opening is None else parse_opening(setup, opening)
    if file:
        _check_writable(file)
    (tree,) = _play(setup, [chosen], opening, thread_count(threads))
    if file:
        _write(tree, file)
    if as_json:
        return print_json(_report(tree))
    _print_histogram(tree, max(tree.histogram))
    proof = ", proved optimal" if tree.proved else ""
    out.print(f"Total {tree.total:,}{proof}; average {tree.average:.4f}; worst {tree.worst}; {tree.seconds:.2f} s")
    return _print_pool(setup)


@click.argument("strategies", nargs=-1)
@options.rules
@options.pool
@options.difficulty
@options.threads
@options.as_json
def compare(
    strategies: tuple[str, ...], rules: str, pool: str, difficulty: str, threads: int | None, as_json: bool
) -> None:
    """Play several strategies against every secret, and set them side by side.

    Each is a name, or FILE.py:NAME. By default they are those that the site offers.
    """
    setup = Setup.parse(rules, cast(Difficulty, difficulty), pool)
    trees = _play(setup, list(map(load_strategy, strategies or BOUNDED_STRATEGIES)), None, thread_count(threads))
    if as_json:
        return print_json({"rules": setup.rules.name, "pool": setup.pool, "strategies": list(map(_report, trees))})
    from rich.table import Column, Table

    figures = (Column(name, justify="right") for name in ("Total", "Average", "Worst", "Opening", "Seconds"))
    table = Table(Column("Strategy", overflow="fold"), *figures, "", box=None, pad_edge=False)
    for tree in trees:
        cells = (f"{tree.total:,}", f"{tree.average:.4f}", str(tree.worst), tree.opening, f"{tree.seconds:.2f}")
        table.add_row(tree.strategy, *cells, "proved" if tree.proved else "")
    out.print(table)
    _print_pool(setup)
    for tree in trees:
        out.print()
        _print_histogram(tree, max(max(other.histogram) for other in trees))
    return None


def _play(setup: Setup, strategies: list[Strategy], opening: str | None, threads: int) -> list[Tree]:
    warn_if_long(sum(strategy.tree_seconds(setup, min(threads, cores())) for strategy in strategies))
    load_solver(*strategies)
    with progress_bar(len(strategies) * setup.rules.codes) as advance:
        difficulty: Difficulty = "easy" if setup.easy else "normal"
        return [
            build_tree(
                setup.rules, strategy, opening, threads, difficulty=difficulty, progress=advance, pool=setup.pool
            )
            for strategy in strategies
        ]


def _report(tree: Tree) -> dict[str, object]:
    return {"rules": tree.rules.name} | {name: getattr(tree, name) for name in _REPORTED}


def _check_writable(file: Path) -> None:
    if file.suffix.lower() not in _WRITERS:
        fault = "its name must end in .json or .dot"
    elif not os.path.isdir(file.parent):  # noqa: PTH112 - unlike Path.is_dir, this never raises
        fault = f"the folder {file.parent} does not exist"
    elif os.path.isdir(file) or not os.access(file.parent, os.W_OK):  # noqa: PTH112
        fault = "no file can be made there"
    else:
        return
    raise PegwiseError("file-unwritable", f"Cannot write {file}: {fault}.")


def _write(tree: Tree, file: Path) -> None:
    """Through a draft, so that a failure leaves any earlier file whole."""
    draft = file.with_name(f".pegwise-{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8") as stream:
            stream.writelines(_WRITERS[file.suffix.lower()](tree))
        draft.replace(file)
    except OSError as error:
        raise PegwiseError("file-unwritable", f"Cannot write {file}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


def _print_histogram(tree: Tree, longest: int) -> None:
    out.print(f"{tree.strategy} on {tree.rules}, opening {tree.opening}", style="bold")
    for guesses, secrets in enumerate(tree.histogram, 1):
        out.print(f"{guesses:>3} {secrets:>9,} {'█' * -(-_BAR_LENGTH * secrets // longest)}")


def _print_pool(setup: Setup) -> None:
    if note := explain_pool(setup):
        out.print(f"{note} For all that the board accepts, use --pool any.")
