"""The examples in the docs run as written."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.game.rules import STANDARD_RULES
from pegwise.solver.books import SETUPS, book_value, entries_of, guarantees_of
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if f"```{language}" in page.read_text()], ids=lambda p: p.name
    )


@pages_with("pycon")
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


@pages_with("console")
def test_shell_examples(page, server):
    server.wait_for_solver()
    lines = "".join(re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", lines.replace("http://127.0.0.1:8642", server.url), re.MULTILINE)
    script = "".join(f"{command}; echo '<end>'\n" for command, _ in steps)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-c", script], capture_output=True, text=True, env=os.environ | {"PATH": path, "no_proxy": "*"}
    )
    assert (done.stderr, len(steps) > 0) == ("", True)
    for (command, expected), shown in zip(steps, done.stdout.split("<end>\n")[:-1], strict=True):
        assert doctest.OutputChecker().check_output(expected.strip(), shown.strip(), doctest.ELLIPSIS), (command, shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("rules", STANDARD_RULES, ids=str)
def test_the_table_of_totals_is_the_books(rules):
    knuth, best = (guarantees_of(rules)[name] for name in ("knuth", "best"))
    proved = "Yes" if book_value(Position.start(Setup(rules))).proved else "No"
    figures = f"{knuth['total']:,} | {knuth['worst']} | {best['total']:,} | {best['total'] / rules.codes:.3f}"
    assert (
        f"| `{rules}` | {rules.codes:,} | {figures} | {best['worst']} | {proved} |"
        in (ROOT / "docs/solver.md").read_text()
    )


@pytest.mark.parametrize("name", [name for name, setup in SETUPS.items() if name != setup.rules.name])
def test_the_table_of_other_pools_is_the_books(name):
    setup, (opening, total, proved) = SETUPS[name], entries_of(name)[""]
    which = f"`{setup.rules}` on easy | `any`" if setup.easy else f"`{setup.rules}` | `{setup.pool}`"
    row = f"| {which} | {opening} | {total:,} | {total / setup.rules.codes:.3f} | {'Yes' if proved else 'No'} |"
    assert row in (ROOT / "docs/solver.md").read_text()
