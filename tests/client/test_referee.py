"""The client's referee, run by Deno, against the server's and the plain oracle, on every rule set."""

import random
from collections import Counter
from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient

from pegwise import Game, PegwiseError
from pegwise.game.duel import Duel
from pegwise.game.rules import all_rules
from pegwise.space.turns import count_turns
from pegwise.web.app import create_app
from pegwise.web.settings import Settings
from tests.support import plain
from tests.support.client import ask_the_client
from tests.support.effort import slow
from tests.support.servers import KEY

MANY_CODES = 100_000


def drawn_guess(game, hard, draw):
    """It fits or does not, and now and then breaks the rules."""
    rules = game.rules
    luck = draw.random()
    any_guess = rules.guesses.code_at(draw.randrange(rules.guesses.count))
    if luck < 0.02:
        return "".join(draw.choices(rules.symbols, k=rules.pegs))
    if luck < 0.08:
        return game.secret
    if (hard or luck < 0.3) and game.status == "playing" and game.candidates < 3000:
        return draw.choice(game.fitting())
    return any_guess


def drawn_game(rules, draw):
    """Now and then a guess comes after the end."""
    difficulty = draw.choice(list(rules.kind.limits(rules)))
    hard = draw.random() < 0.25
    game = Game.start(rules, rules.code_at(draw.randrange(rules.codes)), difficulty)
    guesses = []
    for _ in range(draw.choice([0, 1, 2, 3, 4, 5, 6, 10, 12, 26])):
        guess = drawn_guess(game, hard, draw)
        guesses.append(guess)
        if game.status != "playing" or not rules.guesses.allows(guess):
            break
        game = game.play(guess)
        if game.status != "playing" and draw.random() < 0.9:
            break
    how = {"difficulty": difficulty, "hard": hard, "resign": draw.random() < 0.1}
    return {"rules": rules.name, "secret": game.secret, "guesses": guesses} | how


def drawn_games(each, each_with_many_codes):
    draw = random.Random(1)
    sizes = {rules: each if rules.codes < MANY_CODES else each_with_many_codes for rules in all_rules()}
    return [drawn_game(rules, draw) for rules, size in sizes.items() for _ in range(size)]


@pytest.fixture
def server(tmp_path):
    with TestClient(create_app(Settings(data_dir=tmp_path, key=KEY))) as client:
        yield client


@pytest.mark.parametrize(
    ("sizes", "fewest_games", "fewest_of_an_outcome"),
    [pytest.param((2, 1), 300, 3, id="quick"), slow((20, 8), 3000, 30, id="full")],
)
def test_the_two_referees_agree(server, sizes, fewest_games, fewest_of_an_outcome):
    games = drawn_games(*sizes)
    outcomes = Counter()
    for game, (ours, hint) in zip(games, ask_the_client("play", games), strict=True):
        token = server.post("/api/v1/games", json=game).json()["token"]
        theirs = server.post("/api/v1/play", json=game | {"token": token}).json()
        outcomes[ours.get("type") or ours["status"]] += 1
        if "type" in theirs:
            assert ours == {"type": theirs["type"]}, game
        else:
            assert ours | {"date": None} == theirs, game
        if hint:
            played = Game.start(game["rules"], game["secret"], game["difficulty"]).play_all(game["guesses"])
            assert played.rules.is_code(hint), game
            assert all(clue.fits(hint) for clue in played.clues), game
    assert outcomes.total() > fewest_games
    assert len(outcomes) == 5
    assert min(outcomes.values()) > fewest_of_an_outcome


@pytest.mark.parametrize("rules", ["3x3-blanks", "digits3-nolead"])
def test_a_hint_can_be_any_code_that_fits(rules):
    game = Game.start(rules, "123").play("132")
    asked = {"rules": rules, "secret": "123", "guesses": ["132"], "difficulty": "normal"}
    assert {hint for _, hint in ask_the_client("play", [asked] * 300)} == set(game.fitting())


def test_the_client_scores_and_allows_as_the_oracle_does():
    draw = random.Random(1)

    def any_row(rules):
        return "".join(draw.choices(rules.symbols[: draw.randint(2, 10)], k=rules.pegs))

    cases = [(rules, any_row(rules), any_row(rules)) for rules in all_rules() for _ in range(20)]
    assert ask_the_client("score", [(rules.name, *codes) for rules, *codes in cases]) == [
        [
            *plain.score(secret, guess),
            list(plain.colours(secret, guess)),
            rules.is_code(secret),
            rules.guesses.allows(guess),
        ]
        for rules, secret, guess in cases
    ]


def drawn_move(duel, draw):
    """Mostly one that is due. Now and then it cracks the code, is out of turn or breaks the rules."""
    rules, luck = duel.rules, draw.random()
    side = draw.randrange(2) if duel.turn is None or luck < 0.1 else duel.turn
    code = rules.code_at(draw.randrange(rules.codes))
    if draw.random() < 0.03:
        code = "".join(draw.choices(rules.symbols, k=rules.pegs))
    if draw.random() < 0.005:
        return {"side": side, "resign": True}
    if draw.random() < (0.8 if duel.phase == "waiting" else 0.02):
        return {"side": side, "secret": code}
    cracks = draw.random() < (0.5 if duel.has_cracked(1 - side) else 0.04)
    return {"side": side, "guess": (cracks and duel.secrets[1 - side]) or code}


def after_move(duel, move):
    if "secret" in move:
        return duel.hide(move["side"], move["secret"])
    return duel.guess(move["side"], move["guess"]) if "guess" in move else duel.resign(move["side"])


def test_the_two_referees_agree_on_duels():
    draw = random.Random(1)
    cases, expected, endings = [], [], Counter()
    for rules in [rules for rules in all_rules() if rules.codes < 10_000]:
        duel, moves, states = Duel(rules, draw.randrange(2)), [], []
        while states.count("game-over") < 2:
            moves.append(drawn_move(duel, draw))
            try:
                duel = after_move(duel, moves[-1])
            except PegwiseError as error:
                states.append(error.kind)
                continue
            turns = [[asdict(turn) for turn in count_turns(rules, clues)] for clues in duel.clues]
            states.append([duel.phase, duel.turn, duel.winner, turns])
        endings[duel.winner, duel.resigned is None, duel.has_cracked(0)] += 1
        cases.append({"rules": rules.name, "starter": duel.starter, "moves": moves})
        expected.append(states)
    assert ask_the_client("duel", cases) == expected
    assert {(0, True, True), (1, True, False), (None, True, True), (None, True, False), (1, False, False)} <= {*endings}
