"""Both stores, by the same tests: alone, and under two servers' rooms."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import partial

import pytest

from pegwise import PegwiseError, Rules
from pegwise.rooms import gate, keeper, service, waiting
from pegwise.rooms.moves import Move
from pegwise.rooms.room import LIFETIME
from pegwise.rooms.service import Rooms
from pegwise.rooms.stores.sqlite import SqliteStore


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def run(work):
    """On a thread, since Playwright's fixtures may keep a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@asynccontextmanager
async def two_servers(new_store, clock=None):
    one, other = (Rooms(new_store(), clock or Clock()) for _ in "ab")
    async with one.running(), other.running():
        yield one, other


async def refusal(work):
    with pytest.raises(PegwiseError) as refused:
        await work
    return refused.value.kind


def test_a_swap_needs_the_text_that_is_there(new_store):
    one, other = new_store(), new_store()
    assert one.read("A") is None
    assert [store.swap("A", None, "é1", 0, 100) for store in (one, other)] == [True, False]
    assert [store.swap("A", "é1", "é2", 0, 100) for store in (other, one)] == [True, False]
    assert not one.swap("B", "é2", "é3", 0, 100)
    assert (one.read("A"), one.read("B")) == ("é2", None)


def test_a_store_tells_of_every_write_once_and_sweeps_what_has_expired(new_store):
    one, other = new_store(), new_store()
    one.swap("A", None, "1", 0, 100)
    one.swap("B", None, "1", 0, 200)
    tick, codes = other.changed_since(0)
    assert (sorted(codes), other.changed_since(tick)) == (["A", "B"], (tick, []))
    one.swap("A", "1", "2", 0, 300)
    assert other.changed_since(tick)[1] == ["A"]
    assert [other.sweep(now) for now in (199, 200)] == [2, 1]
    assert (one.read("A"), one.read("B"), one.changed_since(0)[1]) == ("2", None, ["A"])


def test_thirty_players_move_at_once_on_two_servers_and_no_move_is_lost(new_store):
    seats = [f"seat {number}" for number in range(30)]

    async def play():
        async with two_servers(new_store) as servers:
            code = await servers[0].open("race", Rules.parse("digits4"), "maker", "", watches=True)
            await asyncio.gather(*(servers[place % 2].join(code, seat, "Fox") for place, seat in enumerate(seats)))
            started = await servers[1].move(code, "maker", Move(start=True))
            for row, guess in enumerate(("0123", "4567", "8901"), 1):
                move = Move(guess=guess, row=row)
                await asyncio.gather(*(server.move(code, seat, move) for seat in seats for server in servers))
            return started, await servers[0].view(code, "maker")

    started, view = run(play())
    assert [player.guesses for player in view.players[1:]] == [3] * 30
    assert len({player.name for player in view.players}) == 31
    assert view.version == started.version + 90


def test_a_view_waits_for_a_move_on_another_server_or_until_its_time_is_up(new_store, monkeypatch):
    async def play():
        async with two_servers(new_store) as (one, other):
            code = await one.open("duel", Rules(), "a", "Fox", watches=False)
            view = asyncio.create_task(one.view(code, "a", after=1))
            assert not (await asyncio.wait([view], timeout=0.2))[0]
            await other.join(code.lower(), "b", "Wren")
            assert (await asyncio.wait_for(view, 10)).version == 2
            assert (await asyncio.wait_for(one.view(code, "a", after=99), 10)).version == 2
            monkeypatch.setattr(service, "LONGEST_WAIT", 0.05)
            assert (await one.view(code, "a", after=2)).version == 2

    run(play())


def test_a_room_goes_a_day_after_its_last_move_and_holds_no_seat(new_store):
    clock, store = Clock(), new_store()

    async def play():
        async with two_servers(new_store, clock) as (one, other):
            code = await one.open("duel", Rules(), "my secret seat", "Fox", watches=False)
            clock.now += LIFETIME - 1
            await other.move(code, "my secret seat", Move(secret="1234"))
            clock.now += LIFETIME - 1
            await one.view(code, "my secret seat")
            assert "Fox" in store.read(code) and "my secret seat" not in store.read(code)
            clock.now += 1
            assert await refusal(one.view(code, "my secret seat")) == "room-unknown"
            await other.open("race", Rules(), "a", "", watches=False)
            assert store.read(code) is None

    run(play())


def test_past_a_limit_on_rooms_or_waiting_views_the_answer_is_busy(new_store, monkeypatch):
    monkeypatch.setattr(keeper, "MOST_ROOMS", 2)
    monkeypatch.setattr(waiting, "MOST_WAITING", 3)
    monkeypatch.setattr(waiting, "MOST_WAITING_FOR_A_SEAT", 2)

    async def play():
        async with two_servers(new_store) as (one, other):
            codes = {seat: await one.open("duel", Rules(), seat, "", watches=False) for seat in "ab"}
            assert await refusal(other.open("duel", Rules(), "c", "", watches=False)) == "busy"
            views = [asyncio.create_task(one.view(codes[seat], seat, after=1)) for seat in "aaabb"]
            await asyncio.sleep(0)
            assert [view.done() and view.exception().kind for view in views] == [False, False, "busy", False, "busy"]
            views[0].cancel()
            await asyncio.wait(views[:1])
            await one.join(codes["b"], "c", "")
            assert (await one.view(codes["b"], "b", after=1)).version == 2

    run(play())


def test_wrong_codes_and_seats_shut_the_gate_for_a_while_but_not_for_those_with_seats(new_store, monkeypatch):
    monkeypatch.setattr(gate, "SECONDS_SHUT", 60)
    monkeypatch.setattr(gate, "_SECONDS_TO_WAIT", 0.05)

    async def play():
        async with two_servers(new_store) as (one, _other):
            code = await one.open("race", Rules(), "a", "", watches=False)
            for seat in "bcdefgh":
                await one.join(code, seat, "")
            wrong = [one.doorway("AAAAAA"), one.join("AAAAAB", "x", ""), one.view("AAAAAC", "a"), one.view(code, "x")]
            assert [await refusal(each) for each in wrong] == ["room-unknown"] * 3 + ["seat-invalid"]
            more = [one.doorway(code), one.join("AAAAAD", "x", ""), one.move(code, "x", Move(resign=True))]
            assert {await refusal(each) for each in more} == {"too-many-tries"}
            assert (await one.move(code, "a", Move(start=True))).status == "playing"

    run(play())


def test_workers_that_make_the_file_at_the_same_moment_all_get_it(tmp_path):
    def add(folder, code):
        with closing(SqliteStore(folder)) as store:
            return store.swap(code, None, "", 0, 1)

    with ThreadPoolExecutor(3) as workers:
        for attempt in range(60):
            assert all(workers.map(partial(add, tmp_path / str(attempt)), "ABC"))
