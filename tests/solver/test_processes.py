"""What only another process can show."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import pegwise
from pegwise.solver.native import cache
from pegwise.solver.native.machine import warm_up
from tests.support.servers import PEGWISE, heed_ctrl_c, wait_until


def python(code, **env):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, env=os.environ | env
    ).stdout


def test_the_library_plays_without_numba():
    code = "from pegwise import *; import sys; Game.start().play('1122').hint(); parse_transcript('1122 1 1')"
    assert python(f"{code}; print('numba' in sys.modules)") == "False\n"


def test_a_second_process_runs_the_cached_kernels_without_numba():
    assert pegwise.build_tree("4x6", "optimal").total == 5625
    code = "import pegwise, sys; print(pegwise.build_tree('4x6', 'optimal').total, 'numba' in sys.modules)"
    assert python(code) == "5625 False\n"


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize("damage", [lambda whole: b"", lambda whole: whole[:-1], lambda whole: whole[:-1] + b"?"])
def test_a_damaged_file_in_the_cache_counts_as_missing(own_cache, damage):
    cache.write_cached("kernel", b"machine code")
    assert cache.read_cached("kernel") == b"machine code"
    (own_cache / "kernel").write_bytes(damage((own_cache / "kernel").read_bytes()))
    assert cache.read_cached("kernel") is None
    cache.write_cached("kernel", b"machine code")
    assert cache.read_cached("kernel") == b"machine code"


@pytest.mark.slow
def test_a_cut_cache_on_a_full_disk_is_compiled_again_in_memory(tmp_path):
    warm_up()
    copy = shutil.copytree(cache.cache_folder(), tmp_path / cache.cache_folder().name)
    (cut,) = copy.glob("kernels*")
    cut.write_bytes(cut.read_bytes()[:5000])
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"
    code = f"{full}; import pegwise; print(pegwise.suggest('1122 1 0').guess)"
    assert python(code, PEGWISE_CACHE_DIR=str(tmp_path), PYTHONDONTWRITEBYTECODE="1") == "1344\n"
    assert list(copy.glob("kernels*")) == [cut]


def test_the_cache_is_outside_the_package_and_follows_every_kernel(tmp_path):
    package = shutil.copytree(Path(pegwise.__file__).parent, tmp_path / "copy/pegwise")

    def folder():
        code = "from pegwise.solver.native.cache import cache_folder; print(cache_folder())"
        return python(code, PYTHONPATH=str(package.parent), PEGWISE_CACHE_DIR=str(tmp_path / "cache")).strip()

    before = folder()
    with (package / "solver/kernels/replies.py").open("a") as callee:
        callee.write("# changed\n")
    assert before != folder()
    assert Path(before).parent == tmp_path / "cache"


def test_ctrl_c_stops_a_long_search():
    pegwise.build_tree("2x2", "optimal")
    command = [*PEGWISE, "strategy", "--rules", "5x6-blanks", "--strategy", "optimal"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as search:
        try:
            assert "Warning: this may take" in search.stderr.readline()
            wait_until(lambda: psutil.Process(search.pid).cpu_times().user > 4)
            search.send_signal(signal.SIGINT)
            assert search.wait(timeout=30) == 130
            assert "Traceback" not in search.stderr.read()
        finally:
            search.kill()


def test_the_import_and_a_score_load_no_numpy():
    loaded = "print([name for name in ('numpy', 'llvmlite', 'fastapi') if name in sys.modules])"
    assert python(f"import sys, pegwise; pegwise.score('1122', '1234'); {loaded}") == "[]\n"
    command = "from pegwise.cli import main; sys.argv[1:] = ['score', '1122', '1234']; main()"
    assert python(f"import atexit, sys; atexit.register(lambda: {loaded}); {command}") == "1 black, 1 white\n[]\n"
