"""`serve` and `visits`. They import the web stack themselves, so other commands start without it."""

import io
import os
import sys
import threading
import webbrowser

import click
from rich.table import Table

from pegwise.cli import options
from pegwise.cli.output import out, print_json


@click.option("--host", help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")
@click.option("--port", type=int, help="The port.", show_default="8642")
@click.option("--workers", type=int, help="Server processes.", show_default="1")
@click.option("--public-url", help="The address that links to this site use.")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
def serve(
    host: str | None = None,
    port: int | None = None,
    workers: int | None = None,
    public_url: str | None = None,
    no_open: bool = False,
) -> None:
    """Run the site and open it in the browser."""
    from pegwise.web import server
    from pegwise.web.runtime.addresses import network_urls, own_url
    from pegwise.web.settings import load_settings

    settings = load_settings(host=host, port=port, workers=workers, public_url=public_url)

    def announce(chosen_port: int) -> None:
        url = own_url(settings.host, chosen_port)
        out.print(f"Pegwise is at {url} (Ctrl-C stops it)")
        if nearby := network_urls(settings.host, chosen_port):
            out.print(f"On your network it is at {' or '.join(nearby)}")
            _print_qr_code(nearby[0])
        # Without a screen, `webbrowser` would start a text browser in this very terminal.
        has_screen = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
        if has_screen and not no_open:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    server.serve(settings, announce)


def _print_qr_code(url: str) -> None:
    import segno

    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True)
    # The blocks are its light squares, whatever colours the terminal has of its own.
    if out.encoding.startswith("utf"):
        out.print(drawn.getvalue().rstrip("\n"), style="bright_white on black")


@options.as_json
def visits(as_json: bool) -> None:
    """Show how often each page was visited, by UTC day."""
    from pegwise.web.runtime.visits import VISITS_FILE, read_visits
    from pegwise.web.settings import load_settings

    data_dir = load_settings().data_dir
    counts = read_visits(data_dir)
    file = (data_dir / VISITS_FILE).absolute()
    if as_json:
        return print_json({"visits": counts, "file": str(file)})
    if not counts:
        return out.print(f"No visits are counted in {file}. If the server has a PEGWISE_DATA_DIR, set it here too.")
    table = Table("Date", "Page", "Visits", box=None)
    for row in counts:
        table.add_row(row.date, row.page, f"{row.count:,}")
    return out.print(table)
