"""Whole trees and proofs, beside two peers: `python -m bench.solver [--mikemag PATH] [--peer PATH] [--runs N]`."""

import argparse
import json
import statistics
import sys
from pathlib import Path

from bench.baseline import knuth_total
from bench.common import report, run, seconds
from pegwise import Rules, build_tree
from pegwise.solver.native.machine import warm_up

# Ours, the peer's, and how many times its speed is the target, computing and as a whole process.
RACES = (
    ("--rules 5x8 --threads 2", "-r lg -s minmax -mt 2", (10, 5)),
    ("--rules 4x7 --strategy optimal --threads 1", "-r p4c7r -s optimal", (30, None)),
    ("--rules digits4 --strategy optimal --threads 1", "-r bc -s optimal", (30, None)),
)


def race(ours: str, theirs: str, targets: tuple[int, int | None], peer: str | None, runs: int) -> None:
    command = [sys.executable, "-m", "pegwise", "strategy", "--json", *ours.split()]
    own, peers = [], []
    for _ in range(runs):  # In turn, so that a noisy spell falls on both.
        own += [run(command) for _ in range(3)]
        peers += [run([peer, "-S", "-q", *theirs.split()])] if peer else []
    computing = statistics.median(json.loads(result.output)["seconds"] for result in own)
    whole = statistics.median(result.seconds for result in own)
    print(f"\n{ours}: total {json.loads(own[0].output)['total']}")
    report("computing", computing, "s")
    report("whole process", whole, "s")
    report("peak memory", max(result.megabytes for result in own), "MB", at_most=400)
    if peers:
        peer_seconds = statistics.median(result.seconds for result in peers)
        report(f"mmstrat {theirs} (total {peers[0].output.split(':')[0]})", peer_seconds, "s")
        report("speed against it, computing", peer_seconds / computing, "times", at_least=targets[0])
        report("speed against it, whole process", peer_seconds / whole, "times", at_least=targets[1])
    elif "optimal" not in ours:
        totals: list[int] = []
        plain = seconds(lambda: totals.append(knuth_total(Rules.parse("5x8"))))
        report(f"plain NumPy (total {totals[0]})", plain, "s")
        report("speed against it, computing", plain / computing, "times")


def race_on_one_thread(peer: Path | None, runs: int) -> None:
    """The peer has its game compiled in, and reads its known answers from the folder that it is in."""
    ours = [sys.executable, "-m", "pegwise", "strategy", "--json", "--rules=5x8", "--opening=11223", "--threads=1"]
    own, peers = [], []
    for _ in range(runs):
        own += [run(ours) for _ in range(3)]
        peers += [run([str(peer)], peer.parent)] if peer else []
    result = json.loads(own[0].output)
    whole = statistics.median(each.seconds for each in own)
    print(f"\n5x8 from 11223, one thread: total {result['total']}")
    report("computing", statistics.median(json.loads(each.output)["seconds"] for each in own), "s")
    report("whole process", whole, "s")
    report("peak memory", max(each.megabytes for each in own), "MB")
    if peers:
        peer_seconds = statistics.median(each.seconds for each in peers)
        report("mikemag/Mastermind", peer_seconds, "s")
        report("speed against it, whole process", peer_seconds / whole, "times", at_least=10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the path of an mmstrat binary")
    parser.add_argument("--mikemag", type=Path, help="the path of mikemag/Mastermind's CPU solver, set to 5x8 Knuth")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    warm_up()
    own = (build_tree("4x6", lambda sizes: -(sizes > 0).sum(axis=1)).seconds for _ in range(9))
    report("a user's most-parts on 4x6", statistics.median(own), "s", at_most=2)
    race_on_one_thread(options.mikemag and options.mikemag.resolve(), options.runs)
    for ours, theirs, targets in RACES:
        race(ours, theirs, targets, options.peer, options.runs)


if __name__ == "__main__":
    main()
