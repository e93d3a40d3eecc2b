"""No view holds what its seat may not see, whatever is played."""

import random
from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from pegwise import PegwiseError, Rules
from pegwise.game.scoring import answer
from pegwise.rooms.duels import duel_of
from pegwise.rooms.moves import Move, after_move
from pegwise.rooms.room import open_room
from pegwise.rooms.views import view_of

RULES = Rules.parse("3x4")
CODES = [RULES.code_at(index) for index in range(RULES.codes)]
SEATS = ["seat of a", "seat of b", "seat of c", "seat of d"]
OTHER_MOVES = [{name: True} for name in ("resign", "rematch", "rematch", "start", "start", "end", "hide_names")]


def rooms_in_play(kind, seed):
    """The room after each of many moves that it takes."""
    draw = random.Random(seed)
    room = open_room(kind, RULES, SEATS[0], "Name 0", 0, draw.random() < 0.5)
    for _ in range(200):
        seat, luck = draw.choice(SEATS[: 2 if kind == "duel" else 4]), draw.random()
        with suppress(PegwiseError):
            room = room.joined_by(seat, f"Name {SEATS.index(seat)}", 0)
            row = len(room.players[room.place_of(seat)].turns) + 1
            known = [*room.secrets[-1:], *filter(None, (player.secret for player in room.players))]
            code = draw.choice(known if known and draw.random() < 0.3 else CODES)
            guess_or_secret = {"guess": code, "row": row} if luck < 0.65 else {"secret": code}
            room = after_move(room, seat, Move(**guess_or_secret if luck < 0.8 else draw.choice(OTHER_MOVES)), 0)
            yield room


def other_codes_that_fit(turns, secret):
    return [code for code in CODES if code != secret and all(turn.clue.fits(code) for turn in turns)]


def with_other_guesses(player):
    """Whatever they guessed, the others see the same progress."""
    return replace(player, turns=tuple(replace(turn, guess="444") for turn in player.turns))


@given(st.integers())
def test_a_duels_view_is_the_same_for_every_secret_that_the_seat_cannot_rule_out(seed):
    for room in rooms_in_play("duel", seed):
        if duel_of(room).phase == "over" or len(room.players) < 2:
            continue
        for place, player in enumerate(room.players):
            view = view_of(room, player.seat, 0)
            secret = room.players[1 - place].secret
            assert view.players[1 - place].secret is None
            for code in other_codes_that_fit(player.turns, secret) if secret else ():
                assert view_of(room.with_player(1 - place, secret=code), player.seat, 0) == view


@given(st.integers())
def test_a_racers_view_tells_nothing_of_the_code_or_of_others_guesses_until_they_know_it(seed):
    for room in rooms_in_play("race", seed):
        for player in room.players:
            if room.is_ended or not room.secrets or player.has_cracked:
                continue
            view = view_of(room, player.seat, 0)
            others = tuple(each if each is player else with_other_guesses(each) for each in room.players)
            for code in [*other_codes_that_fit(player.turns, room.secrets[-1])[:3], room.secrets[-1]]:
                other_room = replace(room, secrets=(*room.secrets[:-1], code), players=others)
                assert view_of(other_room, player.seat, 0) == view


@given(st.sampled_from(["duel", "race"]), st.integers())
def test_no_view_has_a_seat_or_a_hidden_name_and_the_end_shows_every_game(kind, seed):
    for room in rooms_in_play(kind, seed):
        for place, player in enumerate(room.players):
            view = view_of(room, player.seat, 0)
            assert "seat of" not in repr(view)
            if room.hides_names and place:
                assert repr(view).count("Name ") == 1
            if view.status == "over":
                assert [each.turns for each in view.players] == [each.turns for each in room.players]
            if view.status == "over" and kind == "race":
                assert all(answer(view.players[0].secret, turn.guess) == turn.clue for turn in player.turns)


def test_the_drawn_games_reach_every_phase():
    for kind in ("duel", "race"):
        views = [view_of(room, SEATS[0], 0) for seed in range(5) for room in rooms_in_play(kind, seed)]
        assert {view.status for view in views if view.round > 1} >= {"playing", "over"}
        assert any(view.status == "playing" and any(each.cracked for each in view.players) for view in views)
