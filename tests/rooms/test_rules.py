"""A room's rules, with no store and no server."""

from dataclasses import replace

import pytest

from pegwise import PegwiseError, Rules
from pegwise.rooms import codes
from pegwise.rooms.duels import CLAIM_AFTER
from pegwise.rooms.moves import Move, after_move
from pegwise.rooms.room import AWAY_AFTER, MOST_CHANGES, MOST_ROUNDS, open_room
from pegwise.rooms.views import EarlierRound, doorway_of, view_of


def room_of(kind, names="ab", watches=False):
    """Each player's name is their seat too."""
    room = open_room(kind, Rules(), names[0], names[0], 0, watches)
    for name in names[1:]:
        room = room.joined_by(name, name, 0)
    return room


def after(room, *moves, now=0):
    """Each move is made twice, and the second must change nothing."""
    for seat, move in moves:
        this_round = Move(**move, round=room.round)
        room = after_move(room, seat, this_round, now)
        assert after_move(room, seat, this_round, now) == room
    return room


def refusal(act, *arguments):
    with pytest.raises(PegwiseError) as refused:
        act(*arguments)
    return refused.value.kind


def guess(code, row=1):
    return {"guess": code, "row": row}


def duel():
    return after(room_of("duel"), ("a", {"secret": "1111"}), ("b", {"secret": "2222"}))


def race(names="abc", watches=False):
    return replace(after(room_of("race", names, watches), ("a", {"start": True})), secrets=("3632",))


def test_a_rematch_needs_both_swaps_the_starter_and_keeps_the_score():
    room = after(duel(), ("a", guess("2222")), ("b", guess("3333")), ("b", {"rematch": True}))
    view = view_of(room, "b", 0)
    assert (view.status, view.winner, [player.wins for player in view.players]) == ("over", 0, [1, 0])
    room = after(room, ("a", {"rematch": True}), ("a", {"secret": "4444"}), ("b", {"secret": "5555"}))
    view = view_of(room, "a", 0)
    assert (view.round, view.turn, [(each.wins, each.guesses) for each in view.players]) == (2, 1, [(1, 0), (0, 0)])
    assert after_move(room, "a", Move(guess="2222", row=1, round=1), 0) == room


@pytest.mark.parametrize(
    ("make", "seat", "move", "kind"),
    [
        (duel, "b", guess("1234"), "out-of-turn"),
        (duel, "a", guess("1234", 2), "out-of-turn"),
        (lambda: after(duel(), ("a", guess("1234")), ("b", guess("1234"))), "a", guess("4321"), "out-of-turn"),
        (duel, "a", {"secret": "3333"}, "out-of-turn"),
        (duel, "a", {"rematch": True}, "out-of-turn"),
        (duel, "a", {"claim": True}, "out-of-turn"),
        (lambda: room_of("duel", "a"), "a", {"resign": True}, "out-of-turn"),
        (lambda: after(duel(), ("b", {"resign": True})), "a", guess("1234"), "game-over"),
        (duel, "c", guess("1234"), "seat-invalid"),
        (duel, "a", guess("1239"), "guess-invalid"),
        (duel, "a", {"guess": "1234"}, "request-invalid"),
        (duel, "a", {"start": True}, "request-invalid"),
        (duel, "a", {"resign": False}, "request-invalid"),
        (duel, "a", {"resign": True, "claim": True}, "request-invalid"),
        (race, "a", {"secret": "1234"}, "request-invalid"),
        (race, "b", {"end": True}, "seat-not-maker"),
        (race, "a", {"watch": True}, "out-of-turn"),
        (lambda: room_of("race"), "b", guess("1234"), "out-of-turn"),
        (lambda: race(watches=True), "a", guess("1234"), "out-of-turn"),
        (lambda: after(race(), ("b", guess("3632"))), "b", guess("1234", 2), "game-over"),
        (lambda: replace(race(), version=MOST_CHANGES), "a", guess("1234"), "room-spent"),
        (lambda: replace(race(), round=MOST_ROUNDS, is_ended=True), "a", {"start": True}, "room-spent"),
    ],
)
def test_a_move_that_may_not_be_made_is_refused(make, seat, move, kind):
    assert refusal(after_move, make(), seat, Move(**move), 0) == kind


