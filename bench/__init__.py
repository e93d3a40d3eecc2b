"""Benchmarks. Run one from the checkout, such as `python -m bench.solver`. docs/solver.md has the results."""
