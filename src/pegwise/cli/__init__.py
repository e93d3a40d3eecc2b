"""The `pegwise` command."""

import gc
import signal
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from pegwise.cli.output import complain, print_json, show_warning
from pegwise.cli.streams import guarded_streams
from pegwise.errors import PegwiseError
from pegwise.version import __version__
from pegwise.web.runtime.statuses import problem_document

BAD_INPUT = 2

# Each command's module. Only the one that is asked for is imported.
_COMMANDS = {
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


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"pegwise {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def _app_for(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        help="Mastermind and Bulls and Cows, with a coach that knows perfect play.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        app.command()(getattr(import_module(f"pegwise.cli.{_COMMANDS[name]}"), name))
    gc.freeze()  # Collecting all that is imported would take a tenth of a short command's time, at its exit.
    return app


def main() -> None:
    # A server must outlive whatever reads its output.
    is_server = sys.argv[1:2] == ["serve"]
    # Typer would answer a closed pipe with status 1, which means that no code fits.
    if hasattr(signal, "SIGPIPE") and not is_server:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with guarded_streams(is_output_needed=not is_server), warnings.catch_warnings():
        warnings.showwarning = show_warning
        _run(as_json="--json" in sys.argv[1:])


def _run(as_json: bool) -> None:
    try:
        # Left to itself, Typer reports a wrong option as text and exits.
        sys.exit(_app_for(sys.argv[1:])(prog_name="pegwise", standalone_mode=not as_json))
    except typer.TyperException as error:
        fault = PegwiseError("request-invalid", error.format_message())
    except PegwiseError as error:
        fault = error
    complain(fault.detail)
    if as_json:
        with suppress(PegwiseError):  # One complaint is enough.
            print_json(problem_document(fault))
    sys.exit(BAD_INPUT)