def test_an_absent_opponent_is_away_and_then_loses_to_a_claim():
    room = duel()
    states = {}
    for now in range(0, CLAIM_AFTER + 1, 20):
        room = room.visited_by("a", now)
        view = view_of(room, "a", now)
        states.setdefault((view.players[1].away, view.can_claim), now)
    assert states == {(False, False): 0, (True, False): 60, (True, True): CLAIM_AFTER}
    assert (room.version, room.moved) == (duel().version, 0)
    back = room.visited_by("b", CLAIM_AFTER)
    assert back.version > room.version and not view_of(back, "a", CLAIM_AFTER).can_claim
    view = view_of(after(room, ("a", {"claim": True}), now=CLAIM_AFTER), "b", CLAIM_AFTER)
    assert (view.status, view.winner, view.claimed) == ("over", 0, True)


def test_after_both_were_away_the_first_one_back_must_wait_a_moment():
    room = duel().visited_by("a", 1000)
    assert [view_of(room, "a", 1000 + wait).can_claim for wait in (0, AWAY_AFTER)] == [False, True]


def test_a_race_ends_when_all_have_finished_and_fewer_guesses_wins():
    room = after(race(), ("a", guess("1122")), ("a", guess("3632", 2)), ("b", guess("3632")))
    assert (view_of(room, "c", 0).status, view_of(room, "c", 0).winners) == ("playing", ())
    view = view_of(after(room, ("c", {"resign": True})), "c", 0)
    assert (view.status, view.winner) == ("over", 1)
    view = view_of(after(room, ("c", guess("3632"))), "c", 0)
    assert (view.winner, view.winners) == (None, (1, 2))


def test_the_maker_runs_a_class():
    room = after(race("ab", watches=True).joined_by("c", "B", 0), ("c", guess("1122")), ("a", {"hide_names": True}))
    assert [[player.name for player in view_of(room, seat, 0).players] for seat in "ac"] == [
        ["a", "b", "B 2"],
        ["Player 1", "Player 2", "B 2"],
    ]
    room = after(room, ("a", {"remove": 2}), ("a", {"remove": 1}), ("a", {"close": True}), ("a", {"end": True}))
    assert refusal(view_of, room, "b", 0) == "seat-invalid"
    assert refusal(room.joined_by, "b", "b", 0) == refusal(doorway_of, room) == "room-closed"
    view = view_of(after(room, ("a", {"watch": False}), ("a", {"start": True})), "c", 0)
    assert (view.status, view.round, view.you, view.earlier_rounds) == ("playing", 2, 1, (EarlierRound("3632", 1),))
    assert [(player.guesses, player.watches) for player in view.players] == [(0, False)] * 2


@pytest.mark.parametrize(("kind", "watches", "seats"), [("duel", True, 2), ("race", False, 60), ("race", True, 61)])
def test_a_full_room_takes_nobody_new_but_a_join_may_be_repeated(kind, watches, seats):
    room = room_of(kind, [str(number) for number in range(seats)], watches)
    assert refusal(room.joined_by, "late", "", 0) == "room-full"
    assert room.joined_by("1", "again", 0) == room


@pytest.mark.parametrize("text", ["km52xv", " KM5-2XV ", "ＫＭ５２ＸＶ", "kmszxu"])
def test_a_code_is_read_as_people_type_it(text):
    assert codes.tidy_code(text) == "KM52XV"


def test_no_code_has_a_look_alike():
    assert not set(codes.CODE_ALPHABET) & {*"0OQ1IL", *codes.LOOK_ALIKES}
    assert all(codes.tidy_code(code) == code for code in (codes.new_code() for _ in range(100)))


def test_one_who_comes_after_a_rounds_end_races_only_in_the_next():
    room = after(race("ab"), ("a", {"end": True})).joined_by("c", "c", 0)
    assert [player.racing for player in view_of(room, "c", 0).players] == [True, True, False]
    assert all(player.racing for player in view_of(after(room, ("a", {"start": True})), "c", 0).players)
