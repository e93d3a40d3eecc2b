"""Arguments and options that several commands share."""

import click

from pegwise.game.rules import DEFAULT_RULES

secret = click.argument("secret")
game_file = click.argument("file", required=False)
rules = click.option("--rules", default=DEFAULT_RULES, help="Such as 4x6, 5x8-unique-blanks or digits4-nolead.")
rules_or_by_colours = click.option("--rules", help="Such as 4x6 or digits4.", show_default=DEFAULT_RULES)
pool = click.option("--pool", default="codes", help="The guesses to draw from: codes, any or fitting.")
hard = click.option("--hard", is_flag=True, help="A guess must fit every earlier reply.")
threads = click.option("--threads", type=int, help="Threads to use.", show_default="every core")
difficulty = click.option("--difficulty", default="normal", help="normal or easy; with digits also strict.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
colours = click.option("--colours", help="Your board's colours, such as red,blue,black,white.")
notation = click.option("--notation", help="Settles a text with two readings, such as white-first or from-0.")
