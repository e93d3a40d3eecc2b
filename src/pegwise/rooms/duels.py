"""A room's duel. `game/duel.py` has the rules of one round, in which the sides are the two players' places."""

from dataclasses import replace

from pegwise.errors import PegwiseError
from pegwise.game.duel import Duel, other
from pegwise.game.notation.codes import parse_secret
from pegwise.rooms.room import AWAY_AFTER, Room
from pegwise.space.turns import count_turns
from pegwise.words import _

CLAIM_AFTER = 3 * 60


def duel_of(room: Room) -> Duel:
    """The maker starts the odd rounds."""
    maker, *guests = room.players
    guest = guests[0] if guests else maker.for_next_round()
    return Duel(
        room.game_rules,
        starter=(room.round - 1) % 2,
        secrets=(maker.secret, guest.secret),
        clues=(tuple(turn.clue for turn in maker.turns), tuple(turn.clue for turn in guest.turns)),
        resigned=next((side for side, player in enumerate(room.players) if player.resigned), None),
    )


def can_claim(room: Room, side: int, now: float) -> bool:
    """After a fault of the server both have been away, so whoever is back first must give the other a moment."""
    if len(room.players) < 2 or duel_of(room).phase == "over":
        return False
    return now - room.players[other(side)].seen >= CLAIM_AFTER and now - room.players[side].back >= AWAY_AFTER


def hide(room: Room, side: int, text: str) -> Room:
    if parse_secret(room.game_rules, text) == room.players[side].secret:
        return room
    return room.with_player(side, secret=duel_of(room).hide(side, text).secrets[side])


def guess(room: Room, side: int, code: str) -> Room:
    duel = duel_of(room).guess(side, code)
    return room.with_player(side, turns=count_turns(duel.rules, duel.clues[side]))


def resign(room: Room, side: int) -> Room:
    if room.players[side].resigned:
        return room
    if len(room.players) < 2:
        raise PegwiseError("out-of-turn", _("Nobody has joined yet."))
    duel_of(room).resign(side)
    return room.with_player(side, resigned=True)


def claim(room: Room, side: int, now: float) -> Room:
    if room.is_claimed:
        return room
    if not can_claim(room, side, now):
        raise PegwiseError("out-of-turn", _("A game can be claimed only when the other player has been away a while."))
    return replace(room.with_player(other(side), resigned=True), is_claimed=True)


def ask_for_rematch(room: Room, side: int) -> Room:
    """The next round begins once both have asked."""
    duel = duel_of(room)
    if duel.phase != "over":
        raise PegwiseError("out-of-turn", _("This round is not over yet."))
    if not room.players[other(side)].wants_rematch:
        return room.with_player(side, wants_rematch=True)
    players = tuple(
        replace(player.for_next_round(), wins=player.wins + (place == duel.winner))
        for place, player in enumerate(room.players)
    )
    return replace(room, players=players, round=room.round + 1, is_claimed=False)
