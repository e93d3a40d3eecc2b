"""`make lint` reads all of the client."""

import re
import subprocess
from pathlib import Path

import pytest

from tools.build_client import find_deno

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("command", ["fmt", "lint"])
def test_deno_checks_every_module(command):
    (recipe,) = re.findall(rf"/deno ({command}.*)", (ROOT / "Makefile").read_text())
    arguments = [word for word in recipe.split() if word != "--quiet"]
    done = subprocess.run([find_deno(), *arguments], cwd=ROOT, capture_output=True, text=True)
    checked = int(re.findall(r"(\d+) files", done.stderr)[-1])
    modules = [path for folder in ("client", "tests", "tools") for path in (ROOT / folder).rglob("*.ts*")]
    assert checked >= len([path for path in modules if "generated" not in path.relative_to(ROOT).parts])
