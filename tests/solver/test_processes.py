"""What only another process can show."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil

import pegwise
from tests.support.servers import PEGWISE, wait_until


def python(code, **env):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, env=os.environ | env
    ).stdout


def test_the_library_plays_without_numba():
    code = "from pegwise import *; import sys; Game.start().play('1122').hint(); parse_transcript('1122 1 1')"
    assert python(f"{code}; print('numba' in sys.modules)") == "False\n"


def test_cached_kernels_run_in_a_second_process():
    assert pegwise.build_tree("4x6", "optimal").total == 5625
    code = """
import pegwise
from pegwise.solver.kernels.optimal import search
print(pegwise.build_tree("4x6", "optimal").total, len(search.stats.cache_hits), len(search.stats.cache_misses))"""
    assert python(code) == "5625 1 0\n"


def test_the_cache_is_outside_the_package_and_follows_every_kernel(tmp_path):
    package = shutil.copytree(Path(pegwise.__file__).parent, tmp_path / "copy/pegwise")

    def folder(cache=tmp_path / "cache"):
        code = "from pegwise.solver.cache import cache_folder; print(cache_folder())"
        return python(code, PYTHONPATH=str(package.parent), PEGWISE_CACHE_DIR=str(cache)).strip()

    before = folder()
    with (package / "solver/kernels/replies.py").open("a") as callee:
        callee.write("# changed\n")
    assert before != folder()
    assert Path(before).parent == tmp_path / "cache"
    assert folder(cache=package / "version.py/cannot-be-made") == "None"


def test_ctrl_c_stops_a_long_search():
    pegwise.build_tree("2x2", "optimal")
    command = [*PEGWISE, "strategy", "--rules", "5x6-blanks", "--strategy", "optimal"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as search:
        try:
            assert "Warning: this may take" in search.stderr.readline()
            wait_until(lambda: psutil.Process(search.pid).cpu_times().user > 4)
            search.send_signal(signal.SIGINT)
            assert search.wait(timeout=30) == 130
            assert "Traceback" not in search.stderr.read()
        finally:
            search.kill()
