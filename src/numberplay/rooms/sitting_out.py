"""A way into the next game for a player who sits out."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.rooms.matches import first_state
from numberplay.rooms.players import Player
from numberplay.rooms.room import HOST_DEVICE, Room


def sit_in(room: Room, device: int, player_id: int) -> Room:
    player = room.player(player_id)
    if device not in (HOST_DEVICE, player.device):
        raise Refused(Reason.NOT_YOUR_SEAT)
    if not player.own.sits_out:
        return room
    if _is_one_too_many(room, player):
        resting = _next_to_rest(room, player)
        room = room.with_player(replace(resting, own=replace(resting.own, sits_out=True)))
    own = replace(player.own, sits_out=False)
    return room.with_player(replace(player, own=own, sat_in_after=room.matches_started))


def _is_one_too_many(room: Room, player: Player) -> bool:
    try:
        first_state(room, [*room.next_lineup, player])
    except Refused as refused:
        return refused.reason is Reason.TOO_MANY_PLAYERS
    return False


def _next_to_rest(room: Room, asking: Player) -> Player:
    """A bot, or whoever has played longest. A person gives way only to one who missed a game."""
    played = room.match.lineup if room.match and asking.id not in room.match.lineup else ()
    able = [each for each in room.next_lineup if each.bot or each.id in played]
    if not able:
        raise Refused(Reason.SEATS_TAKEN)
    return min(able, key=lambda each: (not each.bot, each.sat_in_after, -each.id))
