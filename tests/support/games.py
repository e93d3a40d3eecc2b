"""Made-up game records."""

import base64
import random
from dataclasses import asdict
from datetime import date, timedelta
from hashlib import sha256

from pegwise import Game
from pegwise.game.daily import daily_code
from pegwise.game.rules import BULLS_AND_COWS


def record(game, mode, number, day=None, loss=None):
    moment = f"{day or date(2026, 1, 1) + timedelta(days=number % 60)}T10:{number // 60 % 60:02}:{number % 60:02}.000Z"
    return {
        "format": 1,
        "id": f"{mode}:{game.rules}:{day}:1" if day else sha256(bytes(str(number), "ascii")).hexdigest()[:24],
        "mode": mode,
        "rules": game.rules.name,
        "difficulty": game.difficulty,
        "day": day,
        "started": moment,
        "finished": None if game.status == "playing" else moment,
        "token": None,
        "turns": [asdict(turn) | {"marks": turn.marks and list(turn.marks)} for turn in game.turns],
        "status": game.status,
        "secret": None if game.status == "playing" else game.secret,
        "hints": 0,
        "notebook": {"digits": {}, "cells": {}},
        "review": None if loss is None else {"par": 4.34, "loss": loss, "luck": 0, "exact": True},
    }


def played_out(game):
    """With guesses that fit, which are always the same for one secret."""
    chance = random.Random(game.secret)
    while game.status == "playing":
        game = game.play(chance.choice(game.fitting()))
    return game


def careless_game(rules, draw):
    """Of the guesses after the first, four in ten are any code at all."""
    game = Game.start(rules, rules.code_at(draw.randrange(rules.codes)))
    while game.status == "playing":
        is_careless = game.turns and draw.random() < 0.4
        game = game.play(rules.code_at(draw.randrange(rules.codes)) if is_careless else draw.choice(game.fitting()))
    return game


def daily_win(day):
    secret = daily_code(BULLS_AND_COWS, date.fromisoformat(day))
    return record(played_out(Game.start(BULLS_AND_COWS, secret)), "daily-number", 0, day)


def export_of(games):
    return {"app": "pegwise", "format": 1, "games": games}


def unscramble(text):
    raw = base64.b64decode(text)
    return bytes(byte ^ raw[place % 8] for place, byte in enumerate(raw[8:])).decode()
