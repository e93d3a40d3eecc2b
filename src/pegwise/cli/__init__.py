"""The `pegwise` command."""

import gc
import signal
import sys
import warnings
from contextlib import suppress
from functools import cache
from importlib import import_module

import click

from pegwise.cli.output import complain, print_json, show_warning
from pegwise.cli.streams import guarded_streams
from pegwise.errors import PegwiseError
from pegwise.version import __version__
from pegwise.web.runtime.statuses import problem_document

BAD_INPUT = 2
INTERRUPTED = 130

# Each command is the function of its name in one of these modules.
_MODULES = {
    "serve": "hosting",
    "play": "playing",
    "score": "scoring",
    "crack": "coaching",
    "suggest": "helping",
    "review": "coaching",
    "explain": "reasoning",
    "puzzle": "reasoning",
    "strategy": "strategy",
    "compare": "strategy",
    "visits": "hosting",
}


@cache
def _command(name: str) -> click.Command:
    function = getattr(import_module(f"pegwise.cli.{_MODULES[name]}"), name)
    gc.freeze()  # Collecting all that is imported would take a tenth of a short command's time, at its exit.
    return click.command(name, short_help=function.__doc__.splitlines()[0])(function)


class _Commands(click.Group):
    """Only the command that is asked for is imported."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES:
            return _command(cmd_name)
        self.commands = {name: _command(name) for name in _MODULES}  # For Click to suggest one.
        return None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, message="pegwise %(version)s", help="Show the version.")
def _pegwise() -> None:
    """Mastermind and Bulls and Cows, with a coach that knows perfect play."""


def main() -> None:
    # A server must outlive whatever reads its output.
    is_server = sys.argv[1:2] == ["serve"]
    # Click would answer a closed pipe with status 1, which means that no code fits.
    if hasattr(signal, "SIGPIPE") and not is_server:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with guarded_streams(is_output_needed=not is_server), warnings.catch_warnings():
        warnings.showwarning = show_warning
        _run(as_json="--json" in sys.argv[1:])


def _run(as_json: bool) -> None:
    hint = ""
    try:
        sys.exit(_pegwise(prog_name="pegwise", standalone_mode=False, windows_expand_args=False))
    except click.Abort:
        sys.exit(INTERRUPTED)
    except click.exceptions.NoArgsIsHelpError as error:
        print(error.format_message())
        sys.exit(BAD_INPUT)
    except click.UsageError as error:
        fault = PegwiseError("request-invalid", error.format_message())
        hint = "" if as_json or not error.ctx else f"\nFor help, run: {error.ctx.command_path} --help"
    except PegwiseError as error:
        fault = error
    complain(fault.detail + hint)
    if as_json:
        with suppress(PegwiseError):  # One complaint is enough.
            print_json(problem_document(fault))
    sys.exit(BAD_INPUT)
