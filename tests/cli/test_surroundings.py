"""Commands among streams that fail, files that misbehave and names that a terminal would obey."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise import suggest
from pegwise.cli import main
from tests.support.commands import run
from tests.support.effort import slow
from tests.support.servers import PEGWISE, fetch, free_port, pegwise, wait_until

ESCAPES = "\x1b[31m\x9b2J\u202e"
FULL = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")


def in_a_shell(line):
    return f"exec {shlex.join(PEGWISE)} {line}"


@needs_a_full_disk
@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("score 1122 1234 >/dev/full", "Cannot write standard output: No space left on device."),
        ("suggest <&-", "Cannot read standard input: Bad file descriptor."),
        ("score 1122 1234 --json >&-", "Cannot write standard output: Bad file descriptor."),
        slow("explain --json 0>/dev/null", "Cannot read standard input: Bad file descriptor."),
        slow("play <&-", "Cannot read standard input: Bad file descriptor."),
        slow("score 1 1 --json >/dev/full", "A code has 4 pegs, but this has 1."),
        slow("score 1 1 2>/dev/full", None),
        slow("score 1122 1234 <&- >&- 2>&-", None),
    ],
)
def test_a_stream_that_fails_gives_status_2_and_one_sentence(line, complaint):
    done = subprocess.run(in_a_shell(line), shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"Error: {complaint}\n" if complaint else "")


@needs_a_full_disk
@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "play",
        "crack 11 --rules 2x2",
        "suggest",
        "review 1122 1122",
        "explain",
        "puzzle",
        "puzzle --json",
        "strategy --rules 2x2",
        "compare --rules 2x2",
        "visits",
    ],
)
def test_every_command_reports_a_full_output(line, capsys):
    with pytest.MonkeyPatch.context() as patch, FULL.open("w") as full, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["pegwise", *line.split()])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
        patch.setattr(sys, "stdout", full)
        patch.delattr("signal.SIGPIPE")
        main()
    assert (ending.value.code, "Cannot write standard output" in capsys.readouterr().err) == (2, True)


@pytest.mark.slow
@needs_a_full_disk
@pytest.mark.parametrize("streams", ["", ">/dev/full 2>&1", "--workers 2 <&- >&- 2>&-"])
def test_a_server_outlives_its_streams(streams):
    def is_up():
        assert server.poll() is None
        try:
            return fetch(f"http://127.0.0.1:{port}/healthz")
        except OSError:
            return False

    port = free_port()
    reader, broken_pipe = os.pipe()
    os.close(reader)
    line = in_a_shell(f"serve --no-open --port {port} {streams}")
    with subprocess.Popen(line, shell=True, stdout=broken_pipe) as server:
        os.close(broken_pipe)
        try:
            wait_until(is_up)
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.mark.parametrize("form", ["import sys\n{}", "import sys\ndef mine(sizes):\n    {}"])
@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("sys.exit()", "called sys.exit()."),
        ("sys.exit(1)", "called sys.exit(1)."),
        ("raise GeneratorExit", "raised GeneratorExit."),
        ("raise BaseException('Enough.')", "raised BaseException: Enough."),
        ("raise OSError('no luck')", "raised OSError: no luck."),
    ],
)
def test_a_strategy_file_cannot_end_the_command(tmp_path, form, statement, cause):
    (tmp_path / "mine.py").write_text(form.format(statement))
    for command in (
        ["strategy", "--strategy"],
        ["suggest", "--strategy"],
        ["crack", "1234", "--strategy"],
        ["compare"],
    ):
        done = run(*command, f"{tmp_path}/mine.py:mine", "--json")
        problem = json.loads(done.stdout)
        assert (done.returncode, problem["type"]) == (2, "strategy-invalid")
        assert problem["detail"].removesuffix(" See line 3 of mine.py.").endswith(cause)


@pytest.mark.parametrize("source", ["raise KeyboardInterrupt", "def mine(sizes): raise KeyboardInterrupt"])
def test_ctrl_c_is_not_blamed_on_a_strategy(tmp_path, source):
    (tmp_path / "mine.py").write_text(source)
    assert run("compare", f"{tmp_path}/mine.py:mine").returncode == 130


def test_a_program_that_uses_the_library_may_still_exit_from_its_strategy():
    with pytest.raises(SystemExit):
        suggest(strategy=lambda sizes: sys.exit())


@pytest.mark.parametrize(
    "line",
    [
        "suggest {}",
        "explain {}",
        "strategy --out {}",
        "strategy --out {}/tree.json",
        "strategy --threads {}",
        "compare {}.py",
        "compare {}.py:mine",
        "compare mine.py:{}",
        "compare mine.py:raises",
        "compare --rules 2x2 mine.py:{}named",
        "score 1122 1122 {}",
        "score --{}",
        "score {} 1122",
        "{}",
        "visits",
    ],
)
def test_escape_codes_never_reach_the_terminal(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PEGWISE_DATA_DIR", ESCAPES)
    source = f"def raises(sizes): raise ValueError({ESCAPES!r})\n"
    source += f"globals()[{ESCAPES + 'named'!r}] = lambda sizes: sizes.max(axis=1)"
    Path("mine.py").write_text(source)
    done = run(*(word.format(ESCAPES) for word in line.split()))
    shown = done.stdout + done.stderr
    assert shown and not set(shown) & set("\x1b\x9b")


def test_nor_do_they_in_a_warning(tmp_path):
    (file := tmp_path / f"{ESCAPES}.py").write_text("import warnings\nwarnings.warn('Careful')")
    shown = pegwise("compare", f"{file}:mine").stderr
    assert "Careful" in shown and not set(shown) & set("\x1b\x9b\u202e")


def test_visits_says_where_it_found_no_counts(tmp_path, monkeypatch):
    monkeypatch.setenv("PEGWISE_DATA_DIR", str(tmp_path))
    file = str(tmp_path / "visits.sqlite3")
    assert file in run("visits").stdout
    assert json.loads(run("visits", "--json").stdout) == {"visits": [], "file": file}
