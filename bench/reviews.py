"""The move review's speed, exactness and memory: `python -m bench.reviews`."""

import multiprocessing
import random
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from bench.common import peak_megabytes, percentile, report, seconds
from pegwise import Review, Rules, review
from pegwise.game.kinds import Difficulty
from pegwise.game.rules import BULLS_AND_COWS, STANDARD_RULES, all_rules
from pegwise.game.scoring import answer
from pegwise.solver.native.machine import warm_up
from pegwise.solver.positions.position import Position
from pegwise.solver.positions.setups import Setup

GAMES = 300


def human_game(rules: Rules, draw: random.Random, easy: bool = False, hard: bool = False) -> tuple[str, list[str]]:
    """Two guesses in three could be the secret. The third is a careless one that cannot, unless on hard."""
    secret, position, guesses = (
        rules.code_at(draw.randrange(rules.codes)),
        Position.start(Setup(rules, easy)),
        list[str](),
    )
    while secret not in guesses:
        index = int(position.candidates[draw.randrange(len(position))])
        if guesses and not hard and draw.random() < 0.4:  # The first cannot be careless, so this makes a third of all.
            while index in position.candidates:
                index = draw.randrange(rules.codes)
        guesses.append(rules.code_at(index))
        position = position.after(answer(secret, guesses[-1], easy=easy))
    return secret, guesses


def poor_game(rules: Rules, draw: random.Random, easy: bool = False) -> tuple[str, list[str]]:
    """As many guesses as the rules allow, each barely changed from the last, with the worst of luck."""
    position, guesses = Position.start(Setup(rules, easy)), [rules.code_at(draw.randrange(rules.codes))]
    colours = (
        rules.symbols if rules.guesses.distinct else draw.sample(rules.symbols, draw.randint(2, len(rules.symbols)))
    )
    while len(guesses) < (rules.max_guesses() or 0):
        position = next(iter(position.open_groups(guesses[-1]).values()), position)
        pegs = list(guesses[-1])
        pegs[draw.randrange(rules.pegs)] = draw.choice(colours)
        guesses += ["".join(pegs)] * rules.guesses.allows("".join(pegs))
    secret = rules.code_at(int(position.candidates[-1]))
    return secret, guesses[: guesses.index(secret) + 1] if secret in guesses else guesses


def measure_human_games(rules: Rules, exact_share: int) -> None:
    draw, times, results = random.Random(1), [], []
    for _ in range(GAMES):
        game, began = human_game(rules, draw), time.perf_counter()
        results.append(review(*game, rules))
        times.append(time.perf_counter() - began)
    turns = [turn for result in results for turn in result.turns]
    print(f"\n{rules}: {GAMES} games, {sum(not turn.possible for turn in turns) / len(turns):.0%} careless guesses")
    report("exact moves", 100 * sum(turn.exact for turn in turns) / len(turns), "%", at_least=exact_share)
    report("95th percentile", percentile(times, 95), "s", at_most=1)


def games_of(rules: Rules, draw: random.Random, each: int) -> Iterator[tuple[str, Callable[[], Review]]]:
    """Poor and human games on both difficulties, and human ones on hard."""
    levels: tuple[Difficulty, ...] = ("normal", "easy")
    for difficulty, _ in product(levels, range(each)):
        easy = difficulty == "easy"
        yield f"{rules} {difficulty}", partial(review, *poor_game(rules, draw, easy), rules, difficulty)
        for hard in (False, True):
            game = human_game(rules, draw, easy, hard)
            yield f"{rules} {difficulty}{' hard' * hard}", partial(review, *game, rules, difficulty, hard)


def reviews_in_turn(reviews: list[tuple[str, Callable[[], Review]]]) -> tuple[float, str, float]:
    """The slowest, its name, and the peak memory of a process that does them all, as a search process would."""
    warm_up()
    return *max((seconds(work), name) for name, work in reviews), peak_megabytes()


def measure_slowest(what: str, every: Iterable[Rules], each: int) -> None:
    draw = random.Random(2)
    reviews = [game for rules in every for game in games_of(rules, draw, each)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        slowest, name, peak = process.submit(reviews_in_turn, reviews).result()
    print()
    report(f"slowest of {len(reviews)} reviews in {what} ({name})", slowest, "s", at_most=3)
    report("peak memory", peak, "MB", at_most=400)


def main() -> None:
    warm_up()
    for rules, exact_share in ((Rules(), 100), (Rules(repeats=False), 100), (BULLS_AND_COWS, 95)):
        measure_human_games(rules, exact_share)
    measure_slowest("the standard rule sets", STANDARD_RULES, 2)
    measure_slowest("every rule set", all_rules(), 1)


if __name__ == "__main__":
    main()
