"""What a build is made from is pinned, and what it makes is not committed."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_deno_has_one_pin():
    (pin,) = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["client"]
    assert pin.startswith("deno==") and pin in (ROOT / "constraints.txt").read_text().splitlines()


def test_every_npm_package_is_pinned_and_the_lock_names_no_host():
    wanted = json.loads((ROOT / "deno.json").read_text())["imports"].values()
    assert [name for name in wanted if not re.fullmatch(r"npm:.+@\d+\.\d+\.\d+", name)] == []
    lock = (ROOT / "deno.lock").read_text()
    assert "://" not in lock
    assert all("integrity" in package for package in json.loads(lock)["npm"].values())


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_nothing_that_git_ignores_is_committed():
    listing = ["git", "ls-files", "--cached", "--ignored", "--exclude-per-directory=.gitignore"]
    assert subprocess.check_output(listing, cwd=ROOT, text=True) == ""
