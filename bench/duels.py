"""The duel's opponents: their strength, and their speed on a slow phone: `python -m bench.duels`."""

import random
import statistics
import tempfile
from collections import Counter
from itertools import combinations, cycle

from playwright.sync_api import Browser, sync_playwright

from bench.common import report
from pegwise import Rules
from pegwise.game.duel import Duel
from pegwise.game.modes import DUEL_RULES
from pegwise.opponents.ladder import OPPONENTS
from tests.support.chromium import launch_options
from tests.support.client import ask_the_client
from tests.support.duels import guesses_at
from tests.support.player import Player
from tests.support.servers import serving

GAMES = 2000
PARS = {"4x6": 5625 / 1296, "digits4": 26_274 / 5040}
ROUNDS = 4
# The opponent chooses in the callback that ends its beat, which is the page's only timer of that length.
_TIME_CHOICES = """{
  const later = setTimeout;
  window.choices = [];
  window.setTimeout = (work, delay, ...values) => later(() => {
    const began = performance.now();
    work(...values);
    if (delay === 900) choices.push(performance.now() - began);
  }, delay);
}"""

Games = list[list[str]]


def games_in_a_browser(rules: Rules, opponent: str, draw: random.Random) -> Games:
    secrets = (rules.code_at(draw.randrange(rules.codes)) for _ in range(GAMES))
    cases = [{"rules": rules.name, "opponent": opponent, "secret": code, "seed": draw.random()} for code in secrets]
    games: Games = ask_the_client("crack", cases)
    return games


def winner(rules: Rules, starter: int, guesses: tuple[list[str], list[str]]) -> int | None:
    """An opponent heeds only its own replies, so two games that were played apart make a duel."""
    duel = Duel(rules, starter, (guesses[1][-1], guesses[0][-1]))
    while (side := duel.turn) is not None:
        duel = duel.guess(side, guesses[side][len(duel.clues[side])])
    return duel.winner


def report_strength(rules: Rules) -> None:
    draw = random.Random(1)
    games = {opponent: games_in_a_browser(rules, opponent, draw) for opponent in OPPONENTS}
    for opponent, played in games.items():
        average = statistics.mean(map(len, played))
        report(f"{rules}, {opponent}: average", average, "guesses")
        report(f"{rules}, {opponent}: that over par", average / PARS[rules.name], "times")
        again = [guesses_at(guesses[-1], rules, opponent, seed) for seed, guesses in enumerate(played)]
        report(f"{rules}, {opponent}: average at the terminal", statistics.mean(map(len, again)), "guesses")
    for weaker, stronger in combinations(OPPONENTS, 2):
        pairs = zip(games[stronger], games[weaker], strict=True)
        results = Counter(winner(rules, starter, pair) for starter, pair in zip(cycle((0, 1)), pairs))
        for name, side in (("wins", 0), ("draws", None), ("loses", 1)):
            report(f"{rules}, {stronger} against {weaker}: {name}", 100 * results[side] / GAMES, "%")


def milliseconds_to_choose(browser: Browser, url: str, rules: Rules, opponent: str) -> list[float]:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        player = Player(context.new_page(), None, url)
        player.page.add_init_script(_TIME_CHOICES)
        player.visit("/").wait_until_kept()
        context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.visit(f"/duel?rules={rules}&opponent={opponent}").type(rules.code_at(rules.codes // 3))
        player.button("Guess").wait_for()
        for rounds, guess in enumerate(player.wrong(ROUNDS), 1):
            player.type(guess)
            player.rows.nth(2 * rounds - 1).or_(player.headline).first.wait_for()
        return [float(time) for time in player.page.evaluate("choices")]


def report_speed() -> None:
    cases = [(name, opponent) for name in DUEL_RULES for opponent in OPPONENTS]
    cases += [(name, opponent) for name in ("5x8", "digits6", "6x9-blanks") for opponent in ("beginner", "club")]
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        serving(env={"PEGWISE_DATA_DIR": folder}) as server,
    ):
        browser = playwright.chromium.launch(**launch_options())
        for name, opponent in cases:
            times = milliseconds_to_choose(browser, server.url, Rules.parse(name), opponent)
            report(f"{name}, {opponent}: slowest of {len(times)} choices", max(times), "ms", at_most=100)


if __name__ == "__main__":
    for name in PARS:
        report_strength(Rules.parse(name))
    report_speed()
