"""The `pegwise` command, run in this process. `servers.pegwise` starts a real one, which takes half a second."""

import io
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from pegwise.cli import main


def run(*arguments, stdin="", on_terminal=False):
    """Its status and its output, as `subprocess.run` gives them. Its random codes are seeded, as the test's are."""
    command = ["pegwise", *map(str, arguments)]
    with (
        pytest.MonkeyPatch.context() as patch,
        redirect_stdout(io.StringIO()) as stdout,
        redirect_stderr(io.StringIO()) as stderr,
        pytest.raises(SystemExit) as ending,
    ):
        patch.setattr(sys, "argv", command)
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        patch.setattr(sys.stdin, "isatty", lambda: on_terminal)
        # The command lets a closed pipe end its process, and this process has servers in it.
        patch.delattr(signal, "SIGPIPE", raising=False)
        main()
    return subprocess.CompletedProcess(command, ending.value.code or 0, stdout.getvalue(), stderr.getvalue())
